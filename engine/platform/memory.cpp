#include "engine/platform/memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <fstream>
#include <limits>
#include <string>

#ifdef _WIN32
#include "engine/platform/windows/system.hpp"
#else
#include <sys/mman.h>
#endif

namespace misere {
namespace {

constexpr std::uint64_t kMegabyte = 1 << 20;

#ifdef _WIN32

void* map_pages(std::size_t size) { return windows::allocate_pages(size); }
void unmap_pages(void* block, std::size_t /*size*/) { windows::free_pages(block); }
std::uint64_t unused_memory() { return windows::available_memory(); }

#else

void* map_pages(std::size_t size) {
  void* block = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) return nullptr;  // NOLINT(performance-no-int-to-ptr): inside the macro
#ifdef MADV_HUGEPAGE
  madvise(block, size, MADV_HUGEPAGE);
#endif
  return block;
}

void unmap_pages(void* block, std::size_t size) { munmap(block, size); }

// Linux promises more memory than it has, so a successful mmap proves little.
std::uint64_t unused_memory() {
  std::uint64_t bytes = std::numeric_limits<std::size_t>::max() / 2;
  std::ifstream meminfo("/proc/meminfo");
  std::uint64_t number = 0;
  for (std::string word; meminfo >> word;) {
    if (word == "MemAvailable:" && meminfo >> number) bytes = number * 1024;
  }
  for (const char* container_limit :
       {"/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"}) {
    if (std::ifstream(container_limit) >> number) bytes = std::min(bytes, number);
  }
  return bytes;
}

#endif

}  // namespace

std::uint64_t available_memory() { return unused_memory(); }

Result<LargeMemory> LargeMemory::allocate(std::size_t megabytes, const LargeMemory& replaced) {
  const std::uint64_t available = (available_memory() + replaced.size()) / kMegabyte;
  if (megabytes > available) {
    return Error{fmt::format("not enough memory for {} MB: {} MB is free", megabytes, available)};
  }
  const std::size_t size = megabytes * kMegabyte;
  void* block = map_pages(size);
  if (block == nullptr) {
    return Error{fmt::format("not enough memory for {} MB: the system refused it", megabytes)};
  }
  LargeMemory memory;
  memory.block_ = {block, Release{size}};
  return memory;
}

void LargeMemory::clear() {
  if (block_) std::memset(block_.get(), 0, size());
}

void LargeMemory::Release::operator()(void* block) const { unmap_pages(block, size); }

}  // namespace misere

#include "engine/platform/memory.hpp"

#include <fmt/format.h>

#include <cstring>

#include "engine/platform/system.hpp"

namespace misere {

std::uint64_t available_memory() { return system::available_memory(); }

Result<LargeMemory> LargeMemory::allocate(std::size_t megabytes, const LargeMemory& replaced) {
  constexpr std::uint64_t kMegabyte = 1 << 20;
  const std::uint64_t available = (available_memory() + replaced.size()) / kMegabyte;
  if (megabytes > available) {
    return Error{fmt::format("not enough memory for {} MB: {} MB is free", megabytes, available)};
  }
  const std::size_t size = megabytes * kMegabyte;
  void* block = system::allocate_pages(size);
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

void LargeMemory::Release::operator()(void* block) const { system::free_pages(block, size); }

}  // namespace misere

#include "engine/platform/memory.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <cstring>

#include "engine/platform/system.hpp"
#include "engine/platform/thread.hpp"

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

void LargeMemory::clear(int threads) {
  constexpr std::size_t kBytesOfAShare = 32 << 20;
  const std::span<char> bytes = as<char>();
  const std::size_t useful = bytes.size() / kBytesOfAShare + 1;
  std::atomic<std::size_t> next = 0;
  run_in_parallel(static_cast<int>(std::min<std::size_t>(threads, useful)), [&](int /*thread*/) {
    for (std::size_t at = 0; (at = next.fetch_add(kBytesOfAShare)) < bytes.size();)
      std::memset(&bytes[at], 0, std::min(kBytesOfAShare, bytes.size() - at));
  });
}

void LargeMemory::Release::operator()(void* block) const { system::free_pages(block, size); }

}  // namespace misere

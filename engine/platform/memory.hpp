#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "engine/core/result.hpp"

namespace misere {

// The bytes that a program can take without being killed for it, under its own limits too.
std::uint64_t available_memory();

// A large block of zeroed memory, on huge pages where the system has them.
class LargeMemory {
 public:
  LargeMemory() = default;

  // Fails, rather than have the process killed later, if the memory isn't there.
  // `replaced` is memory that will be given back before the new block is used.
  static Result<LargeMemory> allocate(std::size_t megabytes, const LargeMemory& replaced = {});

  std::size_t size() const { return block_ ? block_.get_deleter().size : 0; }

  // All zero bytes must be a valid `T`.
  template <class T>
  std::span<T> as() const {
    return {static_cast<T*>(block_.get()), size() / sizeof(T)};
  }

  // Also makes the system hand over every page now, instead of during a search.
  void clear(int threads = 1);

 private:
  struct Release {
    std::size_t size;
    void operator()(void* block) const;
  };

  std::unique_ptr<void, Release> block_;
};

}  // namespace misere

#pragma once

#include <cstdint>
#include <cstdlib>
#include <string_view>

namespace misere {

// Each fuzzer defines this.
void fuzz(std::string_view input);

inline void require(bool condition) {
  if (!condition) std::abort();
}

}  // namespace misere

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" [[gnu::used]] inline int LLVMFuzzerTestOneInput(const std::uint8_t* data,
                                                           std::size_t size) {
  misere::fuzz({reinterpret_cast<const char*>(data), size});
  return 0;
}

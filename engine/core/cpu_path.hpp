#pragma once

#include <cstdint>

// The hot sources are compiled once for each CPU path, with MISERE_PATH set to its name.
// Inline functions too large to be always inlined go into `inline namespace MISERE_PATH`,
// or the linker could give an AVX2 copy to a caller that has to run anywhere.
#ifndef MISERE_PATH
#define MISERE_PATH portable
#endif

namespace misere {

// Spelt like the namespaces, so that MISERE_PATH names both.
enum class CpuPath : std::uint8_t { portable, avx2, pext, avx512 };

inline namespace MISERE_PATH {
inline constexpr CpuPath kThisPath = CpuPath::MISERE_PATH;
}  // namespace MISERE_PATH

}  // namespace misere

#pragma once

#include <string_view>
#include <type_traits>
#include <vector>

#include "engine/core/cpu_path.hpp"
#include "engine/core/result.hpp"

namespace misere {

std::string_view cpu_path_name(CpuPath path);

// The paths that this CPU can run, the portable one first.
std::vector<CpuPath> supported_cpu_paths();

// The fastest path for this CPU, unless another was selected.
CpuPath active_cpu_path();
Status select_cpu_path(std::string_view name);

// Calls `function(std::integral_constant<CpuPath, path>{})` with the active path.
template <class Function>
auto with_cpu_path(Function function) {
#ifdef MISERE_X86_PATHS
  switch (active_cpu_path()) {
    case CpuPath::avx512: return function(std::integral_constant<CpuPath, CpuPath::avx512>{});
    case CpuPath::pext: return function(std::integral_constant<CpuPath, CpuPath::pext>{});
    case CpuPath::avx2: return function(std::integral_constant<CpuPath, CpuPath::avx2>{});
    case CpuPath::portable: break;
  }
#endif
  return function(std::integral_constant<CpuPath, CpuPath::portable>{});
}

}  // namespace misere

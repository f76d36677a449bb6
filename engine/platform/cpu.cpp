#include "engine/platform/cpu.hpp"

#include <fmt/format.h>

#include <atomic>

#include "engine/core/text.hpp"

#ifdef MISERE_X86_PATHS
#include <cpuid.h>
#endif

namespace misere {
namespace {

// AMD and Hygon ran PEXT in microcode before Zen 3, which is family 19h.
bool pext_is_slow() {
#ifdef MISERE_X86_PATHS
  unsigned eax = 0;
  unsigned ebx = 0;
  unsigned ecx = 0;
  unsigned edx = 0;
  if (__builtin_cpu_is("intel") || __get_cpuid(1, &eax, &ebx, &ecx, &edx) == 0) return false;
  return ((eax >> 8) & 0xf) + ((eax >> 20) & 0xff) < 0x19;
#else
  return false;
#endif
}

CpuPath fastest_path() {
  const CpuPath last = supported_cpu_paths().back();
  return last == CpuPath::pext && pext_is_slow() ? CpuPath::avx2 : last;
}

std::atomic<CpuPath>& active_path() {
  static std::atomic<CpuPath> path = fastest_path();
  return path;
}

}  // namespace

std::string_view cpu_path_name(CpuPath path) {
  switch (path) {
    case CpuPath::avx512: return "avx512";
    case CpuPath::pext: return "pext";
    case CpuPath::avx2: return "avx2";
    case CpuPath::portable: break;
  }
  return "portable";
}

std::vector<CpuPath> supported_cpu_paths() {
#ifdef MISERE_X86_PATHS
  __builtin_cpu_init();
  if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("popcnt") &&
      __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")) {
    // VBMI2 is not used, but the CPUs before it slow their clock for 512-bit vectors.
    if (__builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512vl") &&
        __builtin_cpu_supports("avx512vnni") && __builtin_cpu_supports("avx512vbmi2")) {
      return {CpuPath::portable, CpuPath::avx2, CpuPath::pext, CpuPath::avx512};
    }
    return {CpuPath::portable, CpuPath::avx2, CpuPath::pext};
  }
#endif
  return {CpuPath::portable};
}

CpuPath active_cpu_path() { return active_path(); }

Status select_cpu_path(std::string_view name) {
  std::vector<std::string_view> names;
  for (const CpuPath path : supported_cpu_paths()) {
    if (equal_ignoring_case(name, cpu_path_name(path))) {
      active_path() = path;
      return {};
    }
    names.push_back(cpu_path_name(path));
  }
  return Error{
      fmt::format("this CPU has no path {}; choose from {}", quote(name), join(names, ", "))};
}

}  // namespace misere

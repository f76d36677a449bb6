#pragma once

#include <chrono>
#include <cstdint>

namespace misere {

using Clock = std::chrono::steady_clock;
using Milliseconds = std::chrono::milliseconds;

inline Milliseconds time_since(Clock::time_point start) {
  return std::chrono::duration_cast<Milliseconds>(Clock::now() - start);
}

inline double seconds_since(Clock::time_point start) {
  return std::chrono::duration<double>(Clock::now() - start).count();
}

inline std::uint64_t per_second(std::uint64_t count, double seconds) {
  const double rate = static_cast<double>(count) / seconds;
  return seconds > 0 && rate < 1e19 ? static_cast<std::uint64_t>(rate) : 0;
}

}  // namespace misere

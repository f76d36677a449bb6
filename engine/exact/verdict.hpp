#pragma once

#include <cstdint>

namespace misere {

// The result with perfect play, for the side to move.
enum class Verdict : std::int8_t { kLost = -1, kDrawn = 0, kWon = 1 };

constexpr Verdict operator-(Verdict verdict) {
  return static_cast<Verdict>(-static_cast<int>(verdict));
}

// What has been proven so far: the verdict lies between these two.
struct VerdictRange {
  Verdict least = Verdict::kLost;
  Verdict most = Verdict::kWon;

  constexpr bool is_exact() const { return least == most; }
  constexpr VerdictRange operator-() const { return {-most, -least}; }
};

}  // namespace misere

#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/core/cpu_path.hpp"
#include "engine/eval/score.hpp"
#include "engine/games/losing/position.hpp"
#include "engine/search/losing/parameters.hpp"

namespace misere {
inline namespace MISERE_PATH {

enum class MoveKind : std::uint8_t { kSafe, kOffer, kCapture };

// Which man went where, as one number. Zero stands for no move.
using Arrival = std::uint16_t;

inline Arrival arrival_of(const LosingPosition& position, Move move) {
  const PieceType type =
      move.promotion() != kNoPiece ? move.promotion() : position.board().type_at(move.from());
  return static_cast<Arrival>(type * kSquareCount + move.to());
}

// How well moves have done lately: by themselves, and after each of the last two moves. Also how
// far the evaluation has been out after each.
class History {
 public:
  static constexpr int kLargest = 8192;

  struct Context {
    Color side;
    Arrival last;
    Arrival last_but_one;
  };

  int score(const Context& context, Move move, Arrival arrival, MoveKind kind) const {
    const Side& side = sides_[context.side];
    return side.by_kind[static_cast<int>(kind)][move.from()][move.to()] +
           side.after_enemy[context.last][arrival] + side.after_own[context.last_but_one][arrival];
  }

  void reward(const Context& context, Move move, Arrival arrival, MoveKind kind, int bonus) {
    Side& side = sides_[context.side];
    nudge(side.by_kind[static_cast<int>(kind)][move.from()][move.to()], bonus);
    nudge(side.after_enemy[context.last][arrival], bonus);
    nudge(side.after_own[context.last_but_one][arrival], bonus);
  }

  // Eight times the running mean of a move's score less the evaluation before it.
  int gain(Color side, Move move, MoveKind kind) const {
    return sides_[side].gains[static_cast<int>(kind)][move.from()][move.to()];
  }

  void note_gain(Color side, Move move, MoveKind kind, Score gain) {
    constexpr Score kLeast = -700;
    constexpr Score kMost = 400;
    std::int16_t& mean = sides_[side].gains[static_cast<int>(kind)][move.from()][move.to()];
    mean = static_cast<std::int16_t>(mean + (8 * std::clamp(gain, kLeast, kMost) - mean) / 8);
  }

  Score correction(Color side, Arrival last) const {
    return sides_[side].errors[last] * losing::kLargestCorrection / kLargest;
  }

  void note_error(Color side, Arrival last, Score error, int depth) {
    using namespace losing;
    const int step =
        std::clamp(error, -kLargestError, kLargestError) * depth * kCorrectionRate / 64;
    nudge(sides_[side].errors[last],
          std::clamp(step, -kLargestCorrectionStep, kLargestCorrectionStep));
  }

  void clear() {
    for (Side& side : sides_) {
      for (auto& by_squares : side.by_kind) by_squares.fill({});
      for (auto& by_squares : side.gains) by_squares.fill({});
      side.errors.fill(0);
      side.after_enemy.fill({});
      side.after_own.fill({});
    }
  }

 private:
  static constexpr int kArrivals = kPieceTypeCount * kSquareCount;

  template <std::size_t Size>
  using Pairs = std::array<std::array<std::int16_t, Size>, Size>;

  struct Side {
    std::array<Pairs<kSquareCount>, 3> by_kind;
    std::array<Pairs<kSquareCount>, 3> gains;
    std::array<std::int16_t, kArrivals> errors;
    Pairs<kArrivals> after_enemy;
    Pairs<kArrivals> after_own;
  };

  // The nearer a value is to the limit, the less it moves that way.
  static void nudge(std::int16_t& value, int bonus) {
    value = static_cast<std::int16_t>(value + bonus - value * std::abs(bonus) / kLargest);
  }

  std::array<Side, 2> sides_{};
};

}  // namespace MISERE_PATH
}  // namespace misere

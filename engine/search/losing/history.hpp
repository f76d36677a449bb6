#pragma once

#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/core/cpu_path.hpp"
#include "engine/games/losing/position.hpp"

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

// How well moves have done lately: by themselves, and after each of the last two moves.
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

  void clear() {
    for (Side& side : sides_) {
      for (auto& by_squares : side.by_kind) by_squares.fill({});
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

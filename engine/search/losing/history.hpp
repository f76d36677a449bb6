#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>

#include "engine/core/cpu_path.hpp"
#include "engine/games/losing/position.hpp"
#include "engine/rules/score.hpp"
#include "engine/search/parameters.hpp"

namespace misere {
inline namespace MISERE_PATH {

enum class MoveKind : std::uint8_t { kSafe, kOffer, kCapture };

// A history index: which kind of man went where. Zero stands for no move.
using PieceTo = std::uint16_t;

inline PieceTo piece_to_of(const LosingPosition& position, Move move) {
  const PieceType type =
      move.promotion() != kNoPiece ? move.promotion() : position.board().type_at(move.from());
  return static_cast<PieceTo>(type * kSquareCount + move.to());
}

// The history heuristics. Each keeps offers apart, since the same move is another thing as an
// offer. The two continuation histories are by the last move and the one before it.
class History {
 public:
  static constexpr int kLargest = 8192;

  struct Context {
    Color side;
    PieceTo last;
    PieceTo last_but_one;
  };

  int score(const Context& context, Move move, PieceTo piece_to, MoveKind kind) const {
    const Side& side = sides_[context.side];
    const int column = continuation_column(piece_to, kind);
    return side.butterfly[static_cast<int>(kind)][move.from()][move.to()] +
           (side.countermove[context.last][column] + side.follow_up[context.last_but_one][column]) *
               3 / 4;
  }

  void reward(const Context& context, Move move, PieceTo piece_to, MoveKind kind, int bonus) {
    Side& side = sides_[context.side];
    const int column = continuation_column(piece_to, kind);
    apply_gravity(side.butterfly[static_cast<int>(kind)][move.from()][move.to()], bonus);
    apply_gravity(side.countermove[context.last][column], bonus);
    apply_gravity(side.follow_up[context.last_but_one][column], bonus);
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

  Score correction(const losing::Parameters& parameters, const LosingPosition& position,
                   PieceTo last) const {
    const Side& side = sides_[position.side_to_move()];
    return (side.corrections[last] * parameters.largest_correction +
            side.piece_corrections[pieces_hash(position)] * parameters.largest_piece_correction) /
           kLargest;
  }

  void note_error(const losing::Parameters& parameters, const LosingPosition& position,
                  PieceTo last, Score error, int depth) {
    const int step =
        std::clamp(std::clamp(error, -parameters.largest_error, parameters.largest_error) * depth *
                       parameters.correction_rate / 64,
                   -parameters.largest_correction_step, parameters.largest_correction_step);
    Side& side = sides_[position.side_to_move()];
    apply_gravity(side.corrections[last], step);
    apply_gravity(side.piece_corrections[pieces_hash(position)], step);
  }

  void clear() {
    for (Side& side : sides_) {
      for (auto& by_squares : side.butterfly) by_squares.fill({});
      for (auto& by_squares : side.gains) by_squares.fill({});
      side.corrections.fill(0);
      side.piece_corrections.fill(0);
      side.countermove.fill({});
      side.follow_up.fill({});
    }
  }

 private:
  static constexpr int kPieceTos = kPieceTypeCount * kSquareCount;
  static constexpr int kPiecesHashBits = 12;

  template <std::size_t Rows, std::size_t Columns = Rows>
  using Pairs = std::array<std::array<std::int16_t, Columns>, Rows>;
  using Continuations = Pairs<kPieceTos, std::size_t{2} * kPieceTos>;

  struct Side {
    std::array<Pairs<kSquareCount>, 3> butterfly;
    std::array<Pairs<kSquareCount>, 3> gains;
    std::array<std::int16_t, kPieceTos> corrections;
    std::array<std::int16_t, 1 << kPiecesHashBits> piece_corrections;
    Continuations countermove;
    Continuations follow_up;
  };

  static int continuation_column(PieceTo piece_to, MoveKind kind) {
    return piece_to + (kind == MoveKind::kOffer ? kPieceTos : 0);
  }

  // Fibonacci hashing of the squares of the mover's men but the pawns.
  static std::size_t pieces_hash(const LosingPosition& position) {
    const Bitboard pieces =
        position.board().men(position.side_to_move()) & ~position.board().men(kPawn);
    return pieces * 0x9E3779B97F4A7C15U >> (64 - kPiecesHashBits);
  }

  // The nearer a value is to the limit, the less it moves that way.
  static void apply_gravity(std::int16_t& value, int bonus) {
    assert(std::abs(bonus) <= kLargest && std::abs(value) <= kLargest);
    value = static_cast<std::int16_t>(value + bonus - value * std::abs(bonus) / kLargest);
  }

  std::array<Side, 2> sides_{};
};

}  // namespace MISERE_PATH
}  // namespace misere

#pragma once

#include <array>
#include <cstdint>

#include "engine/games/pawn_war/pawn_board.hpp"

namespace misere {

// Guesses which move of a pawn war has the cheapest proof. The weights were tuned by SPSA, for the
// fewest nodes with seven pawns a side.
class PawnWarOrdering {
 public:
  // Of the move that went by `step` to `to`, and left the board `moved`, or `next` when turned.
  [[gnu::always_inline]] int priority(const PawnBoard& moved, const PawnBoard& next, int step,
                                      Square to, bool en_passant) const {
    const Bitboard attacked = pawn_attacks(kWhite, moved.ours);
    const int of_move = (step % kNorth != 0 ? 380 : 0) + (step == 2 * kNorth ? 135 : 0) +
                        24 * rank_of(to) - 16 * std::abs(2 * file_of(to) - 7) +
                        (contains(attacked, to) ? 28 : 0) +
                        40 * popcount(beside(bit(to)) & moved.ours);
    // A threat, like a blockade, leaves few replies to refute.
    const int of_replies = (moved.race_length(en_passant) > 0 ? 260 : 0) -
                           111 * popcount(shift<kNorth>(next.ours) & next.empty()) -
                           21 * next.tempo_moves();
    const int of_pawns = -244 * popcount(moved.hanging()) - 59 * popcount(attacked & moved.theirs) -
                         40 * popcount(attacked & ~moved.ours);
    return of_move + of_replies + of_pawns - value_of(patterns_of(next)) / kScale;
  }

  // From each result, by a step of gradient descent.
  [[gnu::always_inline]] void learn(const PawnBoard& board, bool is_success) {
    constexpr int kCertain = 130 * kScale;
    const Patterns patterns = patterns_of(board);
    const int error =
        (is_success ? kCertain : -kCertain) - std::clamp(value_of(patterns), -kCertain, kCertain);
    for (const std::uint32_t pattern : patterns) {
      weights_[pattern] = static_cast<std::int16_t>(
          std::clamp(weights_[pattern] + error / 128, -INT16_MAX, INT16_MAX));
    }
  }

 private:
  static constexpr int kPatternBits = 18;
  static constexpr int kScale = 64;

  // An n-tuple network: each three neighbouring files have a weight, and so have the counts.
  using Patterns = std::array<std::uint32_t, 7>;

  [[gnu::always_inline]] static Patterns patterns_of(const PawnBoard& board) {
    constexpr Bitboard kThreeFiles = kFileA * 7;
    Patterns patterns;
    for (int file = 0; file < 6; ++file) {
      const Bitboard edge = (file == 0 ? 1 : 0) + (file == 5 ? 2 : 0);
      const Bitboard pawns =
          (board.ours >> file & kThreeFiles) | (board.theirs >> file & kThreeFiles) << 4 | edge;
      patterns[file] =
          static_cast<std::uint32_t>(pawns * 0x9e3779b97f4a7c15 >> (64 - kPatternBits));
    }
    const int lead = popcount(board.ours) << 12 | popcount(board.theirs) << 6;
    patterns[6] =
        (lead + board.tempo_moves() - board.turned().tempo_moves() + 32) % (1U << kPatternBits);
    return patterns;
  }

  [[gnu::always_inline]] int value_of(const Patterns& patterns) const {
    int sum = 0;
    for (const std::uint32_t pattern : patterns) sum += weights_[pattern];
    return sum;
  }

  std::array<std::int16_t, std::size_t{1} << kPatternBits> weights_{};
};

}  // namespace misere

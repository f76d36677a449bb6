#pragma once

#include <span>

#include "engine/core/random.hpp"
#include "engine/games/game_record.hpp"
#include "engine/search/iterative_deepening.hpp"

namespace misere {

// Chooses at random among the good moves of an opening, so that a bot's games differ.
class Variety {
 public:
  Variety() = default;
  // `margin` is the most that a move may score below the best.
  Variety(Score margin, const GameRecord& game)
      : margin_(game.setup().move_number <= kLastMove ? margin : 0) {}

  // How many moves need an exact score.
  int line_count() const { return margin_ > 0 ? kCandidates : 1; }

  // The lines are sorted, the best first.
  const RootMove& choose(std::span<const RootMove> lines, Random& random) const {
    const Score best = lines.front().score;
    if (margin_ == 0 || is_certain_win(best) || is_certain_loss(best)) return lines.front();
    const auto first_bad = std::find_if(lines.begin() + 1, lines.end(), [&](const RootMove& line) {
      return line.bound != Bound::kExact || line.score < best - margin_;
    });
    return lines[random.below(static_cast<int>(first_bad - lines.begin()))];
  }

 private:
  static constexpr int kLastMove = 6;
  static constexpr int kCandidates = 5;

  Score margin_ = 0;
};

}  // namespace misere

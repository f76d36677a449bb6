#include "engine/nim/sums.hpp"

#include <limits>

#include "engine/core/text.hpp"
#include "engine/nim/numbers.hpp"

namespace misere::nim {

std::vector<Part> parts_of(std::span<const Count> sizes,
                           const std::function<Count(Count)>& value_of) {
  std::vector<Part> parts;
  for (const Count size : sizes) parts.push_back({size, value_of(size)});
  return parts;
}

std::string explain_values(std::span<const Count> parts,
                           const std::function<Count(Count)>& value_of, const Message& heading,
                           Language language) {
  std::vector<std::string> worths;
  Count sum = 0;
  for (const Count part : parts) {
    sum ^= value_of(part);
    if (worths.size() < kMostHeapsShown)
      worths.push_back(say::kIsWorth(language, part, value_of(part)));
  }
  if (worths.size() < parts.size())
    worths.push_back(say::kMoreMoves(language, parts.size() - worths.size()));
  return heading(language, join(worths, ", ")) + '\n' +
         (sum == 0 ? say::kValuesCancel(language) : say::kValuesDiffer(language, sum));
}

void find_misere_wins(const Game& game, const Position& position, Analysis& analysis,
                      const std::function<bool(const Position&)>& mover_wins) {
  for (const Move move : game.moves(position, std::numeric_limits<std::size_t>::max())) {
    if (!mover_wins(game.after(position, move))) analysis.winning.push_back(move);
  }
  analysis.wins = !analysis.winning.empty() || game.is_over(position);
}

std::string explain_search(const Analysis& analysis, Language language) {
  return (analysis.wins ? say::kSearchedToWin : say::kSearchedToLose)(language);
}

}  // namespace misere::nim

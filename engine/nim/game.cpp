#include "engine/nim/game.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/nim/numbers.hpp"

namespace misere::nim {

std::string Game::picture(const Position& position) const {
  constexpr Count kLongestDrawn = 50;
  const std::size_t shown = std::min(position.size(), kMostHeapsShown);
  std::vector<std::string> lines;
  for (std::size_t heap = 0; heap < shown; ++heap) {
    std::string counters;
    for (Count counter = 0; counter < position[heap] && position[heap] <= kLongestDrawn;
         ++counter) {
      counters += counter % 5 == 4 ? "o " : "o";
    }
    if (!counters.empty() && counters.back() != ' ') counters += ' ';
    const std::string label = position.size() > 1 ? fmt::format("{:2}: ", heap + 1) : "";
    lines.push_back(fmt::format("{}{}({})", label, counters, position[heap]));
  }
  if (shown < position.size())
    lines.push_back(say::kMoreHeaps(language(), position.size() - shown));
  return join(lines, "\n");
}

std::string Game::position_text(const Position& position) const {
  return numbers_text(position, " ");
}

std::string Game::with_ending(const std::string& rule) const {
  return rule + ' ' + (rules_.misere ? say::kLastMoveLoses : say::kLastMoveWins)(language());
}

std::unique_ptr<Game> make_game(const Rules& rules) {
  switch (rules.kind) {
    case Kind::kHeaps: return make_heaps_game(rules);
    case Kind::kGrundy: return make_grundy_game(rules);
    case Kind::kCircle: return make_circle_game(rules);
    case Kind::kCandy: return make_candy_game(rules);
    default: return make_counting_game(rules);
  }
}

}  // namespace misere::nim

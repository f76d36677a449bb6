#pragma once

#include <memory>
#include <vector>

#include "engine/games/game_record.hpp"
#include "engine/search/report.hpp"
#include "engine/search/skill.hpp"

namespace misere {

struct PlayingStyle {
  int line_count = 1;
  int skill_level = Skill::kFullStrength;
  std::uint64_t seed = 0;   // for variety, and the mistakes of a limited skill
  bool uses_solver = true;  // at full strength, where the game has one
  Score variety = 0;        // how much an opening move may give away
  Knowledge knowledge{};
};

// Chooses moves in one variant, and keeps what its searches learn.
class Player {
 public:
  Player() = default;
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  // Each of these must succeed once before a search. A failure changes nothing.
  Status resize_table(std::size_t megabytes) { return table_.resize(megabytes); }
  // Also forgets earlier searches.
  Status prepare(Variant variant, int threads);

  void forget();

  // Blocks until `control` or a limit ends it. The listener is called on this thread.
  SearchResult search(const GameRecord& game, const Limits& limits, const PlayingStyle& style,
                      SearchControl& control, const ProgressListener& listener = {});

 private:
  TranspositionTable table_;
  std::vector<std::unique_ptr<TreeSearch>> trees_;  // one a thread
};

}  // namespace misere

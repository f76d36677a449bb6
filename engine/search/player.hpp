#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "engine/games/game_record.hpp"
#include "engine/platform/thread.hpp"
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
  // The game goes on with such limits, so a win is announced only if they are enough to win it.
  bool plays_on = false;
};

// Chooses moves in one variant, and keeps what its searches learn.
class Player {
 public:
  // Must succeed once before a search. It forgets earlier searches, and a failure changes nothing.
  Status prepare(Variant variant, int threads, int hash_megabytes);

  void forget();

  // Blocks until `control` or a limit ends it. The listener is called on this thread.
  SearchResult search(const GameRecord& game, const Limits& limits, const PlayingStyle& style,
                      SearchControl& control, const ProgressListener& listener = {});

 private:
  TranspositionTable tt_;
  std::unique_ptr<EvaluationCache> cache_;
  std::vector<std::unique_ptr<TreeSearch>> trees_;  // one a thread
  std::deque<TaskThread> helpers_;  // kept between moves, for the trees after the first
};

}  // namespace misere

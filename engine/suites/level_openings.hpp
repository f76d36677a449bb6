#pragma once

#include <functional>

#include "engine/search/thread_pool.hpp"

namespace misere::suites {

struct OpeningsPlan {
  GameRecord start;
  std::uint64_t seed = 0;
  int plies = 4;                  // the fewest random ones
  std::uint64_t nodes = 100'000;  // of the search, and of the solver
  Score margin = 60;              // the largest score that is level
  NetsAndTables nets_and_tables{};
  const std::atomic<bool>* stop = nullptr;
};

struct LevelOpening {
  Key key() const { return game.recent_keys().back(); }

  GameRecord game;
  Score score;  // for the side to move
};

// One thread's maker of openings for matches: random moves, up to a quiet position that a search
// finds level and that the solver doesn't decide. Its limits are in nodes, so it repeats itself.
class LevelOpenings {
 public:
  // The plan must outlive this.
  explicit LevelOpenings(const OpeningsPlan& plan) : plan_(plan) {}

  // Each number has its own series of candidates. This gives the first good one that isn't used,
  // and fails if very many are not.
  Result<LevelOpening> make(std::uint64_t number, const std::function<bool(Key)>& is_used);

 private:
  std::optional<Score> level_score(const GameRecord& game);
  Result<bool> is_decided(const GameRecord& game) const;

  const OpeningsPlan& plan_;
  std::unique_ptr<ThreadPool> pool_;
};

}  // namespace misere::suites

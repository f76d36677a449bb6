#pragma once

#include "engine/search/thread_pool.hpp"

namespace misere::suites {

// By how long our search, without tables, prefers a move that doesn't win.
enum class Grade { kEasy, kMedium, kHard };

struct TestPosition {
  GameRecord game;            // without moves
  std::vector<Move> winning;  // every other move is proven not to win
  std::uint64_t nodes;        // after which our search stays with a winning move
};

// One thread's finder of test positions in losing chess. Its limits are in nodes, so it repeats
// itself.
//
// Each move must be decided, and a draw is too hard to prove among many men. So it looks in hasty
// games for positions where all else loses. Our search soon solves those by elimination, so the
// hard grade is of endings, where the tables tell the draws.
class TestPositions {
 public:
  static constexpr int kMenOfAnEnding = 4;

  // Must succeed before the rest. The tables may be null, and the hard grade then finds nothing.
  Status prepare(Rules rules, std::shared_ptr<const Tablebase> tables);
  // From the game or the ending that the seed stands for, if that has one.
  Result<std::optional<TestPosition>> find(Grade grade, std::uint64_t seed);

 private:
  using Thoughts = std::vector<SearchProgress>;

  SearchResult search(const GameRecord& game, const Limits& limits,
                      const ProgressListener& listener = {});
  Thoughts think(const GameRecord& game, std::uint64_t nodes);
  bool has_one_good_move(const GameRecord& game, Move best);
  Result<std::optional<TestPosition>> from_game(Grade grade, Random& random);
  Result<std::optional<TestPosition>> examine(const GameRecord& game, Grade grade);

  Rules rules_;
  std::shared_ptr<const Tablebase> tables_;
  ThreadPool pool_;
};

}  // namespace misere::suites

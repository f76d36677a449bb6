#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "engine/exercises/exercise.hpp"
#include "engine/search/thread_pool.hpp"

namespace misere::exercises {

// Answers the questions that an exercise on a board raises. Its limits are in nodes, so the same
// questions in the same order get the same answers.
class Examiner {
 public:
  struct BestLine {
    Score score = kDraw;
    std::vector<Move> moves{};
  };

  struct Judgement {
    std::optional<bool> keeps_win;  // nothing if neither could be proven
    std::vector<Move> replies;      // the toughest defence, or as much of a refutation as is clear
  };

  // The solver's limit for all the moves of one position, which the page reaches in under a second.
  static constexpr std::uint64_t kQuickNodes = 150'000;

  // Must succeed before the rest.
  Status prepare(Variant variant) { return pool_.prepare(variant, 1, 1); }

  // The game must have a move.
  BestLine search(const GameRecord& game, std::uint64_t nodes);
  // The mover's win against the longest defence, to the end of the game; or nothing if a search of
  // that size sees none.
  std::vector<Move> winning_line(GameRecord game, std::uint64_t nodes);
  // Nothing unless the solver decides every move within that size.
  static std::optional<std::vector<Move>> winning_moves(const GameRecord& game,
                                                        std::uint64_t nodes);
  // Whether the mover can force a win; nothing if that isn't proven quickly.
  static std::optional<bool> can_win(const GameRecord& game);
  // The key of a position that has come from elsewhere; nothing unless it is a win, and every move
  // is decided.
  std::optional<BoardExercise> solve(const GameRecord& game);

  // Of the game's last move. The same game always gets the same defence.
  Result<Judgement> judge(const GameRecord& game);
  // Whether judge() is quick with every move that a learner can try on the way to the end,
  // whichever winning moves they choose. False too if there are too many ways to follow.
  bool judges_quickly(GameRecord game);

 private:
  struct Walk {
    std::unordered_set<Key> seen;
    int positions_left;
  };

  Move defence(const GameRecord& game);
  bool judges_quickly(GameRecord& game, Walk& walk);

  ThreadPool pool_;
};

}  // namespace misere::exercises

#pragma once

#include <optional>
#include <unordered_set>
#include <vector>

#include "engine/exercises/exercise.hpp"
#include "engine/search/thread_pool.hpp"
#include "engine/tablebase/ranking.hpp"

namespace misere::exercises {

// Answers the questions that an exercise on a board raises. Its limits are in nodes, so the same
// questions in the same order get the same answers. An ending's tables are used if making them
// takes no longer than those nodes, whether or not they are there already.
class Examiner {
 public:
  struct BestLine {
    Score score = kDraw;
    std::vector<Move> moves{};
  };

  // The solver's limit for all the moves of one position, which the page reaches in under a second.
  static constexpr std::uint64_t kQuickNodes = 150'000;

  // Null for no tables.
  explicit Examiner(std::shared_ptr<const Tablebase> tables = Tablebase::in_memory())
      : tables_(std::move(tables)) {}

  // Must succeed before search(), winning_line(), solve() and the judging.
  Status prepare(Variant variant) { return pool_.prepare(variant, 1, 1); }

  // The game must have a move.
  BestLine search(const GameRecord& game, std::uint64_t nodes);
  // The mover's win against the longest defence, to the end of the game; or nothing if a search of
  // that size sees none.
  std::vector<Move> winning_line(GameRecord game, std::uint64_t nodes);
  // Both sides' best moves to the end of the game, or nothing without tables.
  std::vector<Move> line_by_tables(const GameRecord& game, std::uint64_t nodes) const;
  // Nothing unless every move is decided within that size.
  std::optional<std::vector<Move>> winning_moves(const GameRecord& game, std::uint64_t nodes) const;
  // Whether the mover can force a win; nothing if that isn't proven quickly.
  std::optional<bool> can_win(const GameRecord& game) const;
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

  bool is_ending(const GameRecord& game) const;
  bool affords_tables(const GameRecord& game, std::uint64_t nodes) const;
  Move defence(const GameRecord& game);
  bool judges_quickly(GameRecord& game, Walk& walk);

  std::shared_ptr<const Tablebase> tables_;
  ThreadPool pool_;
};

}  // namespace misere::exercises

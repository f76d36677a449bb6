#pragma once

#include <optional>
#include <vector>

#include "engine/search/player.hpp"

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

  // Must succeed before the rest.
  Status prepare(Variant variant) { return player_.prepare(variant, 1, 1); }

  // The game must have a move.
  BestLine search(const GameRecord& game, std::uint64_t nodes);
  // The mover's win against the longest defence, to the end of the game; or nothing if a search of
  // that size sees none.
  std::vector<Move> winning_line(GameRecord game, std::uint64_t nodes);
  // Nothing unless the solver decides every move within that size.
  static std::optional<std::vector<Move>> winning_moves(const GameRecord& game,
                                                        std::uint64_t nodes);
  // Of the game's last move.
  Result<Judgement> judge(const GameRecord& game);

 private:
  Player player_;
};

}  // namespace misere::exercises

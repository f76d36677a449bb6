#pragma once

#include <optional>
#include <span>
#include <vector>

#include "engine/eval/score.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {

// What the endgame tables say about each move of a search's root.
class TablebaseRoot {
 public:
  // Nothing unless the tables know every move.
  static std::optional<TablebaseRoot> of(const Tablebase& tables, const LosingPosition& root);

  // A win scores more the sooner it comes to a capture or pawn move, and a loss the later. A
  // result that the 50-move rule spoils is next to a draw.
  Score score(Move move) const;
  // Any other move could undo the progress of the last one.
  bool is_best(Move move) const { return score(move) == best_score_; }
  // The first few best replies.
  std::span<const Move> replies(Move move);

 private:
  struct Known {
    Move move;
    Score score;
    std::optional<std::vector<Move>> replies;
  };

  TablebaseRoot(const Tablebase& tables, const LosingPosition& root)
      : tablebase_(&tables), root_(root) {}

  std::size_t place_of(Move move) const;

  const Tablebase* tablebase_;
  LosingPosition root_;
  std::vector<Known> moves_;
  Score best_score_ = -kInfinite;
};

}  // namespace misere

#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "engine/rules/score.hpp"
#include "engine/tablebase/ranking.hpp"

namespace misere {

// What the endgame tables say about each move of a search's root.
class TablebaseRoot {
 public:
  using Search = std::function<Score(Move move, Score alpha, Score beta)>;

  static constexpr Score kLargestCursedScore = 40;

  // Nothing unless the tables know every move.
  static std::optional<TablebaseRoot> of(const Tablebase& tables, const LosingPosition& root,
                                         std::span<const LosingPosition> seen_twice);

  // A win scores more the sooner it comes to a capture or pawn move, and a loss the later. A
  // cursed win or a blessed loss is next to a draw.
  Score score(Move move) const;
  bool is_drawn(Move move) const { return std::abs(score(move)) <= kLargestCursedScore; }
  // The tables decide, and a search only chooses among equals: a result whose end is in sight, or
  // the draw in which the opponent is likeliest to go wrong. Nothing if it adds nothing to `score`.
  std::optional<Score> refined(Move move, bool starts_a_pass, Score alpha, const Search& search);
  // The first few best replies.
  std::span<const Move> replies(Move move);

 private:
  struct Known {
    Move move;
    Score score;
    std::optional<std::vector<Move>> replies;
  };

  TablebaseRoot(const Tablebase& tables, const LosingPosition& root,
                std::span<const LosingPosition> seen_twice)
      : tablebase_(&tables), root_(root), seen_twice_(seen_twice) {}

  std::size_t place_of(Move move) const;

  const Tablebase* tablebase_;
  LosingPosition root_;
  std::span<const LosingPosition> seen_twice_;
  std::vector<Known> moves_;     // the best first
  bool sees_every_end_ = false;  // of a root that is lost
};

}  // namespace misere

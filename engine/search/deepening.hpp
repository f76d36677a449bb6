#pragma once

#include <functional>
#include <span>
#include <vector>

#include "engine/search/tree_search.hpp"

namespace misere {

struct RootMove {
  std::vector<Move> line;  // the move, then its best continuation
  Score score = kDraw;
  Bound bound = Bound::kNone;
  int depth = 0;
  int deepest_ply = 0;
  std::uint64_t nodes = 0;

  Move move() const { return line.front(); }
};

// One thread's iterative deepening over the root moves, with aspiration windows and MultiPV.
class Deepening {
 public:
  // The first `line_count` moves get exact scores.
  Deepening(TreeSearch& tree, std::span<const Move> moves, int line_count);

  // False if the search was stopped first. What it had learnt by then is kept.
  bool search_to(int depth);

  // The best first.
  std::span<const RootMove> lines() const { return {moves_.data(), line_count_}; }
  std::size_t move_count() const { return moves_.size(); }

 private:
  bool search_line(std::size_t rank, int depth);
  Score search_window(std::size_t rank, int depth, Score alpha, Score beta);

  TreeSearch& tree_;
  std::vector<RootMove> moves_;
  std::size_t line_count_;
};

}  // namespace misere

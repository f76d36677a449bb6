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
  int selective_depth = 0;
  std::uint64_t nodes = 0;

  Move move() const { return line.front(); }
};

// One thread's iterative deepening over the root moves, with aspiration windows and MultiPV.
class IterativeDeepening {
 public:
  // The first `line_count` moves get exact scores.
  IterativeDeepening(TreeSearch& tree, std::span<const Move> moves, int line_count);

  // The root loop. It asks `goes_on` after each iteration, also one that was stopped, whose results
  // so far are kept. True if only the depth ended it.
  bool run(int first_depth, int last_depth, const std::function<bool()>& goes_on);

  // The best first.
  std::span<const RootMove> lines() const { return {moves_.data(), line_count_}; }
  std::size_t move_count() const { return moves_.size(); }

 private:
  bool search_to(int depth);
  bool aspiration_search(std::size_t rank, int depth);
  Score search_window(std::size_t rank, int depth, Score alpha, Score beta);

  TreeSearch& tree_;
  std::vector<RootMove> moves_;
  std::size_t line_count_;
};

}  // namespace misere

#include "engine/search/iterative_deepening.hpp"

#include <algorithm>
#include <cstdlib>

namespace misere {
namespace {

constexpr int kFirstAspirationDepth = 4;

// Large scores swing more.
Score aspiration_margin(Score expected) { return 26 + std::min(std::abs(expected), 1000) / 10; }

}  // namespace

IterativeDeepening::IterativeDeepening(TreeSearch& tree, std::span<const Move> moves,
                                       int line_count)
    : tree_(tree), line_count_(std::min(static_cast<std::size_t>(line_count), moves.size())) {
  for (const Move move : moves) moves_.push_back({.line = {move}});
}

bool IterativeDeepening::run(int first_depth, int last_depth,
                             const std::function<bool()>& goes_on) {
  for (int depth = first_depth; depth <= last_depth; ++depth) {
    const bool completed = search_to(depth);
    if (!goes_on() || !completed) return false;
  }
  return true;
}

bool IterativeDeepening::search_to(int depth) {
  for (std::size_t rank = 0; rank < line_count_; ++rank) {
    if (!aspiration_search(rank, depth)) return false;
    std::stable_sort(moves_.begin(), moves_.begin() + static_cast<std::ptrdiff_t>(rank) + 1,
                     [](const RootMove& a, const RootMove& b) { return a.score > b.score; });
  }
  return true;
}

// The window starts narrow around the last iteration's score, and doubles on the side that fails.
// After a fail low its top comes down too.
bool IterativeDeepening::aspiration_search(std::size_t rank, int depth) {
  const Score expected = moves_[rank].score;
  Score margin = depth < kFirstAspirationDepth ? 2 * kInfinite : aspiration_margin(expected);
  Score alpha = std::max(expected - margin, -kInfinite);
  Score beta = std::min(expected + margin, kInfinite);
  while (true) {
    const Score score = search_window(rank, depth, alpha, beta);
    if (tree_.nodes().stopped()) return false;
    if (score > alpha && score < beta) return true;
    margin *= 2;
    if (score <= alpha) {
      if (!is_certain(alpha) && !is_certain(beta)) beta = alpha + (beta - alpha + 1) / 2;
      alpha = is_loss(score) ? -kInfinite : std::max(score - margin, -kInfinite);
    } else {
      beta = is_win(score) ? kInfinite : std::min(score + margin, kInfinite);
    }
  }
}

// Each move that proves best so far goes to `rank`, so the order is good wherever this stops.
Score IterativeDeepening::search_window(std::size_t rank, int depth, Score alpha, Score beta) {
  const auto first = moves_.begin() + static_cast<std::ptrdiff_t>(rank);
  Score best = -kInfinite;
  for (auto root = first; root != moves_.end() && best < beta; ++root) {
    const std::uint64_t nodes_before = tree_.nodes().count();
    const Score score =
        tree_.search_root_move(root->move(), static_cast<int>(root - first), depth, alpha, beta);
    root->nodes += tree_.nodes().count() - nodes_before;
    if (tree_.nodes().stopped()) break;
    best = std::max(best, score);
    if (score <= alpha) continue;
    root->score = score;
    root->bound = bound_of(score, alpha, beta);
    root->depth = depth;
    root->selective_depth = std::max(root->selective_depth, tree_.take_selective_depth());
    root->line.resize(1);
    root->line.insert(root->line.end(), tree_.replies().begin(), tree_.replies().end());
    std::rotate(first, root, root + 1);
    alpha = score;
  }
  return best;
}

}  // namespace misere

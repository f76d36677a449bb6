#include "engine/search/pawn_war/proofs.hpp"

#include <algorithm>

#include "engine/games/pawn_war/movegen.hpp"
#include "engine/search/pawn_war/book.hpp"

namespace misere {
namespace {

constexpr std::uint64_t kHeadStart = 4096;
constexpr std::uint64_t kSolverNodesPerSearchNode = 3;

}  // namespace

RootProofs::RootProofs(const PawnWarPosition& root, std::span<std::uint64_t> memory,
                       NodeCounter& nodes)
    : root_(root),
      nodes_(nodes),
      solver_(PawnWarSolver::create(root.rules(), memory)),
      root_range_(recall(root)) {
  MoveList moves;
  generate_moves(root, moves);
  for (const Move move : moves) {
    root_range_.least = std::max(root_range_.least, -recall(root.after(move)).most);
  }
}

VerdictRange RootProofs::recall(const PawnWarPosition& position) const {
  if (is_lost_by_book(position)) return {Verdict::kLost, Verdict::kLost};
  return solver_->recall(position);
}

VerdictRange RootProofs::work_on(const PawnWarPosition& position) {
  const auto has_turn = [this] {
    const std::uint64_t searched = nodes_.count() - std::min(nodes_.count(), solver_->nodes());
    return !nodes_.stopped() &&
           solver_->nodes() < kHeadStart + kSolverNodesPerSearchNode * searched;
  };
  const VerdictRange known = recall(position);
  if (known.is_exact() || !has_turn()) return known;
  return solver_->solve(position, [&] {
    for (std::uint64_t node = 0; node < PawnWarSolver::kNodesBetweenPolls; ++node) {
      if (!nodes_.visit()) return false;
    }
    return has_turn();
  });
}

void RootProofs::work_on_root() {
  if (!root_range_.is_exact()) root_range_ = work_on(root_);
}

Score RootProofs::correct(Move move, Score score, Score alpha) {
  const PawnWarPosition child = root_.after(move);
  VerdictRange range = -recall(child);
  const bool is_open = root_range_.is_exact() && root_range_.most != Verdict::kLost;
  if (is_open && !is_decided(score) && within(range, score) > alpha) range = -work_on(child);
  return within(range, score);
}

Score RootProofs::within(VerdictRange range, Score score) const {
  if (is_decided(score)) return score;
  const auto as_score = [](Verdict verdict) { return static_cast<int>(verdict) * kProvenWin; };
  Score most = as_score(std::min(range.most, root_range_.most));
  // A move that is proven to hold must beat one that only seems to.
  if (range.least < root_range_.least) most = std::min(most, as_score(root_range_.least) - 1);
  return std::max(std::min(score, most), as_score(range.least));
}

}  // namespace misere

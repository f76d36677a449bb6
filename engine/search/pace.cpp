#include "engine/search/pace.hpp"

#include <algorithm>

namespace misere {

bool Pace::is_enough(const Deepening& deepening, std::uint64_t nodes, double share_of_target) {
  const RootMove& best = deepening.lines().front();
  const Score fall = score_ - best.score;
  same_move_ = best.move() == best_ ? same_move_ + 1 : 0;
  same_result_ = is_certain(best.score) && std::abs(best.score) != kProvenWin && fall == 0
                     ? same_result_ + 1
                     : 0;
  best_ = best.move();
  score_ = best.score;

  constexpr int kDepthForAPonderMove = 4;
  constexpr int kIterationsToTrustAResult = 4;
  if (deepening.move_count() == 1 && best.depth >= kDepthForAPonderMove) return true;
  if (same_result_ >= kIterationsToTrustAResult) return true;

  // An iteration takes about as long as all before it, so stop well short of the target.
  const double effort = static_cast<double>(best.nodes) / static_cast<double>(nodes + 1);
  const double doubt = (1.75 - 1.43 * effort) * (1.43 - 0.115 * std::min(same_move_, 6)) *
                       std::clamp(1 + fall / 200.0, 0.9, 1.5);
  return share_of_target >= (best.score == kProvenWin ? 0.1 : 0.8 * doubt);
}

}  // namespace misere

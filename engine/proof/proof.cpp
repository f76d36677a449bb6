#include "engine/proof/proof.hpp"

#include <algorithm>

namespace misere {

Proof::Node Proof::add(std::span<const Branch> branches) {
  branches_.insert(branches_.end(), branches.begin(), branches.end());
  starts_.push_back(static_cast<std::uint32_t>(branches_.size()));
  return root();
}

std::vector<Proof::Extent> Proof::extents() const {
  constexpr float kCountless = 1e30F;
  std::vector<Extent> all(size());
  for (Node node = 0; node < size(); ++node) {
    for (const Branch& branch : branches(node)) {
      all[node].moves = std::min(all[node].moves + all[branch.next].moves + 1, kCountless);
      all[node].plies = std::max(all[node].plies, all[branch.next].plies + 1);
    }
  }
  return all;
}

void Proof::prune_to(Node node) {
  std::vector<bool> is_needed(node + 1);
  is_needed[node] = true;
  for (Node at = node + 1; at-- > 0;) {
    if (!is_needed[at]) continue;
    for (const Branch& branch : branches(at)) is_needed[branch.next] = true;
  }
  Proof pruned(game_, winner_);
  std::vector<Node> numbers(node + 1);
  std::vector<Branch> kept;
  for (Node at = 0; at <= node; ++at) {
    if (!is_needed[at]) continue;
    kept.clear();
    for (const Branch& branch : branches(at)) kept.push_back({branch.move, numbers[branch.next]});
    numbers[at] = pruned.add(kept);
  }
  *this = std::move(pruned);
}

}  // namespace misere

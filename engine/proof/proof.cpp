#include "engine/proof/proof.hpp"

#include <algorithm>

namespace misere {

Proof::Node Proof::add(std::span<const Branch> branches) {
  branches_.insert(branches_.end(), branches.begin(), branches.end());
  starts_.push_back(static_cast<std::uint32_t>(branches_.size()));
  return root();
}

void Proof::reserve(std::size_t nodes, std::size_t moves) {
  starts_.reserve(nodes + 1);
  branches_.reserve(moves);
}

std::vector<Proof::Extent> Proof::extents(std::vector<Extent> of_leaves) const {
  std::vector<Extent> all = std::move(of_leaves);
  all.resize(size());
  for (Node node = 0; node < size(); ++node) {
    for (const Branch& branch : branches(node)) {
      assert(branch.next < node);
      all[node].moves = std::min(all[node].moves + all[branch.next].moves + 1, kCountless);
      all[node].plies = std::max(all[node].plies, all[branch.next].plies + 1);
    }
  }
  return all;
}

Proof Proof::below(Node node, GameRecord game) const {
  Proof rest = *this;
  rest.game_ = std::move(game);
  rest.prune_to(node);
  return rest;
}

void Proof::prune_to(Node node) {
  std::vector<bool> is_needed(node + 1);
  is_needed[node] = true;
  for (Node at = node + 1; at-- > 0;) {
    if (!is_needed[at]) continue;
    for (const Branch& branch : branches(at)) is_needed[branch.next] = true;
  }
  // In place, since what is kept only ever moves down.
  std::vector<Node> numbers(node + 1);
  Node kept = 0;
  std::uint32_t moves = 0;
  for (Node at = 0; at <= node; ++at) {
    if (!is_needed[at]) continue;
    const std::span<const Branch> own = branches(at);
    assert(kept <= at && moves <= starts_[at]);
    starts_[kept] = moves;
    for (const Branch branch : own) branches_[moves++] = {branch.move, numbers[branch.next]};
    numbers[at] = kept++;
  }
  starts_.resize(kept + 1);
  starts_.back() = moves;
  branches_.resize(moves);
  assert(numbers[node] == root());
}

std::vector<Proof::Branch> Proof::hardest_first(Node node,
                                                const std::vector<Extent>& extents) const {
  assert(extents.size() == size());
  std::vector<Branch> sorted(branches(node).begin(), branches(node).end());
  std::stable_sort(sorted.begin(), sorted.end(), [&extents](Branch left, Branch right) {
    return extents[left.next].moves > extents[right.next].moves;
  });
  return sorted;
}

}  // namespace misere

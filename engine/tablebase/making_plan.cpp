#include "engine/tablebase/making_plan.hpp"

#include <algorithm>
#include <map>

namespace misere {

MakingPlan::MakingPlan(std::vector<Slice> goals) : goals_(std::move(goals)) {
  for (const Slice& goal : goals_) nodes_[number_of(goal)].holds = 1;
}

std::uint32_t MakingPlan::number_of(const Slice& slice) {
  const auto [found, is_new] = numbers_.emplace(slice, static_cast<std::uint32_t>(nodes_.size()));
  if (is_new) nodes_.push_back({slice});
  return found->second;
}

bool MakingPlan::explore() {
  if (explored_ == nodes_.size()) return false;
  const Slice slice = nodes_[explored_].slice;
  std::vector<std::uint32_t> needs;
  for (const Slice& need : slice.needs()) needs.push_back(number_of(need));
  nodes_[explored_].steps_left = slice.steps_left();
  nodes_[explored_++].needs = std::move(needs);
  work_ += slice.work();
  return true;
}

// A table at a time, depth first, so that few have to be kept at once.
std::vector<std::uint32_t> MakingPlan::needs_first() const {
  std::map<Material, std::vector<std::uint32_t>> tables;
  for (std::uint32_t node = 0; node < nodes_.size(); ++node)
    tables[nodes_[node].slice.material].push_back(node);
  std::vector<std::uint32_t> order;
  std::vector<bool> is_visited(nodes_.size());
  const std::function<void(std::uint32_t)> visit = [&](std::uint32_t member) {
    if (is_visited[member]) return;
    std::vector<std::uint32_t>& table = tables[nodes_[member].slice.material];
    for (const std::uint32_t node : table) is_visited[node] = true;
    for (const std::uint32_t node : table) {
      for (const std::uint32_t need : nodes_[node].needs) visit(need);
    }
    std::stable_sort(table.begin(), table.end(), [this](std::uint32_t left, std::uint32_t right) {
      return nodes_[left].steps_left < nodes_[right].steps_left;
    });
    order.insert(order.end(), table.begin(), table.end());
  };
  for (std::uint32_t goal = 0; goal < goals_.size(); ++goal) visit(goal);
  return order;
}

void MakingPlan::choose(const Has& has, std::size_t bytes) {
  constexpr std::uint64_t kBytesOfARow = 26;  // of a solved slice, in all but a few
  std::vector<std::uint32_t> all = needs_first();
  assert(!is_chosen_ && explored_ == nodes_.size() && all.size() == nodes_.size());
  std::reverse(all.begin(), all.end());
  std::vector<bool> is_wanted(nodes_.size(), work_ * kBytesOfARow <= bytes);
  std::fill_n(is_wanted.begin(), goals_.size(), true);
  for (const std::uint32_t node : all) {
    if (!is_wanted[node] || has(nodes_[node].slice)) continue;
    order_.push_back(node);
    for (const std::uint32_t need : nodes_[node].needs) is_wanted[need] = true;
  }
  std::reverse(order_.begin(), order_.end());
  for (std::uint32_t place = 0; place < order_.size(); ++place) {
    for (const std::uint32_t need : nodes_[order_[place]].needs) nodes_[need].uses.push_back(place);
  }
  is_chosen_ = true;
}

void MakingPlan::hold_needs(std::uint32_t node, int change) {
  for (const std::uint32_t need : nodes_[node].needs) {
    nodes_[need].holds += change;
    assert(nodes_[need].holds >= 0);
  }
}

std::optional<Slice> MakingPlan::next(const Has& has) {
  const auto is_missing = [&](std::uint32_t node) { return !has(nodes_[node].slice); };
  while (!in_hand_.empty() && !is_missing(in_hand_.back())) {
    hold_needs(in_hand_.back(), -1);
    in_hand_.pop_back();
    if (in_hand_.empty()) ++done_;
  }
  const auto take = [this](std::uint32_t node) {
    in_hand_.push_back(node);
    hold_needs(node, 1);
  };
  while (in_hand_.empty() && done_ < order_.size() && !is_missing(order_[done_])) ++done_;
  if (done_ == order_.size()) return std::nullopt;
  if (in_hand_.empty()) take(order_[done_]);
  while (true) {
    const Node& node = nodes_[in_hand_.back()];
    const auto lacking = std::find_if(node.needs.begin(), node.needs.end(), is_missing);
    if (lacking == node.needs.end()) return node.slice;
    take(*lacking);
  }
}

std::size_t MakingPlan::urgency(const Slice& slice) const {
  const auto found = numbers_.find(slice);
  if (found == numbers_.end()) return 0;
  const Node& node = nodes_[found->second];
  if (node.holds > 0) return kIndispensable;
  const auto use = std::lower_bound(node.uses.begin(), node.uses.end(), done_);
  return use == node.uses.end() ? 1 : 1 + order_.size() - *use;
}

}  // namespace misere

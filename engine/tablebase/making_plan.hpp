#pragma once

#include <functional>
#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/tablebase/slice.hpp"

namespace misere {

// Every slice that some goals lead to, and the order in which to make the missing ones.
class MakingPlan {
 public:
  using Has = std::function<bool(const Slice&)>;

  explicit MakingPlan(std::vector<Slice> goals);

  const std::vector<Slice>& goals() const { return goals_; }

  // One short step of finding the slices. The rest may be called once this has returned false.
  bool explore();
  // If all slices fit into `bytes`, all are wanted, since the game may come to any. If not, only
  // the goals are, and what the missing ones need.
  void choose(const Has& has, std::size_t bytes);
  bool is_chosen() const { return is_chosen_; }

  // A wanted slice that is missing and lacks nothing, or nothing when the plan is done.
  std::optional<Slice> next(const Has& has);
  bool reaches(const Slice& slice) const { return numbers_.contains(slice); }
  // How bad it is to drop a slice now: 0 if the goals don't lead to it, 1 if the plan is done with
  // it, more the sooner it is needed, and kIndispensable for the work in hand.
  std::size_t urgency(const Slice& slice) const;

  static constexpr std::size_t kIndispensable = SIZE_MAX;

 private:
  struct Node {
    Slice slice;
    int steps_left = 0;
    std::vector<std::uint32_t> needs{};
    std::vector<std::uint32_t> uses{};  // the places in the order of those that need it
    int holds = 0;                      // by the work in hand
  };

  std::uint32_t number_of(const Slice& slice);
  std::vector<std::uint32_t> needs_first() const;
  void hold_needs(std::uint32_t node, int change);

  std::vector<Slice> goals_;
  std::vector<Node> nodes_;  // the goals first
  std::unordered_map<Slice, std::uint32_t, Slice::Hash> numbers_;
  std::size_t explored_ = 0;
  std::uint64_t work_ = 0;

  bool is_chosen_ = false;
  std::vector<std::uint32_t> order_;  // of the wanted slices
  std::size_t done_ = 0;
  std::vector<std::uint32_t> in_hand_;  // each needs the next, which was dropped too early
};

}  // namespace misere

#include "engine/solver/distributed/finished_branches.hpp"

namespace misere::solver {
namespace {

// With as few plies as its proof needs, so that its part holds wherever the table's value does.
Goal tightened(const Goal& goal, const NodeValue& value) {
  return {goal.position, goal.attacker, std::max<int>(value.plies, 1)};
}

}  // namespace

FinishedBranches::FinishedBranches(const PausedSearch& search, Claims& claims,
                                   PartBuilder::Keep keep, PartSizes sizes,
                                   std::uint64_t expansions)
    : pool_(search.pool),
      deadline_(search.plan.deadline),
      claims_(claims),
      builder_(search.pool, search.plan, claims, std::move(keep), sizes.most_positions),
      least_work_(sizes.least_work_after(expansions)) {}

bool FinishedBranches::has_claim(const Goal& goal) const {
  return claims_.find_win(goal.position, goal.attacker, goal.plies_left) != nullptr;
}

Status FinishedBranches::write_below(const LosingPosition& root) {
  for (const Goal& goal : goals_of(root)) {
    const std::optional<NodeValue> value = pool_.table().find(goal.key(), goal.plies_left);
    if (value && value->is_proven()) return has_claim(goal) ? Status() : write(goal, *value);
  }
  for (const Goal& goal : goals_of(root)) look_below(goal);
  return status_;
}

void FinishedBranches::look_below(const Goal& open) {
  for (const KnownChild& child : known_children(pool_.table(), open)) {
    if (child.value.work < least_work_ || deadline_.has_passed() ||
        !seen_.insert(child.goal.key()).second)
      continue;
    if (child.value.is_open()) look_below(child.goal);
    if (!child.value.is_proven() || has_claim(child.goal)) continue;
    const Status written = write(tightened(child.goal, child.value), child.value);
    if (status_) status_ = written;
  }
}

Status FinishedBranches::write_again(const Claim& claim) {
  const Goal goal{claim.position, claim.winner, claim.plies_to_reset};
  return write(goal, pool_.assess(goal));
}

Status FinishedBranches::write(const Goal& goal, const NodeValue& value) {
  const Result<float> rest = write_costly_descendants(goal, value);
  return rest ? builder_.build(goal) : rest.error();
}

// What the table has dropped must be proven again. That is cut into parts too, so that a kill loses
// little. Returns the work that such a proof of the goal may still take.
Result<float> FinishedBranches::write_costly_descendants(const Goal& goal, const NodeValue& value) {
  constexpr float kTimesTheLeastPart = 20;
  const float costly = kTimesTheLeastPart * least_work_;
  float rest = 0;
  for (const KnownChild& child : known_children(pool_.table(), goal)) {
    if (!child.value.is_proven() || (value.move && child.move != value.move) ||
        has_claim(child.goal) || !seen_.insert(child.goal.key()).second)
      continue;
    Result<float> own = child.value.work;
    if (*own >= costly) own = write_costly_descendants(child.goal, child.value);
    if (!own) return own;
    if (*own < costly) {
      rest += *own;
    } else if (const Status built = builder_.build(tightened(child.goal, child.value)); !built) {
      return built.error();
    }
  }
  return rest;
}

}  // namespace misere::solver

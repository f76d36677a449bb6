#include "engine/solver/losing/proof_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace misere::solver {
namespace {

constexpr std::uint64_t kBytesOfABuiltNode = 80;
constexpr Proof::Node kNodesBetweenReports = 1 << 12;

}  // namespace

ProofBuilder::ProofBuilder(Proof proof, ThreadPool& pool, Deadline deadline, Hooks hooks)
    : proof_(std::move(proof)),
      pool_(pool),
      deadline_(deadline),
      hooks_(std::move(hooks)),
      most_nodes_(std::min(available_memory() / kBytesOfABuiltNode, Proof::kMostMoves / 2)) {}

Result<Proof::Node> ProofBuilder::add(const Goal& goal) {
  branches_.clear();
  const std::optional<Built> built = build(goal);
  if (!built) return error_;
  return built->node;
}

Proof ProofBuilder::take(Proof::Node root) && {
  built_ = {};
  proof_.prune_to(root);
  return std::move(proof_);
}

std::nullopt_t ProofBuilder::fail(Error error) {
  error_ = std::move(error);
  return std::nullopt;
}

std::optional<ProofBuilder::Built> ProofBuilder::find(const Goal& goal) const {
  const std::optional<Built> found = built_.find(goal.key());
  return found && found->plies_to_reset <= goal.plies_left ? found : std::nullopt;
}

void ProofBuilder::prefetch_children(const Goal& goal, const MoveList& moves) const {
  for (const Move move : moves) built_.prefetch(goal.after(move).key());
}

// The plies left fall with every move until the clock is reset, so no line runs in a cycle.
std::optional<ProofBuilder::Built> ProofBuilder::build(const Goal& goal) {
  if (const std::optional<Built> known = find(goal)) return known;
  const std::size_t first = branches_.size();
  const std::optional<int> plies_left = add_branches(goal);
  if (!plies_left) return std::nullopt;
  const Goal tightened{goal.position, goal.attacker, *plies_left};
  int plies_to_reset = 0;
  for (std::size_t at = first; at < branches_.size(); ++at) {
    const Goal next = tightened.after(branches_[at].move);
    const std::optional<Built> below = build(next);
    if (!below) return std::nullopt;
    branches_[at].next = below->node;
    const bool resets = next.position.halfmove_clock() == 0;
    plies_to_reset = std::max(plies_to_reset, resets ? 1 : below->plies_to_reset + 1);
  }
  // A line may have come back here, with a quicker win.
  std::optional<Built> built = find(goal);
  if (!built) {
    built = {proof_.add(std::span(branches_).subspan(first)), plies_to_reset};
    if (const Status kept = built_.set(goal.key(), *built); !kept) return fail(kept.error());
    if (hooks_.on_choice && goal.is_attackers_turn() && first < branches_.size())
      hooks_.on_choice(goal, NodeValue::proven(plies_to_reset, 1, branches_[first].move));
  }
  branches_.resize(first);
  if (proof_.size() % kNodesBetweenReports == 0 && hooks_.on_progress)
    hooks_.on_progress(proof_.size());
  return built;
}

[[gnu::noinline]] std::optional<int> ProofBuilder::add_branches(const Goal& goal) {
  if (deadline_.has_passed()) return fail({"it was stopped"});
  if (proof_.size() >= most_nodes_)
    return fail({fmt::format("the memory is full at {} positions", proof_.size())});
  const MoveList moves = legal_moves(goal.position);
  const Error contradiction{"a win that was found earlier doesn't hold"};
  if (moves.empty() ? goal.position.final_outcome().winner != goal.attacker : goal.plies_left <= 0)
    return fail(contradiction);
  prefetch_children(goal, moves);
  std::optional<NodeValue> choice;
  if (hooks_.advise) {
    if (const Status asked = assign(choice, hooks_.advise(goal)); !asked)
      return fail(asked.error());
  }
  if (!goal.is_attackers_turn() || moves.size() <= 1) {
    for (const Move move : moves) branches_.push_back({move, 0});
    return goal.plies_left;
  }
  if (!choice) choice = choose(goal, moves);
  if (!choice->is_proven() || !moves.contains(choice->move))
    return fail(deadline_.has_passed() ? Error{"it was stopped"} : contradiction);
  branches_.push_back({choice->move, 0});
  return choice->plies;
}

NodeValue ProofBuilder::choose(const Goal& goal, const MoveList& moves) {
  // A transposition adds nothing to the proof.
  for (const Move move : moves) {
    if (find(goal.after(move))) return NodeValue::proven(goal.plies_left, 1, move);
  }
  const NodeValue known = pool_.assess(goal);
  if (known.is_proven() && known.move) return known;
  if (const std::optional<NodeValue> told = pool_.oracles().find_with_move(goal)) return *told;
  return pool_.settle(goal, deadline_);
}

}  // namespace misere::solver

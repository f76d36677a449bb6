#include "engine/solver/proofs/proof_builder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/platform/thread.hpp"

namespace misere::solver {

// One thread's way through the proof, depth first. Every thread starts at the root, and leaves a
// defence that another is below until the rest are done.
class ProofBuilder::Walk {
 public:
  Walk(ProofBuilder& builder, int thread)
      : builder_(builder), pool_(builder.pool_), plan_(builder.plan_), thread_(thread) {}

  // Those that are below no other.
  const std::vector<Finished>& finished() const { return finished_; }

  // The plies left fall with every move until the clock is reset, so no line runs in a cycle.
  std::optional<Built> build(const Goal& goal, bool is_root = false) {
    if (const std::optional<Built> known = builder_.find(goal)) return known;
    if (const auto cited = plan_.cite && !is_root ? plan_.cite(goal) : std::nullopt)
      return builder_.keep(goal, {}, *cited);
    const std::size_t finished_before = finished_.size();
    const std::uint64_t size_before = builder_.size_.load(std::memory_order_relaxed);
    const std::size_t first = branches_.size();
    const std::optional<int> plies_left = add_branches(goal);
    if (!plies_left) return std::nullopt;
    const std::optional<int> plies = follow({goal.position, goal.attacker, *plies_left}, first);
    if (!plies) return std::nullopt;
    assert(*plies <= std::max(*plies_left, 0));
    const auto built = builder_.keep(goal, std::span(branches_).subspan(first), *plies);
    if (built && branches_.size() > first) {
      finished_.erase(finished_.begin() + static_cast<std::ptrdiff_t>(finished_before),
                      finished_.end());
      finished_.push_back(
          {goal, built->node, builder_.size_.load(std::memory_order_relaxed) - size_before});
    }
    branches_.resize(first);
    if (built && thread_ == 0 && plan_.on_progress && ++kept_ % kNodesBetweenReports == 0)
      plan_.on_progress(built->node + 1);
    return built;
  }

 private:
  static constexpr Proof::Node kUnbuilt = UINT32_MAX;
  static constexpr int kTriesToMakeATable = 8;
  static constexpr std::uint64_t kNodesBetweenReports = 1 << 12;

  // Builds the branches from `first` on, and returns the most plies that one needs to a reset.
  std::optional<int> follow(const Goal& goal, std::size_t first) {
    const bool is_shared = plan_.threads > 1 && branches_.size() > first + 1;
    int plies = 0;
    for (const bool may_join : {false, true}) {
      for (std::size_t at = first; at < branches_.size(); ++at) {
        if (branches_[at].next != kUnbuilt) continue;
        const Goal next = goal.after(branches_[at].move);
        auto& visitors = builder_.visitors_[next.key() % builder_.visitors_.size()];
        const bool is_taken = is_shared && visitors++ > 0 && !may_join;
        const std::optional<Built> below = is_taken ? std::nullopt : build(next);
        if (is_shared) --visitors;
        if (is_taken) continue;
        if (!below) return std::nullopt;
        branches_[at].next = below->node;
        const bool resets = next.position.halfmove_clock() == 0;
        plies = std::max(plies, resets ? 1 : below->plies_to_reset + 1);
      }
    }
    return plies;
  }

  // Appends the moves that the proof needs, and returns the plies left that it needs for them.
  [[gnu::noinline]] std::optional<int> add_branches(const Goal& goal) {
    if (builder_.has_failed_ || plan_.deadline.has_passed()) return give_up();
    const MoveList moves = legal_moves(goal.position);
    if (moves.empty() ? goal.position.final_outcome().winner != goal.attacker
                      : goal.plies_left <= 0) {
      return give_up();
    }
    for (const Move move : moves) builder_.built_.prefetch(goal.after(move).key());
    std::optional<WinningMove> advice;
    if (plan_.advise) {
      if (const Status asked = assign(advice, plan_.advise(goal)); !asked)
        return builder_.fail(asked.error());
    }
    if (!goal.is_attackers_turn() || moves.size() <= 1) {
      for (const Move move : moves) branches_.push_back({move, kUnbuilt});
      return goal.plies_left;
    }
    const NodeValue choice = choose(goal, moves, advice);
    if (!choice.is_proven() || !moves.contains(choice.move)) return give_up();
    branches_.push_back({choice.move, kUnbuilt});
    return choice.plies;
  }

  NodeValue choose(const Goal& goal, const MoveList& moves,
                   const std::optional<WinningMove>& advice) {
    // A transposition adds nothing to the proof.
    for (const Move move : moves) {
      if (builder_.find(goal.after(move))) return NodeValue::proven(goal.plies_left, 1, move);
    }
    if (advice) return NodeValue::proven(advice->plies, 1, advice->move);
    const NodeValue known = pool_.assess(goal, thread_);
    if (known.is_proven() && known.move) return known;
    const Oracles& oracles = pool_.oracles();
    if (const std::optional<NodeValue> told = oracles.find_with_move(goal)) return *told;
    const NodeValue settled = pool_.settle(goal, thread_, plan_.deadline);
    // A table that has proven it may be gone from memory, or be another machine's or an earlier
    // run's. Other threads' tables may push it out again.
    for (int tries = 0;
         tries < kTriesToMakeATable && !settled.move && oracles.demand() != nullptr &&
         oracles.demand()->make(goal.position, plan_.deadline);
         ++tries) {
      if (const std::optional<NodeValue> told = oracles.find_with_move(goal)) return *told;
    }
    return settled;
  }

  std::nullopt_t give_up() {
    return builder_.fail({plan_.deadline.has_passed()
                              ? "it was stopped"
                              : "a win that was found earlier doesn't hold"});
  }

  ProofBuilder& builder_;
  DfpnPool& pool_;
  const Plan& plan_;
  int thread_;
  std::uint64_t kept_ = 0;
  std::vector<Proof::Branch> branches_;  // of every position on the path
  std::vector<Finished> finished_;
};

Result<Proof> ProofBuilder::build(const GameRecord& game, Color winner, DfpnPool& pool, Plan plan) {
  plan.most_nodes = std::min(plan.most_nodes, available_memory() / kBytesOfAProofMove);
  auto builder = std::make_unique<ProofBuilder>(pool, std::move(plan));
  const Result<Proof::Node> root = builder->add(Goal::of(game.losing(), winner));
  if (!root) return Error{"the proof wasn't finished: " + root.error().message()};
  Proof proof = nodes_of(std::move(builder), game, winner);
  proof.prune_to(*root);
  return proof;
}

Proof ProofBuilder::nodes_of(std::unique_ptr<ProofBuilder> builder, const GameRecord& game,
                             Color winner) {
  PackedNodes nodes = std::move(builder->nodes_);
  builder.reset();
  Proof proof(game, winner);
  std::move(nodes).unpack_into(proof);
  return proof;
}

Result<Proof::Node> ProofBuilder::add(const Goal& goal) {
  // The table can't grow while the threads prove parts again.
  constexpr float kFewestValues = 1 << 15;
  pool_.table().make_room_for(
      static_cast<std::uint64_t>(std::clamp(pool_.assess(goal).work / 4, kFewestValues, 1e18F)));
  has_failed_ = false;
  run_in_parallel(plan_.threads, [&](int thread) {
    Walk walk(*this, thread);
    if (walk.build(goal, true) || size_ <= plan_.most_nodes) return;
    const std::lock_guard lock(mutex_);
    finished_.insert(finished_.end(), walk.finished().begin(), walk.finished().end());
  });
  const std::optional<Built> built = find(goal);
  if (!built) return error_;
  assert(std::all_of(visitors_.begin(), visitors_.end(),
                     [](const auto& count) { return count == 0; }));
  return built->node;
}

std::optional<ProofBuilder::Built> ProofBuilder::find(const Goal& goal) const {
  const std::optional<Built> found = built_.find(goal.key());
  return found && found->plies_to_reset <= goal.plies_left ? found : std::nullopt;
}

std::optional<ProofBuilder::Built> ProofBuilder::keep(const Goal& goal,
                                                      std::span<const Proof::Branch> branches,
                                                      int plies) {
  // Another thread may have been here, or a line may have come back with a quicker win.
  if (const std::optional<Built> known = find(goal)) return known;
  std::unique_lock lock(mutex_);
  const Proof::Node node = nodes_.add(branches);
  size_.store(std::uint64_t{node} + 1, std::memory_order_relaxed);
  assert(!goal.is_attackers_turn() || branches.size() <= 1);
  assert(std::all_of(branches.begin(), branches.end(),
                     [node](Proof::Branch branch) { return branch.next < node; }));
  if (plan_.on_choice && goal.is_attackers_turn() && !branches.empty())
    plan_.on_choice({goal.key(), branches[0].move, static_cast<std::uint8_t>(plies)});
  lock.unlock();
  if (node >= plan_.most_nodes)
    return fail({fmt::format("the memory is full at {} positions", node)});
  return built_.keep_quicker(goal.key(), {node, plies});
}

std::nullopt_t ProofBuilder::fail(Error error) {
  const std::lock_guard lock(mutex_);
  if (!has_failed_.exchange(true)) error_ = std::move(error);
  return std::nullopt;
}

}  // namespace misere::solver

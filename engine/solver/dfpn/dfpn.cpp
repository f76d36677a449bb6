#include "engine/solver/dfpn/dfpn.hpp"

#include "engine/solver/dfpn/expansion.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {
namespace {

// Proof numbers suit this game because forced captures make some branches far narrower than
// others. Df-pn follows them depth first, in bounded memory.
class DfpnSearch final : public Dfpn {
 public:
  explicit DfpnSearch(SharedState& shared)
      : table_(shared.table), oracles_(shared.oracles), path_(shared), expander_(shared, path_) {}

  NodeValue search(const Task& task, const Controls& controls) override {
    controls_ = &controls;
    path_.start(task.path);
    const std::optional<NodeValue> known = expander_.probe(task.goal);
    if (known && known->is_solved()) return *known;
    const NodeValue value = visit(task.goal, task.threshold, known ? known->work : 0);
    assert(path_.size() == task.path.size());
    controls.may_go_on(expanded_ - std::exchange(reported_, expanded_));
    return value;
  }

  NodeValue assess(const Goal& goal) override {
    const std::optional<NodeValue> known = expander_.probe(goal);
    return known ? *known : expander_.estimator().estimate(goal);
  }

  float log_cost(const Goal& goal) override {
    return expander_.estimator().log_cost(goal, LosingMoveGenerator(goal.position).reach());
  }

  std::uint64_t nodes() const override { return expander_.nodes(); }

 private:
  NodeValue visit(const Goal& goal, ProofNumbers threshold, float work) {
    if (path_.size() >= SearchPath::kLongest) return NodeValue::repeating();
    path_.push(goal);
    const bool is_first = controls_->delegate && path_.announce() == 0;
    NodeValue value = is_first && work < controls_->split_work ? delegate(goal, threshold)
                                                               : search_node(goal, threshold, work);
    if (path_.is_unwinding()) {
      // Another thread may have solved it.
      if (const auto known = expander_.probe(goal); known && known->is_solved()) value = *known;
    }
    path_.pop();
    return value;
  }

  // Df-pn's multiple iterative deepening: stays below this node until it is solved, or until one of
  // its numbers reaches the threshold.
  NodeValue search_node(const Goal& goal, ProofNumbers threshold, float work) {
    constexpr std::uint64_t kExpansionsPerPoll = 64;
    const std::uint64_t start = expanded_;
    assert(goal.plies_left > 0);
    if (++expanded_ - reported_ >= kExpansionsPerPoll) poll();
    AndOrNode node{{}, goal.is_attackers_turn()};
    std::optional<NodeValue> value = oracles_.find_on_demand(goal, controls_->deadline);
    if (!value) value = expander_.expand(goal, node, threshold, work);
    for (std::uint64_t refreshed = expanded_; !value;) {
      if (node.needs_deferred_moves()) expander_.add_deferred_moves(goal, node);
      NodeValue now = node.back_up();
      now.work = work + static_cast<float>(expanded_ - start);
      if (!now.is_open() || now.numbers.reach(threshold) || path_.is_unwinding()) {
        value = now;
        break;
      }
      if (controls_->is_parallel && now.work >= kWorkToAnnounce && !path_.is_announced())
        path_.announce();
      const auto [child, child_threshold] = select(node, now.numbers, threshold);
      child->value = visit(child->goal, child_threshold, child->value.work);
      assert(!child->value.is_open() || child->value.work > 0 || controls_->delegate);
      if (static_cast<float>(expanded_ - refreshed) >= kWorkBeforeRefresh || controls_->delegate) {
        expander_.refresh(node, *child);
        refreshed = expanded_;
      }
    }
    assert(!value->is_solved() || value->holds_with(goal.plies_left));
    assert(!value->is_proven() || !value->move || !is_sampled(goal.key()) ||
           legal_moves(goal.position).contains(value->move));
    table_.store(goal.key(), goal.plies_left, *value);
    if (controls_->observe) controls_->observe(goal, work, value->work);
    return *value;
  }

  // Virtual proof numbers keep threads apart. A proof needs every defence, so they part at AND
  // nodes.
  AndOrNode::Selection select(const AndOrNode& node, ProofNumbers total, ProofNumbers threshold) {
    return node.select(total, threshold, [&](const Child& child) {
      if (node.is_or_node || !path_.is_announced()) return 1.0;
      return 1 + path_.visitors(child.goal.key()).load(std::memory_order_relaxed) * kVirtualCost;
    });
  }

  [[gnu::noinline]] NodeValue delegate(const Goal& goal, ProofNumbers threshold) {
    const float before = expander_.probe(goal).value_or(NodeValue()).work;
    const NodeValue value = controls_->delegate({goal, threshold, path_.keys_above()});
    expanded_ += static_cast<std::uint64_t>(std::clamp(value.work - before, 1.0F, 1e9F));
    poll();
    return value;
  }

  [[gnu::noinline]] void poll() {
    const bool may_go_on = controls_->may_go_on(expanded_ - std::exchange(reported_, expanded_));
    may_go_on ? path_.unwind_to_solved_node() : path_.unwind_all();
  }

  ProofNumberTable& table_;
  const Oracles& oracles_;
  SearchPath path_;
  Expander expander_;
  const Controls* controls_ = nullptr;
  std::uint64_t expanded_ = 0;
  std::uint64_t reported_ = 0;
};

}  // namespace
}  // namespace MISERE_PATH

template <CpuPath Path>
std::unique_ptr<Dfpn> make_dfpn(SharedState& shared) {
  return std::make_unique<DfpnSearch>(shared);
}

template std::unique_ptr<Dfpn> make_dfpn<kThisPath>(SharedState&);

}  // namespace misere::solver

#include "engine/solver/dfpn/dfpn_pool.hpp"

#include "engine/platform/cpu.hpp"
#include "engine/platform/thread.hpp"
#include "engine/solver/dfpn/forgetting.hpp"

namespace misere::solver {

Result<std::unique_ptr<DfpnPool>> DfpnPool::create(const GameRecord& game,
                                                   const NetsAndTables& nets_and_tables,
                                                   std::uint64_t megabytes, int threads) {
  Result<LargeMemory> memory = LargeMemory::allocate(static_cast<std::size_t>(megabytes));
  if (!memory) return memory.error();
  return std::unique_ptr<DfpnPool>(
      new DfpnPool(*std::move(memory), game, nets_and_tables, threads));
}

DfpnPool::DfpnPool(LargeMemory memory, const GameRecord& game, const NetsAndTables& nets_and_tables,
                   int threads)
    : nets_and_tables_(nets_and_tables),
      shared_(std::move(memory),
              Oracles(game, nets_and_tables.tablebase.get(), nets_and_tables.proofs.get()),
              nets_and_tables.costs ? *nets_and_tables.costs : *Network::built_in_costs(),
              game.rules()) {
  while (static_cast<int>(searches_.size()) < threads) {
    searches_.push_back(with_cpu_path([&](auto path) { return make_dfpn<path.value>(shared_); }));
  }
}

// The table's growth can't be stopped, and may take a tenth as long as the search before it.
bool DfpnPool::has_time_to_grow(const Deadline& deadline) const {
  const Clock::time_point now = Clock::now();
  return !deadline.time || *deadline.time - now > (now - start_) / 8;
}

NodeValue DfpnPool::run(const Task& task, const WorkBudget& budget) {
  // Starting a thread takes as long as a few expansions, and a small task is soon over.
  constexpr std::uint64_t kExpansionsOfAThread = 64;
  const std::uint64_t useful =
      budget.delegate ? SIZE_MAX : budget.expansions / kExpansionsOfAThread;
  const int threads = static_cast<int>(std::clamp<std::uint64_t>(useful, 1, searches_.size()));
  if (!budget.delegate && has_time_to_grow(budget.deadline))
    shared_.table.make_room_for(expected_ + budget.expansions);

  std::atomic<std::uint64_t> done = 0;
  std::atomic<bool> is_over = false;
  NodeValue first_result;
  run_in_parallel(threads, [&](int thread) {
    Dfpn::Controls controls{.is_parallel = threads > 1,
                            .split_work = budget.split_work,
                            .observe = budget.observe,
                            .deadline = budget.deadline};
    controls.may_go_on = [&](std::uint64_t expanded) {
      return (done += expanded) < budget.expansions && !is_over && !budget.deadline.has_passed();
    };
    if (budget.delegate) {
      controls.delegate = [&](const Task& part) {
        const std::optional<NodeValue> value = budget.delegate(thread, part);
        if (!value) done += budget.expansions;
        return value.value_or(NodeValue{{1, 1}});
      };
    }
    const NodeValue result = searches_[thread]->search(task, controls);
    const bool has_ended = !result.is_open() || result.numbers.reach(task.threshold);
    if (has_ended && !is_over.exchange(true)) first_result = result;
  });
  expansions_ += done;
  if (!budget.delegate) expected_ += done;
  const NodeValue known = assess(task.goal);
  return known.is_solved() || !is_over ? known : first_result;
}

NodeValue DfpnPool::settle(const Goal& goal, int thread, const Deadline& deadline) {
  constexpr int kTries = 8;
  double work = 0;
  Forgetting forgetting;
  const auto may_go_on = [&](std::uint64_t expanded) {
    work += static_cast<double>(expanded);
    return !forgetting.is_due(work) && !deadline.has_passed();
  };
  const Dfpn::Controls controls{.may_go_on = may_go_on, .deadline = deadline};
  NodeValue value = assess(goal, thread);
  while (!value.is_solved() && forgetting.times_repeating() < kTries && !deadline.has_passed()) {
    forgetting.forget_if_due(shared_.table, value, work);
    value = searches_[thread]->search({goal}, controls);
  }
  return value;
}

std::uint64_t DfpnPool::nodes() const {
  std::uint64_t sum = 0;
  for (const auto& thread : searches_) sum += thread->nodes();
  return sum;
}

}  // namespace misere::solver

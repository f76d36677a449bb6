#include "engine/solver/losing/crew.hpp"

#include "engine/platform/cpu.hpp"
#include "engine/platform/thread.hpp"

namespace misere::solver {

Crew::Crew(LargeMemory memory, Oracles oracles, const Network& network, Rules rules, int provers)
    : shop_(std::move(memory), std::move(oracles), network, rules) {
  while (static_cast<int>(provers_.size()) < provers) {
    provers_.push_back(with_cpu_path([this](auto path) { return make_prover<path.value>(shop_); }));
  }
}

// The table's growth can't be stopped, and may take a tenth as long as the search before it.
bool Crew::has_time_to_grow(const Deadline& deadline) const {
  const Clock::time_point now = Clock::now();
  return !deadline.time || *deadline.time - now > (now - start_) / 8;
}

Finding Crew::work(const Task& task, const Shift& shift) {
  // Starting a thread takes as long as a few expansions, and a small task is soon over.
  constexpr std::uint64_t kExpansionsOfAThread = 64;
  const std::uint64_t useful = shift.delegate ? SIZE_MAX : shift.expansions / kExpansionsOfAThread;
  const int threads = static_cast<int>(std::clamp<std::uint64_t>(useful, 1, provers_.size()));
  if (!shift.delegate && has_time_to_grow(shift.deadline))
    shop_.table.make_room_for(expected_ + shift.expansions);

  std::atomic<std::uint64_t> done = 0;
  std::atomic<bool> is_over = false;
  Finding first_result;
  run_in_parallel(threads, [&](int thread) {
    Prover::Orders orders{.has_company = threads > 1, .split_effort = shift.split_effort};
    orders.may_go_on = [&](std::uint64_t expanded) {
      return (done += expanded) < shift.expansions && !is_over && !shift.deadline.has_passed();
    };
    if (shift.delegate) {
      orders.delegate = [&](const Task& part) {
        const std::optional<Finding> finding = shift.delegate(thread, part);
        if (!finding) done += shift.expansions;
        return finding.value_or(Finding{{1, 1}});
      };
    }
    const Finding result = provers_[thread]->search(task, orders);
    const bool has_ended = !result.is_open() || result.numbers.reach(task.limit);
    if (has_ended && !is_over.exchange(true)) first_result = result;
  });
  expansions_ += done;
  if (!shift.delegate) expected_ += done;
  const Finding known = assess(task.goal);
  return known.is_certain() || !is_over ? known : first_result;
}

Finding Crew::settle(const Goal& goal, const Deadline& deadline) {
  constexpr int kTries = 8;
  Finding finding = assess(goal);
  std::uint64_t expansions = 32;
  for (int tries = 0; !finding.is_certain() && tries < kTries && !deadline.has_passed();) {
    if (finding.is_stuck()) {
      shop_.table.forget_stuck();
      ++tries;
    }
    finding = work({goal}, {expansions, deadline});
    expansions = std::min<std::uint64_t>(2 * expansions, 1 << 20);
  }
  return finding;
}

std::uint64_t Crew::nodes() const {
  std::uint64_t sum = 0;
  for (const auto& prover : provers_) sum += prover->nodes();
  return sum;
}

}  // namespace misere::solver

#pragma once

#include "engine/search/nets_and_tables.hpp"
#include "engine/solver/dfpn/dfpn.hpp"

namespace misere::solver {

// A df-pn search for each thread, on one table. They work on a task together, within a budget.
class DfpnPool {
 public:
  using Delegate = std::function<std::optional<NodeValue>(int thread, const Task&)>;

  struct WorkBudget {
    std::uint64_t expansions;
    Deadline deadline{};
    Delegate delegate{};  // see Dfpn::Controls; one that fails ends the run
    float split_work = 0;
    Dfpn::Observer observe{};  // on any thread
  };

  // For positions of that game.
  static Result<std::unique_ptr<DfpnPool>> create(const GameRecord& game,
                                                  const NetsAndTables& nets_and_tables,
                                                  std::uint64_t megabytes, int threads);

  NodeValue run(const Task& task, const WorkBudget& budget);

  // These two use one thread's search alone, so several threads may call them at once.
  NodeValue assess(const Goal& goal, int thread = 0) { return searches_[thread]->assess(goal); }
  // Works until the goal is no longer open. What ends in repetitions is tried again a few times.
  NodeValue settle(const Goal& goal, int thread, const Deadline& deadline);

  float log_cost(const Goal& goal) { return searches_.front()->log_cost(goal); }
  ProofNumberTable& table() { return shared_.table; }
  const Oracles& oracles() const { return shared_.oracles; }
  const NetsAndTables& nets_and_tables() const { return nets_and_tables_; }
  const Steering& steering() const { return shared_.steering; }
  // These two may not run beside a search.
  void steer(Steering steering) { shared_.steering = std::move(steering); }
  // Makes room for values that come from elsewhere.
  void expect(std::uint64_t values) { shared_.table.make_room_for(expected_ += values); }

  int size() const { return static_cast<int>(searches_.size()); }
  std::uint64_t nodes() const;
  std::uint64_t expansions() const { return expansions_; }

 private:
  DfpnPool(LargeMemory memory, const GameRecord& game, const NetsAndTables& nets_and_tables,
           int threads);

  bool has_time_to_grow(const Deadline& deadline) const;

  Clock::time_point start_ = Clock::now();
  NetsAndTables nets_and_tables_;  // which the rest points into
  SharedState shared_;
  std::vector<std::unique_ptr<Dfpn>> searches_;
  std::uint64_t expansions_ = 0;
  std::uint64_t expected_ = 0;
};

}  // namespace misere::solver

#pragma once

#include "engine/platform/clock.hpp"
#include "engine/solver/losing/prover.hpp"

namespace misere::solver {

// When a search has to end, whatever it has found.
struct Deadline {
  bool has_passed() const {
    return (stop != nullptr && stop->load(std::memory_order_relaxed)) ||
           (time && Clock::now() >= *time);
  }

  std::optional<Clock::time_point> time{};
  const std::atomic<bool>* stop = nullptr;
};

// The provers of one table, which work on a task together for a shift.
class Crew {
 public:
  using Delegate = std::function<std::optional<Finding>(int prover, const Task&)>;

  struct Shift {
    std::uint64_t expansions;
    Deadline deadline{};
    Delegate delegate{};  // see Prover::Orders; one that fails ends the shift
    float split_effort = 0;
  };

  Crew(LargeMemory memory, Oracles oracles, const Network& network, Rules rules, int provers);

  Finding work(const Task& task, const Shift& shift);
  // Works until the goal is no longer open. What looks stuck is tried again a few times.
  Finding settle(const Goal& goal, const Deadline& deadline);

  Finding assess(const Goal& goal) { return provers_.front()->assess(goal); }
  FindingTable& table() { return shop_.table; }
  const Oracles& oracles() const { return shop_.oracles; }
  // Makes room for findings that come from elsewhere.
  void expect(std::uint64_t findings) { shop_.table.make_room_for(expected_ += findings); }

  int size() const { return static_cast<int>(provers_.size()); }
  std::uint64_t nodes() const;
  std::uint64_t expansions() const { return expansions_; }

 private:
  bool has_time_to_grow(const Deadline& deadline) const;

  Clock::time_point start_ = Clock::now();
  Workshop shop_;
  std::vector<std::unique_ptr<Prover>> provers_;
  std::uint64_t expansions_ = 0;
  std::uint64_t expected_ = 0;
};

}  // namespace misere::solver

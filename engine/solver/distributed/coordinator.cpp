#include "engine/solver/distributed/coordinator.hpp"

#include <fmt/format.h>

#include "engine/solver/distributed/subtree.hpp"
#include "engine/storage/bytes.hpp"

namespace misere::solver {
namespace {

// Small jobs spread a young search, and large ones keep the coordinator and the network idle.
constexpr std::uint64_t kSmallestJob = 256;
constexpr std::uint64_t kLargestJob = 100'000;
// Machines wait for each other at the end of a run.
constexpr std::uint64_t kJobsOfABudget = 16;
// With more machines only costlier entries are shared, so that each receives about as many.
constexpr float kLeastSharedWorkOfAMachine = 2;

}  // namespace

Coordinator::Coordinator(const GameRecord& game, DfpnPool& pool, Cluster& cluster,
                         std::unique_ptr<Worker> own)
    : fingerprint_(fingerprint(game)),
      pool_(pool),
      cluster_(cluster),
      own_(std::move(own)),
      unsent_entries_(static_cast<std::size_t>(cluster.size())) {}

Result<NodeValue> Coordinator::run(const Goal& goal, std::uint64_t work_so_far,
                                   const Deadline& deadline) {
  const std::uint64_t jobs = kJobsOfABudget * static_cast<std::uint64_t>(cluster_.size());
  const std::uint64_t job = std::clamp(work_so_far / (4 * jobs), kSmallestJob, kLargestJob);
  const auto delegate = [&](int machine, const Task& task) {
    Request request{Request::Kind::kSearch, task, job, std::nullopt, round_};
    if (deadline.time)
      request.time = std::chrono::duration_cast<Milliseconds>(*deadline.time - Clock::now());
    const Result<NodeValue> value = hand_over(machine, request);
    if (value) return std::optional(*value);
    const std::lock_guard lock(mutex_);
    failure_ = value.error();
    return std::optional<NodeValue>();
  };
  pool_.expect(std::max(merged_nodes_.exchange(0), jobs * 256));
  const NodeValue value =
      pool_.run({goal}, {jobs * job, deadline, delegate, static_cast<float>(job)});
  if (failure_) return *failure_;
  return value;
}

Result<std::string> Coordinator::ask(int machine, Request request) {
  request.least_shared_work = kLeastSharedWorkOfAMachine * static_cast<float>(cluster_.size());
  {
    const std::lock_guard lock(mutex_);
    request.entries = std::exchange(unsent_entries_[machine], {});
  }
  request.steering = pool_.steering().all();
  std::string bytes;
  put(bytes, fingerprint_);
  request.put_into(bytes);
  put_subtrees(bytes, pool_.table(), {&request.task.goal, 1});
  const std::string reply = machine == 0 ? own_->answer(bytes) : cluster_.ask(machine, bytes);
  if (machine != 0) traffic_bytes_ += bytes.size() + reply.size();
  ByteReader fields(reply);
  const std::string_view problem = fields.get_text();
  if (!problem.empty()) return Error{fmt::format("rank {}: {}", machine, problem)};
  return std::string(fields.rest());
}

void Coordinator::pass_on(int machine, std::string_view entries) {
  const std::lock_guard lock(mutex_);
  for (int other = 0; other < cluster_.size(); ++other) {
    if (other != machine) unsent_entries_[other] += entries;
  }
}

Result<NodeValue> Coordinator::hand_over(int machine, const Request& request) {
  const Result<std::string> reply = ask(machine, request);
  if (!reply) return reply.error();
  ByteReader fields(*reply);
  nodes_ += fields.get<std::uint64_t>();
  pass_on(machine, fields.get_text());
  merged_nodes_ += most_nodes_in(fields.rest().size());
  const std::optional<NodeValue> value = get_value(fields);
  const auto take = [&](const SavedNode& node) {
    merge(pool_.table(), node);
    if (!node.is_leaf || !node.value.is_proven()) return;
    const std::lock_guard lock(mutex_);
    finders_.try_emplace(node.goal.key(), machine);
  };
  const Goal& goal = request.task.goal;
  if (!value || !get_subtrees(fields, {&goal, 1}, take) || !fields.fits())
    return Error{fmt::format("rank {}: its answer is malformed", machine)};
  pool_.table().store(goal.key(), goal.plies_left, *value);
  return *value;
}

Status Coordinator::fetch_proof(int machine, const Goal& goal) {
  const Result<std::string> reply =
      ask(machine, {Request::Kind::kProve, {goal}, 0, std::nullopt, round_});
  if (!reply) return reply.error();
  for (ByteReader fields(*reply); !fields.rest().empty();)
    choices_.add({fields.get<Key>(), get_move(fields), fields.get<std::uint8_t>()});
  return {};
}

Result<std::optional<WinningMove>> Coordinator::advise(const Goal& goal) {
  if (const auto finder = finders_.extract(goal.key())) {
    if (const Status fetched = fetch_proof(finder.mapped(), goal); !fetched) return fetched.error();
  }
  return choices_.find(goal);
}

}  // namespace misere::solver

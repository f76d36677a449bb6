#include "engine/solver/losing/leader.hpp"

#include <fmt/core.h>

#include "engine/solver/losing/notes.hpp"
#include "engine/storage/moves.hpp"

namespace misere::solver {
namespace {

// Small jobs spread a young search, and large ones keep the leader and the network idle.
constexpr std::uint64_t kSmallestJob = 256;
constexpr std::uint64_t kLargestJob = 100'000;
// Machines wait for each other at the end of a shift.
constexpr std::uint64_t kJobsOfAShift = 16;

}  // namespace

Leader::Leader(const GameRecord& game, Crew& crew, Cluster& cluster, std::unique_ptr<Worker> own)
    : fingerprint_(fingerprint(game)), crew_(crew), cluster_(cluster), own_(std::move(own)) {}

Result<Finding> Leader::work(const Goal& goal, std::uint64_t effort_so_far,
                             const Deadline& deadline) {
  const std::uint64_t jobs = kJobsOfAShift * static_cast<std::uint64_t>(cluster_.size());
  const std::uint64_t job = std::clamp(effort_so_far / (4 * jobs), kSmallestJob, kLargestJob);
  const auto delegate = [&](int machine, const Task& task) {
    Request request{Request::Kind::kSearch, task, job, std::nullopt, round_};
    if (deadline.time)
      request.time = std::chrono::duration_cast<Milliseconds>(*deadline.time - Clock::now());
    const Result<Finding> finding = hand_over(machine, request);
    if (finding) return std::optional(*finding);
    const std::lock_guard lock(mutex_);
    failure_ = finding.error();
    return std::optional<Finding>();
  };
  crew_.expect(std::max(notes_.exchange(0), jobs * 256));
  const Finding finding =
      crew_.work({goal}, {jobs * job, deadline, delegate, static_cast<float>(job)});
  if (failure_) return *failure_;
  return finding;
}

Result<std::string> Leader::ask(int machine, const Request& request) {
  std::string bytes;
  put(bytes, fingerprint_);
  request.put_into(bytes);
  put_notes(bytes, crew_.table(), request.task.goal, 0);
  const std::string reply = machine == 0 ? own_->answer(bytes) : cluster_.ask(machine, bytes);
  ByteReader fields(reply);
  const std::string_view problem = fields.get_text();
  if (!problem.empty()) return Error{fmt::format("rank {}: {}", machine, problem)};
  return std::string(fields.rest());
}

Result<Finding> Leader::hand_over(int machine, const Request& request) {
  const Result<std::string> reply = ask(machine, request);
  if (!reply) return reply.error();
  ByteReader fields(*reply);
  nodes_ += fields.get<std::uint64_t>();
  notes_ += most_notes_in(reply->size());
  const std::optional<Finding> finding = get_finding(fields);
  const auto remember = [&](const Goal& leaf, const Finding& known) {
    if (!known.is_proven()) return;
    const std::lock_guard lock(mutex_);
    finders_.try_emplace(leaf.key(), machine);
  };
  const Goal& goal = request.task.goal;
  if (!finding || !get_notes(fields, crew_.table(), goal, remember) || !fields.fits())
    return Error{fmt::format("rank {}: its answer is malformed", machine)};
  crew_.table().store(goal.key(), goal.plies_left, *finding);
  return *finding;
}

Status Leader::fetch_proof(int machine, const Goal& goal) {
  const Result<std::string> reply =
      ask(machine, {Request::Kind::kProve, {goal}, 0, std::nullopt, round_});
  if (!reply) return reply.error();
  for (ByteReader fields(*reply); !fields.rest().empty();) {
    const auto key = fields.get<Key>();
    const std::pair choice{get_move(fields), fields.get<std::uint8_t>()};
    auto& kept = choices_.try_emplace(key, choice).first->second;
    if (choice.second < kept.second) kept = choice;
  }
  return {};
}

Result<std::optional<Finding>> Leader::advise(const Goal& goal) {
  if (const auto finder = finders_.extract(goal.key())) {
    if (const Status fetched = fetch_proof(finder.mapped(), goal); !fetched) return fetched.error();
  }
  const auto found = choices_.find(goal.key());
  if (found == choices_.end() || found->second.second > goal.plies_left)
    return std::optional<Finding>();
  return std::optional(Finding::proven(found->second.second, 1, found->second.first));
}

}  // namespace misere::solver

#include "engine/project/jobs.hpp"

#include <algorithm>
#include <cmath>
#include <queue>

#include "engine/proof/stored_game.hpp"

namespace misere {
namespace {

using solver::Goal;
using solver::KnownChild;
using solver::NodeValue;

// Walks the search from the root, to the positions first that are likely to be needed and have had
// much work. A proof needs every defence, so jobs part at those. The hardest stays with the job
// above, which is then free to turn to another attack.
class JobChooser {
 public:
  struct Job {
    std::vector<Move> line;  // from the root, without the forced captures
    std::vector<solver::Steer> handed_on{};
  };

  JobChooser(solver::DfpnPool& pool, const Goal& root) : pool_(pool) {
    queue_.push({root, {}, 1, 1, 0});
  }

  std::vector<Job> choose(std::size_t count) && {
    constexpr std::size_t kMostVisitsOfAJob = 200;
    for (std::size_t visits = 0;
         !queue_.empty() && jobs_.size() < count && visits < kMostVisitsOfAJob * count; ++visits) {
      Place place = queue_.top();
      queue_.pop();
      if (!seen_.insert(place.goal.key()).second) continue;
      if (place.defence) {
        jobs_[std::exchange(place.job, jobs_.size())].handed_on.push_back(*place.defence);
        jobs_.push_back({place.line});
      }
      add_children(place);
    }
    return std::move(jobs_);
  }

 private:
  struct Place {
    bool operator<(const Place& other) const { return priority < other.priority; }

    Goal goal;
    std::vector<Move> line;
    double chance;  // that the proof will need it
    double priority;
    std::size_t job;                         // that it belongs to
    std::optional<solver::Steer> defence{};  // the move to it, if it may become a job
  };

  std::vector<KnownChild> open_children(const Goal& goal) const {
    std::vector<KnownChild> open;
    std::vector<KnownChild> held_back;
    for (const Move move : legal_moves(goal.position)) {
      KnownChild child{{goal, move}, {}};
      child.value = pool_.assess(child.goal);
      if (!child.value.is_open()) continue;
      (pool_.steering().holds_back(goal.position, move) ? held_back : open).push_back(child);
    }
    return open.empty() ? held_back : open;
  }

  void add_children(const Place& parent) {
    const std::vector<KnownChild> children = open_children(parent.goal);
    const bool attacks = parent.goal.is_attackers_turn();
    // The search has spent most on the attack that it believes in.
    const auto weight_of = [](const KnownChild& child) {
      return std::pow(child.value.work + 1 / (1.0 + child.value.numbers.proof), 2);
    };
    double weights = 0;
    for (const KnownChild& child : children) weights += weight_of(child);
    const auto hardest =
        std::min_element(children.begin(), children.end(), [](const auto& left, const auto& right) {
          return left.value.numbers.disproof < right.value.numbers.disproof;
        });
    for (const KnownChild& child : children) {
      Place place{child.goal, parent.line, parent.chance, 0, parent.job};
      place.line.push_back(child.move);
      if (attacks) place.chance *= weight_of(child) / weights;
      place.priority = place.chance * place.chance * std::sqrt(child.value.work + 1.0);
      if (!attacks && &child != &*hardest)
        place.defence = {parent.goal.position, child.move, false};
      queue_.push(std::move(place));
    }
  }

  solver::DfpnPool& pool_;
  std::priority_queue<Place> queue_;
  std::unordered_set<Key> seen_;
  std::vector<Job> jobs_ = {{}};
};

GameRecord game_after(GameRecord game, const std::vector<Move>& line) {
  for (const Move move : line) {
    game.play(move);
    solver::play_forced_captures(game);
  }
  return game;
}

std::array<float, 2> work_on(const LosingPosition& position, solver::DfpnPool& pool) {
  const auto [white, black] = solver::goals_of(position);
  return {pool.assess(white).work, pool.assess(black).work};
}

}  // namespace

Status make_jobs(const solver::SavedSearch& search, std::size_t count,
                 const std::function<Status(const solver::Checkpoint&)>& give) {
  const solver::Checkpoint& whole = search.checkpoint();
  solver::DfpnPool& pool = search.pool();
  Claims claims;
  for (const Claim& claim : whole.claims) claims.add(claim);
  const Goal root = Goal::of(whole.game.losing(), search.attacker());
  if (search.position(whole.game).verdict()) return {};
  for (const JobChooser::Job& chosen : JobChooser(pool, root).choose(count)) {
    solver::Checkpoint job(game_after(whole.game, chosen.line));
    job.effort = whole.effort;
    job.steering = chosen.handed_on;
    job.steering.insert(job.steering.end(), whole.steering.begin(), whole.steering.end());
    job.take_top(pool.table());
    Claims own;
    Status status = job.visit_top([&](const solver::SavedNode& node) {
      if (const Claim* claim = claims.find(node.goal.position)) own.add(*claim);
    });
    job.claims = own.all();
    if (status) status = give(job);
    if (!status) return status;
  }
  return {};
}

void JobStore::write(ResultRecord kind, std::string_view content) const {
  write_(seal(kResultFormat, job_.game.rules(),
              std::string(1, static_cast<char>(kind)).append(content)));
}

Result<std::uint64_t> JobStore::load(const GameRecord& game, solver::DfpnPool& pool) {
  std::string content;
  put_game(content, job_.game);
  if (const Status restored = job_.restore(pool); !restored) return restored.error();
  write(ResultRecord::kGame, content);
  for (const Claim& claim : job_.claims) claims_.add(claim);
  work_before_ = work_on(game.losing(), pool);
  return std::uint64_t{0};
}

Status JobStore::save(const solver::PausedSearch& search) {
  // What has no part will count only as a hint, so parts start smaller here.
  constexpr std::uint64_t kTimesSmaller = 4;
  const auto keep = [&](const Part& part) {
    write(ResultRecord::kPart, part.encode(search.plan.threads));
    return Status();
  };
  const solver::PartSizes sizes{sizes_.least_work / kTimesSmaller, sizes_.most_positions};
  const Status parts =
      solver::FinishedBranches(search, claims_, keep, sizes, job_.effort.expansions / kTimesSmaller)
          .write_below(job_.game.losing());
  if (search.is_over) {
    std::string content;
    const std::array<float, 2> work = work_on(job_.game.losing(), search.pool);
    for (const Color side : {kWhite, kBlack})
      put(content, std::max(work[side] - work_before_[side], 0.0F));
    solver::Checkpoint found(job_.game);
    found.effort = search.effort();
    found.take_top(search.pool.table());
    write(ResultRecord::kSearch, content + found.encode());
  }
  return search.plan.deadline.has_passed() ? Status() : parts;
}

}  // namespace misere

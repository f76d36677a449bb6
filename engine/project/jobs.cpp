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

// Shares out the work that one search would do next. That is likely where it has worked most,
// unless an attack on the way has fallen behind its rivals. One defence usually takes nearly all
// the work, so jobs part at attacks too. Each position's likeliest move stays with the job above.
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
      if (place.handover) {
        jobs_[std::exchange(place.job, jobs_.size())].handed_on.push_back(*place.handover);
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
    double chance;  // that the search comes back to it
    double priority;
    std::size_t job;                          // that it belongs to
    std::optional<solver::Steer> handover{};  // the move to it, if it may become a job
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
    // A job can't stop where the search would turn away, so only a close rival is worth one.
    constexpr double kExponentOfALag = 10;
    constexpr double kChanceOfAnotherDefence = 0.7;
    const std::vector<KnownChild> children = open_children(parent.goal);
    if (children.empty()) return;
    const bool attacks = parent.goal.is_attackers_turn();
    const auto rank_of = [](const KnownChild& child) {
      return solver::rank_of_attack(child.value.numbers.proof, child.value.work);
    };
    float best_rank = INFINITY;
    for (const KnownChild& child : children) best_rank = std::min(best_rank, rank_of(child));
    std::vector<Place> places;
    for (const KnownChild& child : children) {
      const double chance =
          parent.chance * (attacks ? std::pow(best_rank / rank_of(child), kExponentOfALag) : 1);
      places.push_back({child.goal, parent.line, chance, chance * (child.value.work + 1),
                        parent.job, solver::Steer{parent.goal.position, child.move, false}});
      places.back().line.push_back(child.move);
    }
    std::max_element(places.begin(), places.end())->handover.reset();
    for (Place& place : places) {
      if (place.handover && !attacks) {
        place.chance *= kChanceOfAnotherDefence;
        place.priority *= kChanceOfAnotherDefence;
      }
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
  const Goal root = Goal::of(whole.game.losing(), search.attacker());
  if (search.position(whole.game).verdict()) return {};
  for (const JobChooser::Job& chosen : JobChooser(pool, root).choose(count)) {
    Result<solver::Checkpoint> job = search.branch(game_after(whole.game, chosen.line));
    if (!job) return job.error();
    job->effort = whole.effort;
    job->steering.insert(job->steering.begin(), chosen.handed_on.begin(), chosen.handed_on.end());
    if (Status given = give(*job); !given) return given;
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

#include "engine/solver/losing/contest.hpp"

#include <algorithm>
#include <cmath>

#include "engine/solver/losing/main_line.hpp"

namespace misere::solver {
namespace {

// In expansions. Progress and checkpoints come between shifts.
constexpr double kShortestShift = 128;
constexpr double kLongestShift = 100'000;
constexpr double kLargestShareOfTheFavourite = 50;
constexpr int kMostTimesStuck = 16;

double odds_of(const Finding& finding) {
  return (double{finding.numbers.disproof} + ProofNumbers::kLeast) /
         (double{finding.numbers.proof} + ProofNumbers::kLeast);
}

}  // namespace

Contest::Contest(const LosingPosition& position, const Means& means)
    : means_(means),
      attempts_{{{Goal::of(position, position.side_to_move())},
                 {Goal::of(position, ~position.side_to_move())}}} {
  for (Attempt& attempt : attempts_) {
    attempt.finding =
        means.crew.oracles().find_with_move(attempt.goal).value_or(means.crew.assess(attempt.goal));
    attempt.effort = attempt.finding.effort;
  }
}

VerdictRange Contest::range() const {
  const auto& [mover, other] = attempts_;
  if (mover.finding.is_proven()) return {Verdict::kWon, Verdict::kWon};
  if (other.finding.is_proven()) return {Verdict::kLost, Verdict::kLost};
  return {other.finding.is_refuted() ? Verdict::kDrawn : Verdict::kLost,
          mover.finding.is_refuted() ? Verdict::kDrawn : Verdict::kWon};
}

bool Contest::may_go_on() const {
  return !range().is_exact() && !(attempts_[0].is_over() && attempts_[1].is_over()) &&
         !means_.deadline.has_passed();
}

std::size_t Contest::likelier() const {
  return odds_of(attempts_[1].finding) > odds_of(attempts_[0].finding) ? 1 : 0;
}

Contest::Attempt& Contest::next_attempt() {
  Attempt& favourite = attempts_[likelier()];
  Attempt& outsider = attempts_[1 - likelier()];
  if (favourite.is_over()) return outsider;
  if (outsider.is_over()) return favourite;
  const double share = outsider.finding.is_stuck()
                           ? 1
                           : std::min(odds_of(favourite.finding) / odds_of(outsider.finding),
                                      kLargestShareOfTheFavourite);
  return (outsider.effort + kShortestShift) * share < favourite.effort ? outsider : favourite;
}

Status Contest::work_a_shift() {
  Attempt& attempt = next_attempt();
  if (Status searched = search(attempt); !searched) return searched;
  if (attempt.finding.is_certain()) return {};
  const bool is_small = popcount(attempt.goal.position.board().occupied()) <= Fortress::kMostMen;
  if (attempt.finding.is_stuck() || (is_small && attempt.effort >= attempt.effort_at_next_fortress))
    seek_fortress(attempt);
  attempt.is_given_up = attempt.times_stuck >= kMostTimesStuck && !attempt.fortress;
  return {};
}

Status Contest::search(Attempt& attempt) {
  if (attempt.finding.is_stuck()) {
    // What has been proven since may open the lines that repeated.
    ++attempt.times_stuck;
    means_.crew.table().forget_stuck();
    if (means_.leader != nullptr) means_.leader->forget_stuck();
  }
  const std::uint64_t before = means_.crew.expansions();
  Status status;
  if (means_.leader != nullptr) {
    const auto effort = static_cast<std::uint64_t>(std::min(attempt.effort, 1e18));
    status = assign(attempt.finding, means_.leader->work(attempt.goal, effort, means_.deadline));
  } else {
    const double longest = kLongestShift * means_.crew.size();
    const double expansions = std::clamp(attempt.effort / 4, kShortestShift, longest);
    attempt.finding =
        means_.crew.work({attempt.goal}, {static_cast<std::uint64_t>(expansions), means_.deadline});
  }
  attempt.effort += static_cast<double>(means_.crew.expansions() - before);
  return status;
}

void Contest::seek_fortress(Attempt& attempt) {
  // A fortress that falls without the clock nearly always means a win, unless the search is stuck.
  if (!attempt.fortress || (attempt.fortress->counts_plies && !attempt.finding.is_stuck())) return;
  Fortress::Plan& plan = *attempt.fortress;
  plan.most_positions = std::min(plan.most_positions, means_.fortress_positions);
  const Fortress fortress = Fortress::seek(attempt.goal, means_.crew, plan, means_.deadline);
  attempt.effort_at_next_fortress = static_cast<double>(plan.most_positions);
  if (fortress.state == Fortress::State::kHolds) {
    attempt.finding = Finding::refuted(attempt.goal.plies_left, fortress.move);
    means_.crew.table().store(attempt.goal.key(), attempt.goal.plies_left, attempt.finding);
  } else if (fortress.state == Fortress::State::kTooLarge &&
             plan.most_positions < means_.fortress_positions) {
    plan.most_positions *= 4;
  } else if (!plan.counts_plies) {
    plan = {.counts_plies = true};
  } else {
    attempt.fortress.reset();
  }
}

std::vector<Move> Contest::line() const {
  const Finding& against_mover = attempts_[1].finding;
  std::vector<Move> line = main_line(favourite(), means_.crew);
  const Finding& decisive = attempts_[0].finding.is_proven() ? attempts_[0].finding : against_mover;
  // The table may have dropped the move that holds the result.
  if (decisive.move && line.front() != decisive.move) return {decisive.move};
  return line;
}

}  // namespace misere::solver

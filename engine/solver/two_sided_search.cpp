#include "engine/solver/two_sided_search.hpp"

#include <algorithm>
#include <cmath>

#include "engine/solver/dfpn/goal.hpp"

namespace misere::solver {
namespace {

// Whether the other side's win is proven.
bool is_lost(const Goal& goal, const ProofNumberTable& table) {
  const Goal other{goal.position, ~goal.attacker, goal.plies_left};
  const std::optional<NodeValue> known = table.find(other.key(), other.plies_left);
  return known && known->is_proven();
}

Move most_promising_move(const Goal& goal, const MoveList& moves, DfpnPool& pool) {
  const auto hardness = [&](Move move) {
    const Goal next = ForcedSequence(goal, move).goal;
    // A project's part may start before the forced captures.
    if (is_lost(goal.after(move), pool.table()) || is_lost(next, pool.table()))
      return std::pair(ProofNumbers::kInfinity, ProofNumbers::kInfinity);
    const NodeValue value = pool.assess(next);
    if (value.is_open() && pool.steering().holds_back(goal.position, move)) {
      const float last_of_the_open =
          goal.is_attackers_turn() ? ProofNumbers::kInfinity / 2 : ProofNumbers::kLeast;
      return std::pair(last_of_the_open, value.numbers.proof);
    }
    return std::pair(value.numbers.proof, value.size);
  };
  Move best = moves[0];
  auto best_hardness = hardness(best);
  for (const Move move : moves) {
    const auto next = hardness(move);
    if (goal.is_attackers_turn() ? next < best_hardness : next > best_hardness) {
      best = move;
      best_hardness = next;
    }
  }
  return best;
}

// The attacker's best moves against the hardest defence, as far as the search has gone. It has a
// move unless the game is over. Within `to_the_end`, it proves again what the opening book has left
// out of a win, or the table has dropped.
std::vector<Move> main_line(Goal goal, DfpnPool& pool, const Deadline* to_the_end) {
  constexpr std::uint64_t kExpansionsToFillAGap = 20'000;
  constexpr std::size_t kLongestLine = 300;
  std::vector<Move> line;
  std::vector<Key> seen;
  while (line.size() < kLongestLine && std::count(seen.begin(), seen.end(), goal.key()) == 0) {
    const MoveList moves = legal_moves(goal.position);
    if (moves.empty() || goal.plies_left <= 0) break;
    NodeValue value = pool.oracles().find_with_move(goal).value_or(pool.assess(goal));
    if (to_the_end != nullptr && moves.size() > 1 && value.is_open())
      value = pool.run({goal}, {kExpansionsToFillAGap, *to_the_end});
    if (!line.empty() && moves.size() > 1 && !value.is_proven() && value.work == 0) break;
    line.push_back(value.move ? value.move : most_promising_move(goal, moves, pool));
    seen.push_back(goal.key());
    goal = goal.after(line.back());
  }
  return line;
}

// In expansions. Progress and checkpoints come between runs.
constexpr double kSmallestBudget = 128;
constexpr double kLargestBudget = 100'000;
constexpr double kLargestShareOfTheFavourite = 50;
constexpr int kMostTimesRepeating = 16;

}  // namespace

TwoSidedSearch::TwoSidedSearch(const LosingPosition& position, const Searchers& searchers)
    : searchers_(searchers),
      attempts_{{{Goal::of(position, position.side_to_move())},
                 {Goal::of(position, ~position.side_to_move())}}},
      may_make_tables_(searchers.pool.oracles().demand() != nullptr) {
  for (Attempt& attempt : attempts_) {
    attempt.value = searchers.pool.oracles()
                        .find_with_move(attempt.goal)
                        .value_or(searchers.pool.assess(attempt.goal));
    attempt.work = attempt.value.work;
  }
}

VerdictRange TwoSidedSearch::range() const {
  const auto& [mover, other] = attempts_;
  assert(!mover.value.is_proven() || !other.value.is_proven());
  if (mover.value.is_proven()) return {Verdict::kWon, Verdict::kWon};
  if (other.value.is_proven()) return {Verdict::kLost, Verdict::kLost};
  return {other.value.is_disproven() ? Verdict::kDrawn : Verdict::kLost,
          mover.value.is_disproven() ? Verdict::kDrawn : Verdict::kWon};
}

bool TwoSidedSearch::may_go_on() const {
  return !range().is_exact() && !(attempts_[0].is_over() && attempts_[1].is_over()) &&
         !searchers_.deadline.has_passed();
}

std::size_t TwoSidedSearch::likelier() const {
  for (const std::size_t at : {0U, 1U}) {
    if (attempts_[at].goal.attacker == searchers_.expected_winner && !attempts_[at].is_over() &&
        !attempts_[1 - at].value.is_proven())
      return at;
  }
  return attempts_[1].value.odds() > attempts_[0].value.odds() ? 1 : 0;
}

TwoSidedSearch::Attempt& TwoSidedSearch::next_attempt() {
  Attempt& favourite = attempts_[likelier()];
  Attempt& outsider = attempts_[1 - likelier()];
  if (favourite.is_over()) return outsider;
  if (outsider.is_over()) return favourite;
  double share =
      std::min(favourite.value.odds() / outsider.value.odds(), kLargestShareOfTheFavourite);
  if (searchers_.expected_winner) share = kLargestShareOfTheFavourite;
  if (outsider.value.is_repeating()) share = 1;
  return (outsider.work + kSmallestBudget) * share < favourite.work ? outsider : favourite;
}

Status TwoSidedSearch::work_once() {
  Attempt& attempt = next_attempt();
  assert(!attempt.is_over());
  if (Status searched = search(attempt); !searched) return searched;
  if (attempt.value.is_solved() || turns_to_tables()) return {};
  const bool is_small = popcount(attempt.goal.position.board().occupied()) <= Fortress::kMostMen;
  if (attempt.value.is_repeating() || (is_small && attempt.work >= attempt.work_at_next_fortress))
    seek_fortress(attempt);
  attempt.is_given_up =
      attempt.forgetting.times_repeating() >= kMostTimesRepeating && !attempt.fortress;
  return {};
}

void TwoSidedSearch::remember() const {
  for (const Attempt& attempt : attempts_) {
    if (attempt.value.is_solved())
      searchers_.pool.table().store(attempt.goal.key(), attempt.goal.plies_left, attempt.value);
  }
}

// In an ending the search only gets a short try, since the tables decide all that a fortress could.
bool TwoSidedSearch::turns_to_tables() {
  constexpr double kTimesAsLongAsTheTry = 8;
  if (!may_make_tables_) return false;
  const Oracles& oracles = searchers_.pool.oracles();
  const LosingPosition& position = attempts_[0].goal.position;
  if (!work_of_tables_)
    work_of_tables_ = oracles.demand()->work_left(position, searchers_.deadline);
  may_make_tables_ = work_of_tables_.has_value();
  if (!may_make_tables_) return false;
  const double tried = (attempts_[0].work + attempts_[1].work) * TableDemand::kWorkOfAnExpansion;
  const bool is_stuck = attempts_[0].value.is_repeating() || attempts_[1].value.is_repeating();
  if (!is_stuck && tried * kTimesAsLongAsTheTry < static_cast<double>(*work_of_tables_))
    return true;
  may_make_tables_ = false;
  if (!oracles.demand()->make(position, searchers_.deadline)) return false;
  for (Attempt& attempt : attempts_)
    attempt.value = oracles.find_with_move(attempt.goal).value_or(attempt.value);
  return true;
}

Status TwoSidedSearch::search(Attempt& attempt) {
  if (attempt.forgetting.forget_if_due(searchers_.pool.table(), attempt.value, attempt.work) &&
      searchers_.coordinator != nullptr)
    searchers_.coordinator->start_round();
  const std::uint64_t before = searchers_.pool.expansions();
  Status status;
  if (searchers_.coordinator != nullptr) {
    const auto work = static_cast<std::uint64_t>(std::min(attempt.work, 1e18));
    status =
        assign(attempt.value, searchers_.coordinator->run(attempt.goal, work, searchers_.deadline));
  } else {
    const double longest = kLargestBudget * searchers_.pool.size();
    const double expansions = std::clamp(attempt.work / 4, kSmallestBudget, longest);
    attempt.value = searchers_.pool.run(
        {attempt.goal}, {static_cast<std::uint64_t>(expansions), searchers_.deadline});
  }
  attempt.work += static_cast<double>(searchers_.pool.expansions() - before);
  return status;
}

void TwoSidedSearch::seek_fortress(Attempt& attempt) {
  // A fortress that falls without the clock nearly always means a win, unless the search only
  // repeats.
  if (!attempt.fortress || (attempt.fortress->counts_plies && !attempt.value.is_repeating()))
    return;
  Fortress::Plan& plan = *attempt.fortress;
  plan.most_positions = std::min(plan.most_positions, searchers_.fortress_positions);
  const Fortress fortress =
      Fortress::seek(attempt.goal, searchers_.pool, plan, searchers_.deadline);
  attempt.work_at_next_fortress = static_cast<double>(plan.most_positions);
  if (fortress.state == Fortress::State::kHolds) {
    attempt.value = NodeValue::disproven(attempt.goal.plies_left, fortress.move);
    searchers_.pool.table().store(attempt.goal.key(), attempt.goal.plies_left, attempt.value);
  } else if (fortress.state == Fortress::State::kTooLarge &&
             plan.most_positions < searchers_.fortress_positions) {
    plan.most_positions *= 4;
  } else if (!plan.counts_plies) {
    plan = {.counts_plies = true};
  } else {
    attempt.fortress.reset();
  }
}

std::vector<Move> TwoSidedSearch::line() const {
  const NodeValue& against_mover = attempts_[1].value;
  const bool is_won = attempts_[likelier()].value.is_proven() && searchers_.coordinator == nullptr;
  std::vector<Move> line =
      main_line(favourite(), searchers_.pool, is_won ? &searchers_.deadline : nullptr);
  const NodeValue& decisive = attempts_[0].value.is_proven() ? attempts_[0].value : against_mover;
  assert(!line.empty());
  // The table may have dropped the move that holds the result.
  if (decisive.move && line.front() != decisive.move) return {decisive.move};
  return line;
}

}  // namespace misere::solver

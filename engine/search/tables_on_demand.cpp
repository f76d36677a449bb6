#include "engine/search/tables_on_demand.hpp"

#include <algorithm>

#include "engine/tablebase/made_tables.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {
namespace {

constexpr double kForever = 1e9;  // seconds

double in_seconds(std::optional<Milliseconds> time) {
  return time ? std::chrono::duration<double>(*time).count() : kForever;
}

}  // namespace

TablesOnDemand::TablesOnDemand(const NetsAndTables& nets_and_tables, const AnyPosition& root,
                               const Limits& limits, SearchControl& control)
    : nets_and_tables_(nets_and_tables),
      root_(std::get_if<LosingPosition>(&root)),
      limits_(limits),
      control_(control) {
  const std::shared_ptr<const Tablebase>& tables = nets_and_tables.tablebase;
  if (!tables || root_ == nullptr || legal_moves(root).empty()) return;
  has_endings_ = tables->has_endings();
  if (limits.mate) {
    nets_and_tables_.tablebase = tables->on_disk();
  } else if (const std::optional<std::uint64_t> nodes = limits.nodes_allowed()) {
    const double until = in_seconds(control.budget().deadline) / 2;
    nets_and_tables_.tablebase = repeatable_tables(
        tables, *root_, *nodes, [&] { return control.goes_on() && control.seconds() < until; });
  } else {
    made_ = tables->made();
    is_root_known_ = made_ != nullptr && tables->may_make(*root_) && made_->knows(*root_);
  }
}

bool TablesOnDemand::can_finish_book_win(int moves) const {
  constexpr Milliseconds kTimeOfAMove{100};
  constexpr std::uint64_t kNodesOfAMove = 100'000;
  if (!has_endings_ || limits_.nodes_allowed().value_or(kNodesOfAMove) < kNodesOfAMove)
    return false;
  if (limits_.infinite) return true;
  if (limits_.move_time.value_or(kTimeOfAMove) < kTimeOfAMove) return false;
  if (!limits_.clock) return true;
  const GameClock& clock = *limits_.clock;
  if (clock.moves_to_go > 0) moves = std::min(moves, clock.moves_to_go);
  return clock.increment + clock.remaining / std::max(moves, 1) >= kTimeOfAMove;
}

// The root's tables serve for the rest of the game, so they may take many moves' time. An ending
// further ahead may never come.
double TablesOnDemand::most_seconds(bool is_root) const {
  const TimeBudget& budget = control_.budget();
  if (!budget.target) return in_seconds(budget.deadline) * (is_root ? 50 : 8);
  if (!is_root) return 2 * in_seconds(budget.target);
  return in_seconds(limits_.clock->remaining / 2 + 20 * limits_.clock->increment);
}

bool TablesOnDemand::consider(const LosingPosition& position, bool is_root) {
  if (popcount(position.board().occupied()) > MadeTables::kMostMen ||
      !considered_.insert(position.key()).second || !nets_and_tables_.tablebase->may_make(position))
    return false;
  const double speed = made_->work_per_second();
  const auto most = static_cast<std::uint64_t>(most_seconds(is_root) * speed);
  const std::optional<std::uint64_t> work =
      made_->work_left(position, most, [this] { return control_.goes_on(); });
  // A root that is known may have lost some of the tables that follow it.
  if (!work || (*work == 0 && !is_root)) return false;
  target_ = {position, is_root, seconds_making_ + static_cast<double>(*work) / speed};
  return true;
}

void TablesOnDemand::choose_target(const RootMove& best) {
  // The search finds such an end again at every move.
  constexpr int kPliesInSight = 16;
  // Further ahead, the opponent has too many ways to go.
  constexpr std::size_t kPliesAhead = 24;
  if (is_loss(best.score) || best.score >= win_in(kPliesInSight)) return;
  if (target_ || consider(*root_, true) || is_root_known_) return;
  // In an open game the search makes better use of the time.
  if (best.score < kLikelyWin) return;
  LosingPosition position = *root_;
  for (const Move move : std::span(best.line).first(std::min(best.line.size(), kPliesAhead))) {
    position = position.after(move);
    if (position.halfmove_clock() == 0 && consider(position, false)) return;
  }
  // A line may end in the middle of an exchange.
  for (MoveList moves = legal_moves(position); !moves.empty() && position.is_capture(moves[0]);
       moves = legal_moves(position)) {
    position = position.after(moves[0]);
    if (consider(position, false)) return;
  }
}

bool TablesOnDemand::make_until(double seconds) {
  const double start = control_.seconds();
  const MadeTables::Outcome outcome = made_->make(
      target_->position, [&] { return control_.goes_on() && control_.seconds() < seconds; });
  seconds_making_ += control_.seconds() - start;
  const bool is_news = target_->is_root && !is_root_known_ && made_->knows(*root_);
  is_root_known_ = is_root_known_ || is_news;
  if (outcome != MadeTables::Outcome::kStopped) target_.reset();
  return is_news;
}

bool TablesOnDemand::work_after_iteration(const RootMove& best) {
  // Most endings are over in a few moves, which a short search sees.
  constexpr int kDepthOfAFirstLook = 6;
  if (made_ == nullptr || best.depth < kDepthOfAFirstLook) return false;
  choose_target(best);
  if (!target_) return false;
  const double now = control_.seconds();
  const double deadline = in_seconds(control_.budget().deadline);
  const bool is_within_reach =
      1.2 * (target_->seconds - seconds_making_) < std::min(deadline - now, 1.0);
  if (target_->is_root && !is_root_known_ && is_within_reach) return make_until(kForever);
  const double due = (now - seconds_making_) * (target_->is_root ? 3 : 1) - seconds_making_;
  const double end = control_.pondering() ? kForever : in_seconds(control_.budget().target);
  return make_until(std::min(now + due, end));
}

bool TablesOnDemand::use_spare_time(const RootMove& best) {
  if (made_ == nullptr) return false;
  choose_target(best);
  const TimeBudget& budget = control_.budget();
  return target_ && make_until(in_seconds(budget.target ? budget.target : budget.deadline));
}

}  // namespace misere

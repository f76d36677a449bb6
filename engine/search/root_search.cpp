#include "engine/search/root_search.hpp"

#include <algorithm>

#include "engine/search/time_manager.hpp"
#include "engine/tablebase/ranking.hpp"

namespace misere {
namespace {

std::vector<Move> root_moves(const AnyPosition& position, const Limits& limits) {
  const MoveList legal = legal_moves(position);
  std::vector<Move> moves;
  std::copy_if(legal.begin(), legal.end(), std::back_inserter(moves), [&limits](Move move) {
    return std::count(limits.search_moves.begin(), limits.search_moves.end(), move) > 0;
  });
  if (moves.empty()) moves.assign(legal.begin(), legal.end());
  return moves;
}

}  // namespace

RootSearch::RootSearch(const AnyPosition& position, std::vector<Key> recent_keys,
                       const Limits& limits, const PlayingStyle& style, SearchControl& control)
    : position_(position),
      limits_(limits),
      style_(style),
      control_(control),
      skill_(style.skill),
      keys_(std::move(recent_keys)),
      moves_(root_moves(position, limits)),
      tables_(style.nets_and_tables, position, limits, control) {
  assert(!moves_.empty());
}

void RootSearch::mind(const GameRecord& game, std::size_t threads) {
  seen_twice_ = positions_seen_twice(game);
  if (limits_.mate) return;
  variety_ = Variety(style_.variety, game);
  if (style_.nets_and_tables.proofs || style_.nets_and_tables.tree) consult_book(game, threads);
}

SearchResult RootSearch::lead(TreeSearch& tree) {
  tree_ = &tree;
  if (!ready_) {
    const SearchResult result = search(tree);
    return book_.wins.empty() ? result : result_of(book_.wins.front());
  }
  if (listener_) report(*ready_, 1);
  if (!book_.wins.empty()) tables_.use_spare_time(*ready_);
  control_.stop();
  return result_of(*ready_);
}

Random RootSearch::random() const {
  return Random(style_.seed ^ (keys_.empty() ? 0 : keys_.back()));
}

SearchResult RootSearch::search(TreeSearch& tree) {
  tree.nodes() = NodeCounter(control_);
  const int line_count = std::max(style_.line_count, variety_.line_count());
  IterativeDeepening deepening(tree, moves_, skill_.misjudges() ? MoveList::kCapacity : line_count);
  const int depth = std::min(limits_.depth.value_or(kDeepestIteration), skill_.deepest_iteration());
  if (!limits_.mate) {
    deepen(tree, deepening, depth, false);
  } else {
    // Pruning finds most wins far sooner, but only a full search can rule one out.
    const int plies = std::min(depth, 2 * std::min(*limits_.mate, kDeepestIteration));
    if (deepen(tree, deepening, plies, false)) deepen(tree, deepening, plies, true);
  }
  control_.stop();

  Random chance = random();
  const RootMove& choice = skill_.misjudges() ? skill_.choose(deepening.lines(), chance)
                                              : variety_.choose(deepening.lines(), chance);
  if (&choice != deepening.lines().data()) report(deepening, &choice);
  return result_of(choice);
}

void RootSearch::help(TreeSearch& tree, int thread) const {
  tree.nodes() = NodeCounter(control_);
  // Every other helper runs one ply ahead and reduces late moves more, so that the threads don't
  // walk in step.
  SearchRoot root = search_root();
  root.parameters.reduction_base += thread % 2 * losing::kPly / 2;
  tree.set_root(root);
  IterativeDeepening(tree, moves_, 1).run(1 + thread % 2, kDeepestIteration, [this] {
    return !control_.stopped();
  });
  tree.nodes().report();
}

SearchRoot RootSearch::search_root() const {
  return {.position = position_,
          .recent_keys = keys_,
          .nets_and_tables = tables_.nets_and_tables(),
          .parameters = style_.parameters,
          .seen_twice = seen_twice_};
}

// Leaves the search only the moves that are worth its time.
void RootSearch::consult_book(const GameRecord& game, std::size_t threads) {
  book_ = BookRoot::of(style_.nets_and_tables.book(), game, moves_);
  // In a proven loss the search looks for the defence that is hardest to beat.
  if (book_.ceiling || (book_.open_moves.empty() && book_.wins.empty())) book_.losses.clear();
  if (!book_.ceiling && !book_.open_moves.empty()) moves_ = book_.open_moves;
  // An analyst wants the other lines too.
  if (style_.line_count > 1) return;
  if (!book_.wins.empty()) {
    if (style_.plays_on) withhold_unsafe_promise(*style_.nets_and_tables.proofs);
    ready_ = book_.wins.front();
    return;
  }
  if (!book_.solved_wins.empty()) moves_ = book_.solved_wins;
  if (!book_.solved_wins.empty() || limits_.infinite || !limits_.search_moves.empty()) return;
  if (book_.published && style_.variety == 0) {
    moves_ = {book_.published};
    std::erase_if(book_.estimates,
                  [this](const RootMove& move) { return move.move() != book_.published; });
  }
  if (book_.estimates.empty() || is_worth_more_than(book_.nodes, threads)) return;
  Random chance = random();
  const RootMove& choice = variety_.choose(book_.estimates, chance);
  moves_ = {choice.move()};
  // Nodes or a depth ask for a search, and leave no time to save.
  if (!limits_.nodes_allowed()) ready_ = choice;
}

// Whether the limits allow a search of more nodes.
bool RootSearch::is_worth_more_than(std::uint64_t nodes, std::size_t threads) const {
  constexpr double kNodesOfAMillisecond = 2000;
  const TimeBudget& budget = control_.budget();
  const std::optional<Milliseconds> time = budget.target ? budget.target : budget.deadline;
  if (nodes == 0) return true;
  if (limits_.nodes_allowed().value_or(UINT64_MAX) <= nodes) return false;
  return !time ||
         kNodesOfAMillisecond * static_cast<double>(time->count()) * static_cast<double>(threads) >
             static_cast<double>(nodes);
}

// The book leaves the end of a win to the search and the tables, which a proof file doesn't.
void RootSearch::withhold_unsafe_promise(const ProofBook& proofs) {
  RootMove& win = book_.wins.front();
  if (!is_win(win.score) || tables_.can_finish_book_win(moves_to_end(win.score))) return;
  const auto next = std::get<LosingPosition>(position_).after(win.move());
  if (!proofs.with(nullptr)->find(next) && !legal_moves(next).empty()) win.score = kLikelyWin;
}

// What is known for certain overrides the score by which the search has ranked a move.
Score RootSearch::true_score(const RootMove& move) const {
  if (tree_->is_proven_draw(move.move())) return kDraw;
  if (std::count(book_.solved_wins.begin(), book_.solved_wins.end(), move.move()) > 0)
    return std::max(move.score, kLikelyWin);
  return std::min(move.score, book_.ceiling.value_or(kInfinite));
}

SearchResult RootSearch::result_of(const RootMove& choice) const {
  return {choice.move(), choice.line.size() > 1 ? choice.line[1] : Move{}, true_score(choice)};
}

// True if only the depth ended it.
bool RootSearch::deepen(TreeSearch& tree, IterativeDeepening& deepening, int last_depth,
                        bool exhaustive) {
  SearchRoot root = search_root();
  root.exhaustive = exhaustive;
  root.uses_solver = style_.uses_solver && !skill_.is_limited();
  tree.set_root(root);
  TimeManager time_manager;
  bool has_new_tables = false;
  const bool is_complete = deepening.run(1, std::max(last_depth, 1), [&] {
    tree.nodes().report();
    report(deepening);
    const RootMove& best = deepening.lines().front();
    const bool has_mate =
        limits_.mate && is_win(best.score) && moves_to_end(best.score) <= *limits_.mate;
    if (has_mate || tree.is_perfect() || tree.nodes().stopped()) return false;
    if (tree.nodes().count() >= skill_.nodes()) return false;
    if (limits_.soft_nodes &&
        (tree.nodes().count() >= *limits_.soft_nodes || is_certain(best.score)))
      return false;
    has_new_tables = tables_.work_after_iteration(best);
    if (has_new_tables) return false;
    if (const std::optional<Milliseconds> target = control_.budget().target) {
      const TimeManager::Iteration iteration{
          best.move(),
          best.score,
          best.depth,
          deepening.move_count() == 1,
          static_cast<double>(best.nodes) / static_cast<double>(tree.nodes().count() + 1),
          1000 * control_.seconds() / static_cast<double>(target->count() + 1)};
      if (time_manager.should_stop(iteration)) {
        has_new_tables = tables_.use_spare_time(best);
        control_.finish();
      }
    }
    return !has_new_tables && !control_.stopped();
  });
  // With the tables the first iteration visits no node, so there is always time for it.
  return has_new_tables ? deepen(tree, deepening, last_depth, exhaustive) : is_complete;
}

// All lines go together, since a GUI drops the others when it gets a first one. The proven wins
// or else `choice` come first.
void RootSearch::report(const IterativeDeepening& deepening, const RootMove* choice) const {
  if (!listener_) return;
  std::vector<Move> reported;
  const auto add = [&](RootMove move, bool is_searched) {
    const auto rank = static_cast<int>(reported.size()) + 1;
    if (rank > style_.line_count || std::count(reported.begin(), reported.end(), move.move()) > 0)
      return;
    if (!is_searched) move.depth = std::max(deepening.lines().front().depth, 1);
    reported.push_back(move.move());
    report(move, rank);
  };
  for (const RootMove& move : book_.wins) add(move, false);
  if (choice != nullptr) add(*choice, true);
  for (const RootMove& move : deepening.lines()) {
    if (move.bound != Bound::kNone) add(move, true);
  }
  if (reported.size() < moves_.size()) return;
  for (const RootMove& move : book_.losses) add(move, false);
}

void RootSearch::report(const RootMove& move, int rank) const {
  listener_({.depth = move.depth,
             .selective_depth = std::max(move.selective_depth, static_cast<int>(move.line.size())),
             .rank = rank,
             .score = true_score(move),
             .bound = true_score(move) == move.score ? move.bound : Bound::kExact,
             .line = move.line,
             .nodes = control_.nodes(),
             .seconds = control_.seconds(),
             .tablebase_hits = control_.tablebase_hits()});
}

}  // namespace misere

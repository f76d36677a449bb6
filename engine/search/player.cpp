#include "engine/search/player.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <new>

#include "engine/platform/thread.hpp"
#include "engine/search/losing/proof_root.hpp"
#include "engine/search/pace.hpp"
#include "engine/search/variety.hpp"

namespace misere {
namespace {

std::vector<Move> root_moves(const GameRecord& game, const Limits& limits) {
  const MoveList legal = legal_moves(game.position());
  std::vector<Move> moves;
  std::copy_if(legal.begin(), legal.end(), std::back_inserter(moves), [&limits](Move move) {
    return std::count(limits.search_moves.begin(), limits.search_moves.end(), move) > 0;
  });
  if (moves.empty()) moves.assign(legal.begin(), legal.end());
  return moves;
}

// One search from start to result. Helper threads search the same moves and contribute only
// through the table (lazy SMP).
class RootSearch {
 public:
  RootSearch(const GameRecord& game, const Limits& limits, const PlayingStyle& style,
             SearchControl& control, const TranspositionTable& table,
             const ProgressListener& listener)
      : game_(game),
        limits_(limits),
        style_(style),
        control_(control),
        table_(table),
        listener_(listener),
        skill_(style.skill_level),
        keys_(game.recent_keys()),
        moves_(root_moves(game, limits)) {
    if (style.knowledge.proofs && !limits.mate) {
      proof_root_ = ProofRoot::of(*style.knowledge.proofs, game, moves_);
      // An analyst wants to see the moves that lose too.
      if (style.line_count == 1) moves_ = proof_root_.moves_not_lost;
    }
  }

  bool has_moves() const { return !moves_.empty(); }

  SearchResult lead(TreeSearch& tree) const {
    const std::vector<Move>& line = proof_root_.winning_line;
    if (line.empty()) return search(tree);
    if (style_.line_count > 1) search(tree);
    control_.stop();
    const int plies = static_cast<int>(line.size());
    const Score score = win_in(proof_root_.plies);
    if (listener_) {
      listener_({.depth = std::min(plies, kDeepestIteration),
                 .deepest_ply = plies,
                 .score = score,
                 .line = line,
                 .nodes = control_.nodes(),
                 .seconds = control_.seconds()});
    }
    return {line[0], plies > 1 ? line[1] : Move{}, score};
  }

  SearchResult search(TreeSearch& tree) const {
    tree.nodes() = NodeCounter(control_);
    const Variety variety(limits_.mate ? 0 : style_.variety, game_);
    const int line_count = std::max(style_.line_count, variety.line_count());
    Deepening deepening(tree, moves_, skill_.is_limited() ? MoveList::kCapacity : line_count);
    const int depth =
        std::min(limits_.depth.value_or(kDeepestIteration), skill_.deepest_iteration());
    if (!limits_.mate) {
      deepen(tree, deepening, depth, false);
    } else {
      // Pruning finds most wins far sooner, but only a full search can rule one out.
      const int plies = std::min(depth, 2 * std::min(*limits_.mate, kDeepestIteration));
      if (deepen(tree, deepening, plies, false)) deepen(tree, deepening, plies, true);
    }
    control_.stop();

    Random random(style_.seed ^ keys_.back());
    const RootMove& choice = skill_.is_limited() ? skill_.choose(deepening.lines(), random)
                                                 : variety.choose(deepening.lines(), random);
    if (&choice != deepening.lines().data()) report(choice, 1);
    return {choice.move(), choice.line.size() > 1 ? choice.line[1] : Move{}, choice.score};
  }

  void help(TreeSearch& tree, int thread) const {
    tree.nodes() = NodeCounter(control_);
    tree.set_root({game_.position(), keys_, style_.knowledge});
    Deepening deepening(tree, moves_, 1);
    // Every other helper runs one ply ahead, so that the threads don't walk in step.
    int depth = 1 + thread % 2;
    while (depth <= kDeepestIteration && !control_.stopped() && deepening.search_to(depth)) ++depth;
    tree.nodes().report();
  }

 private:
  // True if only the depth ended it.
  bool deepen(TreeSearch& tree, Deepening& deepening, int last_depth, bool exhaustive) const {
    tree.set_root({game_.position(), keys_, style_.knowledge, exhaustive,
                   style_.uses_solver && !skill_.is_limited()});
    Pace pace;
    for (int depth = 1; depth <= std::max(last_depth, 1); ++depth) {
      const bool completed = deepening.search_to(depth);
      tree.nodes().report();
      report(deepening);
      const Score score = deepening.lines().front().score;
      if (!completed || tree.is_perfect() ||
          (limits_.mate && is_win(score) && moves_to_end(score) <= *limits_.mate)) {
        return false;
      }
      if (const std::optional<Milliseconds> target = control_.budget().target) {
        const double share = 1000 * control_.seconds() / static_cast<double>(target->count() + 1);
        if (pace.is_enough(deepening, tree.nodes().count(), share)) control_.finish();
      }
      if (control_.stopped()) return false;
    }
    return true;
  }

  void report(const Deepening& deepening) const {
    int rank = 0;
    for (const RootMove& move : deepening.lines()) {
      if (++rank <= style_.line_count && move.bound != Bound::kNone) report(move, rank);
    }
  }

  void report(const RootMove& move, int rank) const {
    if (!listener_) return;
    listener_({.depth = move.depth,
               .deepest_ply = std::max(move.deepest_ply, static_cast<int>(move.line.size())),
               .rank = rank,
               .score = move.score,
               .bound = move.bound,
               .line = move.line,
               .nodes = control_.nodes(),
               .seconds = control_.seconds(),
               .table_permille = table_.permille_full(),
               .table_hits = control_.table_hits()});
  }

  const GameRecord& game_;
  const Limits& limits_;
  const PlayingStyle& style_;
  SearchControl& control_;
  const TranspositionTable& table_;
  const ProgressListener& listener_;
  Skill skill_;
  std::vector<Key> keys_;
  std::vector<Move> moves_;
  ProofRoot proof_root_;
};

}  // namespace

Status Player::prepare(Variant variant, int threads) {
  const SearchNeeds needs = search_needs(variant);
  try {
    std::vector<std::unique_ptr<TreeSearch>> trees(needs.threads ? static_cast<std::size_t>(threads)
                                                                 : 1);
    for (auto& tree : trees) tree = make_tree_search(variant, table_);
    trees_ = std::move(trees);
    table_.lend_quarters(needs.quarters_of_table_for_solver);
    return {};
  } catch (const std::bad_alloc&) {
    return Error{fmt::format("not enough memory for {} threads", threads)};
  }
}

void Player::forget() {
  table_.clear();
  for (const auto& tree : trees_) tree->forget();
}

SearchResult Player::search(const GameRecord& game, const Limits& limits, const PlayingStyle& style,
                            SearchControl& control, const ProgressListener& listener) {
  const RootSearch root(game, limits, style, control, table_, listener);
  if (!root.has_moves()) return {.score = score_of(*game.outcome(), game.side_to_move(), 0)};
  table_.start_search();
  SearchResult result;
  // Helpers would let a limited skill see deeper than it should.
  const int threads = Skill(style.skill_level).is_limited() ? 1 : static_cast<int>(trees_.size());
  run_in_parallel(threads, [&](int thread) {
    if (thread == 0) {
      result = root.lead(*trees_[0]);
    } else {
      root.help(*trees_[thread], thread);
    }
  });
  result.nodes = control.nodes();
  return result;
}

}  // namespace misere

#include "engine/search/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "engine/search/losing/proof_root.hpp"
#include "engine/search/time_manager.hpp"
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

// One search from start to result. Lazy SMP: helper threads search the same moves, and contribute
// only through the transposition table.
class RootSearch {
 public:
  RootSearch(const GameRecord& game, const Limits& limits, const PlayingStyle& style,
             SearchControl& control, const TranspositionTable& tt, const ProgressListener& listener)
      : game_(game),
        limits_(limits),
        style_(style),
        control_(control),
        tt_(tt),
        listener_(listener),
        skill_(style.skill_level),
        keys_(game.recent_keys()),
        moves_(root_moves(game, limits)) {
    if (!style.knowledge.proofs || limits.mate) return;
    const ProofRoot known = ProofRoot::of(*style.knowledge.proofs, game, moves_);
    // An analyst wants to see the moves that lose too.
    if (style.line_count == 1) moves_ = known.moves_not_lost;
    if (const int plies = static_cast<int>(known.winning_line.size()); plies > 0)
      proven_ = {known.winning_line, win_in(known.plies), Bound::kExact,
                 std::min(plies, kDeepestIteration)};
  }

  bool has_moves() const { return !moves_.empty(); }

  SearchResult lead(TreeSearch& tree) const {
    if (!proven_) return search(tree);
    // An analyst wants the other lines too.
    if (style_.line_count > 1) {
      search(tree);
    } else {
      report(*proven_, 1);
    }
    control_.stop();
    return result_of(*proven_);
  }

  SearchResult search(TreeSearch& tree) const {
    tree.nodes() = NodeCounter(control_);
    const Variety variety(limits_.mate ? 0 : style_.variety, game_);
    const int line_count = std::max(style_.line_count, variety.line_count());
    IterativeDeepening deepening(tree, moves_,
                                 skill_.is_limited() ? MoveList::kCapacity : line_count);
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
    if (&choice != deepening.lines().data()) report(deepening, &choice);
    return result_of(choice);
  }

  void help(TreeSearch& tree, int thread) const {
    tree.nodes() = NodeCounter(control_);
    tree.set_root({game_.position(), keys_, style_.knowledge});
    // Every other helper runs one ply ahead, so that the threads don't walk in step.
    IterativeDeepening(tree, moves_, 1).run(1 + thread % 2, kDeepestIteration, [this] {
      return !control_.stopped();
    });
    tree.nodes().report();
  }

 private:
  static SearchResult result_of(const RootMove& choice) {
    return {choice.move(), choice.line.size() > 1 ? choice.line[1] : Move{}, choice.score};
  }

  // True if only the depth ended it.
  bool deepen(TreeSearch& tree, IterativeDeepening& deepening, int last_depth,
              bool exhaustive) const {
    tree.set_root({game_.position(), keys_, style_.knowledge, exhaustive,
                   style_.uses_solver && !skill_.is_limited()});
    TimeManager time_manager;
    return deepening.run(1, std::max(last_depth, 1), [&] {
      tree.nodes().report();
      report(deepening);
      const RootMove& best = deepening.lines().front();
      const bool has_mate =
          limits_.mate && is_win(best.score) && moves_to_end(best.score) <= *limits_.mate;
      if (has_mate || tree.is_perfect() || tree.nodes().stopped()) return false;
      if (const std::optional<Milliseconds> target = control_.budget().target) {
        const TimeManager::Iteration iteration{
            best.move(),
            best.score,
            best.depth,
            deepening.move_count() == 1,
            static_cast<double>(best.nodes) / static_cast<double>(tree.nodes().count() + 1),
            1000 * control_.seconds() / static_cast<double>(target->count() + 1)};
        if (time_manager.should_stop(iteration)) control_.finish();
      }
      return !control_.stopped();
    });
  }

  // All lines go together, since a GUI drops the others when it gets a first one. A proven win or
  // else `choice` comes first.
  void report(const IterativeDeepening& deepening, const RootMove* choice = nullptr) const {
    std::optional<RootMove> first = proven_;
    if (first) first->depth = std::max(deepening.lines().front().depth, 1);
    if (!first && choice != nullptr) first = *choice;
    int rank = 0;
    if (first) report(*first, ++rank);
    for (const RootMove& move : deepening.lines()) {
      const bool is_new = move.bound != Bound::kNone && !(first && move.move() == first->move());
      if (is_new && rank < style_.line_count) report(move, ++rank);
    }
  }

  void report(const RootMove& move, int rank) const {
    if (!listener_) return;
    listener_(
        {.depth = move.depth,
         .selective_depth = std::max(move.selective_depth, static_cast<int>(move.line.size())),
         .rank = rank,
         .score = move.score,
         .bound = move.bound,
         .line = move.line,
         .nodes = control_.nodes(),
         .seconds = control_.seconds(),
         .hash_permille = tt_.permille_full(),
         .tablebase_hits = control_.tablebase_hits()});
  }

  const GameRecord& game_;
  const Limits& limits_;
  const PlayingStyle& style_;
  SearchControl& control_;
  const TranspositionTable& tt_;
  const ProgressListener& listener_;
  Skill skill_;
  std::vector<Key> keys_;
  std::vector<Move> moves_;
  std::optional<RootMove> proven_;  // the win that a proof gives
};

}  // namespace

Status Player::prepare(Variant variant, int threads, int hash_megabytes) {
  const SearchNeeds needs = search_needs(variant);
  try {
    std::vector<std::unique_ptr<TreeSearch>> trees(needs.threads ? static_cast<std::size_t>(threads)
                                                                 : 1);
    for (auto& tree : trees) tree = make_tree_search(variant, tt_);
    if (tt_.megabytes() != static_cast<std::size_t>(hash_megabytes)) {
      if (Status resized = tt_.resize(hash_megabytes); !resized) return resized;
    }
    helpers_.resize(trees.size() - 1);
    trees_ = std::move(trees);
    tt_.lend_quarters(needs.quarters_of_hash_for_solver);
    return {};
  } catch (const std::bad_alloc&) {
    return Error{fmt::format("not enough memory for {} threads", threads)};
  }
}

void Player::forget() {
  tt_.clear();
  for (const auto& tree : trees_) tree->forget();
}

SearchResult Player::search(const GameRecord& game, const Limits& limits, const PlayingStyle& style,
                            SearchControl& control, const ProgressListener& listener) {
  const RootSearch root(game, limits, style, control, tt_, listener);
  if (!root.has_moves()) return {.score = score_of(*game.outcome(), game.side_to_move(), 0)};
  tt_.start_search();
  // Helpers would let a limited skill see deeper than it should.
  const std::size_t threads = Skill(style.skill_level).is_limited() ? 1 : trees_.size();
  for (std::size_t thread = 1; thread < threads; ++thread) {
    const auto help = [&, thread] { root.help(*trees_[thread], static_cast<int>(thread)); };
    if (!helpers_[thread - 1].submit(help)) break;  // the search does without
  }
  SearchResult result = root.lead(*trees_[0]);
  for (TaskThread& helper : helpers_) helper.wait();
  result.nodes = control.nodes();
  return result;
}

}  // namespace misere

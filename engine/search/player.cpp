#include "engine/search/player.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <new>

#include "engine/notation/coordinates.hpp"
#include "engine/search/losing/proof_root.hpp"
#include "engine/search/losing/published_moves.hpp"
#include "engine/search/losing/tables_on_demand.hpp"
#include "engine/search/time_manager.hpp"
#include "engine/search/variety.hpp"
#include "engine/tablebase/ranking.hpp"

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
// only through the transposition table and the evaluation cache.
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
        seen_twice_(positions_seen_twice(game)),
        moves_(root_moves(game, limits)),
        tables_(style.knowledge, game.position(), limits, control) {
    if (style.knowledge.proofs && !limits.mate) consult(*style.knowledge.proofs);
  }

  bool has_moves() const { return !moves_.empty(); }

  SearchResult lead(TreeSearch& tree) {
    tree_ = &tree;
    if (proven_.wins.empty()) return search(tree);
    // An analyst wants the other lines too.
    if (style_.line_count > 1) {
      search(tree);
    } else {
      report(proven_.wins.front(), 1);
      tables_.use_spare_time(proven_.wins.front());
    }
    control_.stop();
    return result_of(proven_.wins.front());
  }

  SearchResult search(TreeSearch& tree) {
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

 private:
  SearchRoot search_root() const {
    return {.position = game_.position(),
            .recent_keys = keys_,
            .knowledge = tables_.knowledge(),
            .seen_twice = seen_twice_};
  }

  // Leaves the search only the moves that are worth its time.
  void consult(const ProofBook& proofs) {
    proven_ = ProofRoot::of(proofs, game_, moves_);
    if (style_.plays_on && style_.line_count == 1) withhold_unsafe_promise(proofs);
    // In a proven loss the search looks for the defence that is hardest to beat.
    if (proven_.ceiling) proven_.losses.clear();
    if (!proven_.ceiling && !proven_.open_moves.empty()) moves_ = proven_.open_moves;
    const bool wants_one_move = style_.line_count == 1 && style_.variety == 0 &&
                                !limits_.infinite && limits_.search_moves.empty();
    if (!wants_one_move || !proofs.has_opening_book()) return;
    if (const auto published = published_move(game_)) {
      const Move move = spelt_move(published->move);
      if (std::count(moves_.begin(), moves_.end(), move) > 0) moves_ = {move};
    }
  }

  // The book leaves the end of a win to the search and the tables, which a proof file doesn't.
  void withhold_unsafe_promise(const ProofBook& proofs) {
    if (proven_.wins.empty()) return;
    RootMove& win = proven_.wins.front();
    if (tables_.can_finish_book_win(moves_to_end(win.score))) return;
    const auto next = std::get<LosingPosition>(game_.position()).after(win.move());
    if (!proofs.with(nullptr)->find(next) && !legal_moves(next).empty()) win.score = kLikelyWin;
  }

  // What is known for certain overrides the score by which the search has ranked a move.
  Score true_score(const RootMove& move) const {
    if (tree_->is_proven_draw(move.move())) return kDraw;
    return std::min(move.score, proven_.ceiling.value_or(kInfinite));
  }

  SearchResult result_of(const RootMove& choice) const {
    return {choice.move(), choice.line.size() > 1 ? choice.line[1] : Move{}, true_score(choice)};
  }

  // True if only the depth ended it.
  bool deepen(TreeSearch& tree, IterativeDeepening& deepening, int last_depth, bool exhaustive) {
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
  void report(const IterativeDeepening& deepening, const RootMove* choice = nullptr) const {
    std::vector<Move> reported;
    const auto add = [&](RootMove move, bool is_searched) {
      const auto rank = static_cast<int>(reported.size()) + 1;
      if (rank > style_.line_count || std::count(reported.begin(), reported.end(), move.move()) > 0)
        return;
      if (!is_searched) move.depth = std::max(deepening.lines().front().depth, 1);
      reported.push_back(move.move());
      report(move, rank);
    };
    for (const RootMove& move : proven_.wins) add(move, false);
    if (choice != nullptr) add(*choice, true);
    for (const RootMove& move : deepening.lines()) {
      if (move.bound != Bound::kNone) add(move, true);
    }
    if (reported.size() < moves_.size()) return;
    for (const RootMove& move : proven_.losses) add(move, false);
  }

  void report(const RootMove& move, int rank) const {
    if (!listener_) return;
    listener_(
        {.depth = move.depth,
         .selective_depth = std::max(move.selective_depth, static_cast<int>(move.line.size())),
         .rank = rank,
         .score = true_score(move),
         .bound = true_score(move) == move.score ? move.bound : Bound::kExact,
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
  std::vector<LosingPosition> seen_twice_;
  std::vector<Move> moves_;
  TablesOnDemand tables_;
  ProofRoot proven_;
  const TreeSearch* tree_ = nullptr;  // of the leading thread
};

}  // namespace

Status Player::prepare(Variant variant, int threads, int hash_megabytes) {
  const SearchNeeds needs = search_needs(variant);
  try {
    std::vector<std::unique_ptr<TreeSearch>> trees(needs.threads ? static_cast<std::size_t>(threads)
                                                                 : 1);
    auto cache = std::make_unique<EvaluationCache>(trees.size());
    for (auto& tree : trees) tree = make_tree_search(variant, tt_, *cache);
    if (tt_.megabytes() != static_cast<std::size_t>(hash_megabytes)) {
      if (Status resized = tt_.resize(hash_megabytes); !resized) return resized;
    }
    helpers_.resize(trees.size() - 1);
    trees_ = std::move(trees);
    cache_ = std::move(cache);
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
  RootSearch root(game, limits, style, control, tt_, listener);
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

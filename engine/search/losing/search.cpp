#include "engine/core/random.hpp"
#include "engine/games/losing/movegen.hpp"
#include "engine/nnue/cached_evaluator.hpp"
#include "engine/search/losing/draws.hpp"
#include "engine/search/losing/reductions.hpp"
#include "engine/search/losing/search_stack.hpp"
#include "engine/search/losing/tablebase_root.hpp"
#include "engine/search/tree_search.hpp"

namespace misere {
inline namespace MISERE_PATH {
namespace {

using namespace losing;

// One position's search in progress.
struct Node {
  const LosingPosition& position;
  int ply;
  int depth;
  Score alpha;
  Score beta;
  bool is_cut_node = false;  // it is expected to fail high
};

// A position with a choice of moves, and what is known of it before they are searched.
struct MoveLoop {
  const MoveList& moves;
  MovePicker::Hints hints;
  Score network_score = kDraw;  // these two only without a capture
  Score evaluation = kDraw;
  bool excludes_tt_move = false;
  int extension = 0;       // of the first move
  int node_reduction = 0;  // of every move
  int reduction = 0;       // of each late move, beside its own
};

// A principal-variation search. It has no null-move pruning, because zugzwang is everywhere in this
// game, and it never evaluates a position with a capture to make.
class LosingSearch final : public TreeSearch {
 public:
  LosingSearch(TranspositionTable& tt, EvaluationCache& cache) : tt_(tt), evaluator_(cache) {}

  void forget() override { history_.clear(); }

  void set_root(const SearchRoot& root) override {
    root_ = std::get_if<LosingPosition>(&root.position);
    exhaustive_ = root.exhaustive;
    parameters_ = root.parameters;
    evaluator_.use(*root.nets_and_tables.network, root_->rules());
    draws_.set_root(root.recent_keys);
    stack_ = {};
    // The tablebase doesn't know how long a win takes.
    tablebase_ = exhaustive_ ? nullptr : root.nets_and_tables.tablebase.get();
    tablebase_root_ = tablebase_ != nullptr
                          ? TablebaseRoot::of(*tablebase_, *root_, root.seen_twice)
                          : std::nullopt;
    tablebase_men_ = tablebase_ != nullptr && !tablebase_root_ ? tablebase_->most_men() : 0;
  }

  bool is_proven_draw(Move move) const override {
    return tablebase_root_ && tablebase_root_->is_drawn(move);
  }

  Score search_root_move(Move move, int tried, int depth, Score alpha, Score beta) override {
    if (!tablebase_root_) return search_from_root(move, tried, depth, alpha, beta);
    if (depth > 1) return score_by_tablebase(move, tried, depth, alpha);
    // The first pass has few nodes, and counts none, so no limit ends it before it has the best
    // move.
    nodes_.count_tablebase_hit();
    SearchControl unlimited({}, Milliseconds(0));
    const NodeCounter counted = std::exchange(nodes_, NodeCounter(unlimited));
    const Score score = score_by_tablebase(move, tried, depth, alpha);
    nodes_ = counted;
    return score;
  }

 private:
  Score score_by_tablebase(Move move, int tried, int depth, Score alpha) {
    const auto search = [&](Move own, Score low, Score high) {
      return search_from_root(own, 0, depth, low, high);
    };
    if (const auto score = tablebase_root_->refined(move, tried == 0, alpha, search)) return *score;
    const Score entry = tablebase_root_->score(move);
    if (entry > alpha) pv_.assign(1, tablebase_root_->replies(move));
    return entry;
  }

  Score search_from_root(Move move, int tried, int depth, Score alpha, Score beta) {
    const Node root{*root_, 0, depth * kPly, alpha, beta};
    const Bitboard attacked = Reach(root_->board(), ~root_->side_to_move()).all();
    MoveKind kind = root_->is_offer(move, attacked) ? MoveKind::kOffer : MoveKind::kSafe;
    if (root_->is_capture(move)) kind = MoveKind::kCapture;
    const Candidate candidate{0, 0, move, piece_to_of(*root_, move), kind};
    return search_move<true>(root, candidate, tried, root.depth - kPly,
                             reduction<true>(root, candidate, tried, 0));
  }

  // Near the 50-move limit the clock is a part of the position.
  Key tt_key(const LosingPosition& position) const {
    constexpr int kClockThatMatters = 70;
    const int clock = position.halfmove_clock();
    const Key key = exhaustive_ ? ~position.key() : position.key();
    return clock < kClockThatMatters ? key : key ^ mix(static_cast<std::uint64_t>(clock));
  }

  static Score final_score(const LosingPosition& position, int ply) {
    if (position.board().men(position.side_to_move()) == 0) return win_in(ply);
    return score_of(position.final_outcome(), position.side_to_move(), ply);
  }

  template <bool IsPv>
  bool enter(int ply) {
    if constexpr (IsPv) {
      pv_.clear(ply);
      selective_depth_ = std::max(selective_depth_, ply);
    }
    return nodes_.visit() && ply < kMaxPly;
  }

  template <bool IsPv>
  Score search(Node node) {
    const LosingPosition& position = node.position;
    const int ply = node.ply;
    assert(-kInfinite <= node.alpha && node.alpha < node.beta && node.beta <= kInfinite);
    assert(IsPv || node.alpha + 1 == node.beta);
    // 1. Quiescence at the horizon.
    if (node.depth <= 0)
      return quiesce<IsPv>(position, ply, node.alpha, node.beta, parameters_.quiescence_choices);
    if (!enter<IsPv>(ply)) return kDraw;
    // 2. Mate-distance pruning: nothing here can beat a shorter win that is already known.
    if (win_in(ply) <= node.alpha) return win_in(ply);
    if (loss_in(ply) >= node.beta) return loss_in(ply);

    // 3. Finished games, draws, the tablebase and only captures.
    tt_.prefetch(tt_key(position));
    evaluator_.prefetch(position);
    const LosingMoveGenerator generator(position);
    const bool must_capture = generator.must_capture();
    MoveList moves;
    if (must_capture) generator.add_captures(moves);
    if (!must_capture && !generator.has_quiet_move()) return final_score(position, ply);
    if (draws_.enter(position, ply)) return kDraw;
    if (const std::optional<Score> score = probe_tablebase(position, ply)) return *score;
    stack_[ply].evaluation = stack_[ply - 2].evaluation;
    stack_[ply + 2].killer = {};
    if (must_capture && moves.size() == 1) return follow_only_capture<IsPv>(node, moves[0]);

    // 4. Transposition-table cutoff, and internal iterative reduction.
    const TtEntry entry = tt_.find(tt_key(position), ply);
    assert(belongs_to(entry, position, generator));
    if (!IsPv && has_tt_cutoff(entry, node)) return entry.score;
    if (!entry.move && (IsPv || node.is_cut_node) &&
        node.depth >= parameters_.iterative_reduction_depth && !exhaustive_)
      node.depth -= kPly;

    // 5. Static evaluation and reverse futility pruning, unless a capture is forced.
    MoveLoop loop{moves, {entry.move, stack_[ply].killer, must_capture, 0}};
    if (!must_capture) {
      loop.network_score = entry.bound != Bound::kNone
                               ? entry.evaluation
                               : evaluator_.evaluate(position, generator.reach());
      loop.evaluation = corrected(loop.network_score, position, ply);
      const bool is_improving =
          loop.evaluation > std::exchange(stack_[ply].evaluation, loop.evaluation);
      if (!IsPv && has_reverse_futility_cutoff(node, loop.evaluation, is_improving))
        return node.beta + (loop.evaluation - node.beta) * parameters_.reverse_futility_share / 16;
      generator.add_quiet_moves(moves);
      loop.hints.attacked = Reach(position.board(), ~position.side_to_move()).all();
      loop.node_reduction = node_reduction(parameters_, moves.size(), loop.evaluation);
      loop.reduction = reduction_by_evaluation(parameters_, deficit(node, loop),
                                               loop.evaluation - loop.network_score, is_improving);
    }
    // 6. ProbCut and singular extension.
    if (const std::optional<Score> score = try_shallow_searches<IsPv>(node, loop, entry))
      return *score;
    // 7. The moves.
    return search_moves<IsPv>(node, loop);
  }

  // Correction history and 50-move damping: the network sees neither this game's surprises nor the
  // 50 moves running out.
  Score corrected(Score score, const LosingPosition& position, int ply) {
    score += history_.correction(parameters_, position, stack_[ply - 1].piece_to);
    assert(!is_certain(score) && position.halfmove_clock() < kFiftyMovePlies);
    return score - score * position.halfmove_clock() / kFiftyMovePlies;
  }

  // ProbCut stands in for the null move: a position above beta may show it with less depth. Then
  // the singular extension, or a multi-cut, by a search without the TT move. Here all moves but one
  // often lose.
  template <bool IsPv>
  [[gnu::always_inline]] std::optional<Score> try_shallow_searches(const Node& node, MoveLoop& loop,
                                                                   TtEntry entry) {
    if (exhaustive_) return std::nullopt;
    const bool has_lead = !IsPv && !loop.hints.captures && !is_certain(node.beta);
    if (const int saved =
            has_lead ? depth_saved_by(parameters_, loop.evaluation - node.beta, node.depth) : 0;
        saved > 0) {
      Node shallow = node;
      shallow.depth -= saved;
      const Score score =
          has_tt_cutoff(entry, shallow) ? entry.score : search_moves<false>(shallow, loop);
      if (score >= node.beta || is_certain(score) || nodes_.stopped()) return score;
      entry = tt_.find(tt_key(node.position), node.ply);
      loop.hints.tt_move = entry.move;
    }
    if (!may_be_singular(entry, node)) return std::nullopt;
    const Score bar = entry.score - parameters_.singular_margin_per_ply * node.depth / kPly;
    MoveLoop others = loop;
    others.excludes_tt_move = true;
    const Score second =
        search_moves<false>({node.position, node.ply, node.depth / 2, bar - 1, bar}, others);
    if (second < bar) {
      loop.extension = second < bar - parameters_.double_extension_margin
                           ? parameters_.double_extension
                           : parameters_.singular_extension;
    } else if (!IsPv && second >= node.beta && !is_certain(second)) {
      return second;
    }
    return std::nullopt;
  }

  bool may_be_singular(const TtEntry& entry, const Node& node) const {
    return node.depth >= parameters_.singular_depth && entry.move && entry.is_at_least() &&
           entry.depth >= node.depth - parameters_.singular_entry_shortfall &&
           !is_certain(entry.score);
  }

  // Only right after a capture or pawn move, where the 50-move count is the tablebase's own.
  [[gnu::always_inline]] std::optional<Score> probe_tablebase(const LosingPosition& position,
                                                              int ply) {
    if (tablebase_men_ == 0 || position.halfmove_clock() != 0 ||
        popcount(position.board().occupied()) > tablebase_men_) {
      return std::nullopt;
    }
    const std::optional<int> wdl = tablebase_->wdl(position);
    if (!wdl) return std::nullopt;
    nodes_.count_tablebase_hit();
    if (std::abs(*wdl) != TableValue::kWin) return *wdl;
    return *wdl > 0 ? tablebase_win_in(ply) : -tablebase_win_in(ply);
  }

  // The one-reply extension: there is nothing to choose, so this skips the TT and costs no depth.
  template <bool IsPv>
  Score follow_only_capture(const Node& node, Move move) {
    stack_.note_move(node.ply, {}, piece_to_of(node.position, move), MoveKind::kCapture);
    const Score score = -search<IsPv>({node.position.after(move), node.ply + 1, node.depth,
                                       -node.beta, -node.alpha, !IsPv && !node.is_cut_node});
    if constexpr (IsPv) pv_.extend(node.ply, move);
    return score;
  }

  bool belongs_to(const TtEntry& entry, const LosingPosition& position,
                  const LosingMoveGenerator& generator) {
    if (entry.bound == Bound::kNone || !is_sampled(position.key())) return true;
    if (entry.move && position.is_capture(entry.move) != generator.must_capture()) return false;
    return generator.must_capture() ||
           entry.evaluation == evaluator_.evaluate(position, generator.reach());
  }

  bool has_tt_cutoff(const TtEntry& entry, const Node& node) const {
    if (!entry.cuts_off(node.alpha, node.beta)) return false;
    if (!is_decided(entry.score)) return entry.depth >= node.depth - parameters_.tt_entry_shortfall;
    // A forced result needs no more depth, but it may have been found with more moves in hand.
    const bool is_proof = is_win(entry.score) == (entry.score >= node.beta);
    const int clock_at_end = node.position.halfmove_clock() + plies_to_end(entry.score) - node.ply;
    return (is_proof || entry.depth >= node.depth) && clock_at_end <= kFiftyMovePlies;
  }

  bool has_reverse_futility_cutoff(const Node& node, Score evaluation, bool is_improving) const {
    evaluation += is_improving ? parameters_.improving_margin : -parameters_.improving_margin;
    return node.depth <= parameters_.reverse_futility_depth && !exhaustive_ &&
           !is_certain(node.beta) &&
           evaluation - parameters_.reverse_futility_margin -
                   parameters_.reverse_futility_margin_per_ply * node.depth / kPly >=
               node.beta;
  }

  template <bool IsPv>
  Score search_moves(Node node, const MoveLoop& loop) {
    const Color us = node.position.side_to_move();
    MovePicker picker(node.position, loop.moves, loop.hints, history_, stack_.context(us, node.ply),
                      parameters_);
    if (loop.excludes_tt_move) picker.next();
    const bool may_prune = !loop.hints.captures && !exhaustive_;
    const Score first_alpha = node.alpha;
    Score best = -kInfinite;
    Move best_move{};
    int tried = 0;
    int extension = loop.extension;
    while (const Candidate* candidate = picker.next()) {
      const int cost = exhaustive_ ? kPly
                                   : depth_cost(parameters_, candidate->kind, tried,
                                                stack_.follows_capture(node.ply)) +
                                         loop.node_reduction - std::exchange(extension, 0);
      const Score score =
          search_move<IsPv>(node, *candidate, tried, node.depth - std::max(cost, 1),
                            reduction<IsPv>(node, *candidate, tried, loop.reduction));
      ++tried;
      if (nodes_.stopped()) return kDraw;
      assert(-kInfinite < score && score < kInfinite);
      if (!loop.hints.captures)
        history_.note_gain(us, candidate->move, candidate->kind, score - loop.evaluation);
      best = std::max(best, score);
      if (score > node.alpha) {
        best_move = candidate->move;
        if constexpr (IsPv) pv_.extend(node.ply, best_move);
        if (score >= node.beta) break;
        node.alpha = score;
      }
      // A loss is only ever claimed after every move has been tried.
      if (may_prune && !is_certain_loss(best)) prune_late_moves<IsPv>(picker, node, loop, tried);
    }
    if (best >= node.beta) {
      if (!loop.hints.captures) stack_[node.ply].killer = best_move;
      best = damped_fail_high(parameters_, best, node.beta, node.depth);
    }
    if (!loop.excludes_tt_move) {
      if (!best_move && may_prune && tried < loop.moves.size())
        best = damped_fail_low(parameters_, best, first_alpha, loop.evaluation);
      store_result(node, loop, picker,
                   {best_move, best, loop.network_score, node.depth,
                    bound_of(best, first_alpha, node.beta)});
    }
    return best;
  }

  // Offers are spared for longer, since they force the reply.
  template <bool IsPv>
  [[gnu::always_inline]] void prune_late_moves(MovePicker& picker, const Node& node,
                                               const MoveLoop& loop, int tried) const {
    const int limit = late_move_limit(parameters_, node.depth, deficit(node, loop)) +
                      (IsPv ? parameters_.pv_pruning_delay : 0);
    if (log_16ths(tried) >= limit + parameters_.offer_pruning_delay) {
      picker.drop_all_moves();
    } else if (log_16ths(tried) >= limit) {
      picker.drop_safe_moves();
    }
  }

  static Score deficit(const Node& node, const MoveLoop& loop) {
    return is_certain(node.alpha) ? 0 : node.alpha - loop.evaluation;
  }

  [[gnu::always_inline]] void store_result(const Node& node, const MoveLoop& loop,
                                           const MovePicker& picker, const TtEntry& found) {
    assert(!is_loss(found.score) || found.bound == Bound::kLower ||
           picker.end() - picker.begin() == loop.moves.size());
    if (found.bound == Bound::kLower) update_histories(node, picker, found.move);
    if (found.bound == Bound::kUpper) reward_last_move(node);
    const Score error = found.score - loop.evaluation;
    if (!loop.hints.captures && (error > 0 ? found.is_at_least() : found.is_at_most()))
      history_.note_error(parameters_, node.position, stack_[node.ply - 1].piece_to, error,
                          node.depth);
    tt_.store(tt_key(node.position), node.ply, found);
  }

  template <bool IsPv>
  int reduction(const Node& node, const Candidate& candidate, int tried, int amount) const {
    if (tried == 0 || node.depth < 2 * kPly || exhaustive_) return 0;
    const int decrease =
        node.ply == 0 ? parameters_.root_reduction_decrease : parameters_.pv_reduction_decrease;
    if (node.is_cut_node) amount += parameters_.cut_node_reduction;
    return amount +
           late_move_reduction(parameters_, node.depth, candidate, tried,
                               stack_.follows_capture(node.ply)) -
           (IsPv ? decrease : 0);
  }

  // A later move gets a zero window, and at first a late-move reduction. If it beats alpha, it is
  // searched again, unless the reduction was slight.
  template <bool IsPv>
  Score search_move(const Node& node, const Candidate& candidate, int tried, int depth,
                    int reduced_by) {
    assert((candidate.kind == MoveKind::kCapture) == node.position.is_capture(candidate.move));
    const LosingPosition child = node.position.after(candidate.move);
    evaluator_.prefetch(child);
    if (depth > 0) tt_.prefetch(tt_key(child));
    const int ply = node.ply + 1;
    stack_.note_move(node.ply, candidate.move, candidate.piece_to, candidate.kind);
    const auto scout = [&](int scout_depth, bool is_cut_node) {
      return -search<false>({child, ply, scout_depth, -node.alpha - 1, -node.alpha, is_cut_node});
    };
    if (!IsPv || tried > 0) {
      const int reduced = std::max(depth - reduced_by, 1);
      if (reduced < depth) {
        const Score score = scout(reduced, true);
        if (score <= node.alpha) return score;
        if (!IsPv && depth - reduced <= parameters_.trusted_reduction) return score;
        if (!is_certain(score)) depth += research_change(parameters_, score - node.alpha);
      }
      if (const Score score = scout(depth, !node.is_cut_node); !IsPv || score <= node.alpha)
        return score;
    }
    return -search<true>({child, ply, depth, -node.beta, -node.alpha});
  }

  void update_histories(const Node& node, const MovePicker& picker, Move best) {
    const int bonus = history_bonus(parameters_, node.depth);
    const History::Context where = stack_.context(node.position.side_to_move(), node.ply);
    for (const Candidate& tried : picker) {
      history_.reward(
          where, tried.move, tried.piece_to, tried.kind,
          tried.move == best ? bonus : -history_penalty(parameters_, bonus, tried.kind));
    }
  }

  // This node has failed low, so the move that led here was good.
  void reward_last_move(const Node& node) {
    const SearchStack::Entry& last = stack_[node.ply - 1];
    if (!last.choice) return;
    history_.reward(stack_.context(~node.position.side_to_move(), node.ply - 1), last.choice,
                    last.piece_to, last.kind,
                    history_bonus(parameters_, node.depth) * parameters_.fail_low_bonus / 16);
  }

  // Quiescence plays out the forced captures. There is no stand pat, since they can't be declined.
  // `choices` is how many more alternatives this line may branch into.
  template <bool IsPv>
  Score quiesce(const LosingPosition& position, int ply, Score alpha, Score beta, int choices) {
    assert(-kInfinite <= alpha && alpha < beta && beta <= kInfinite);
    evaluator_.prefetch(position);
    if (!enter<IsPv>(ply)) return kDraw;
    const LosingMoveGenerator generator(position);
    if (!generator.must_capture()) return evaluate(position, generator, ply);
    if (position.halfmove_clock() >= kFiftyMovePlies) return kDraw;
    if (const std::optional<Score> score = probe_tablebase(position, ply)) return *score;

    MoveList moves;
    generator.add_captures(moves);
    Score best = -kInfinite;
    if (moves.size() > 1 && choices <= 0) {
      // A crowded board has too many orders of capture to try. One line proves no loss.
      moves.keep_before(moves.begin() + 1);
      best = -Evaluator::kLargestEvaluation;
    }
    choices -= moves.size() - 1;
    for (const Move move : moves) {
      stack_[ply].piece_to = piece_to_of(position, move);
      const Score score = -quiesce<IsPv>(position.after(move), ply + 1, -beta, -alpha, choices);
      best = std::max(best, score);
      if (score > alpha) {
        if constexpr (IsPv) pv_.extend(ply, move);
        if (score >= beta) break;
        alpha = score;
      }
    }
    return best;
  }

  Score evaluate(const LosingPosition& position, const LosingMoveGenerator& generator, int ply) {
    if (!generator.has_quiet_move()) return final_score(position, ply);
    if (draws_.enter(position, ply)) return kDraw;
    if (const std::optional<Score> score = probe_tablebase(position, ply)) return *score;
    return corrected(evaluator_.evaluate(position, generator.reach()), position, ply);
  }

  TranspositionTable& tt_;
  const LosingPosition* root_ = nullptr;
  bool exhaustive_ = false;
  Parameters parameters_;
  const Tablebase* tablebase_ = nullptr;
  std::optional<TablebaseRoot> tablebase_root_;
  int tablebase_men_ = 0;  // the most in a position that is looked up
  CachedEvaluator evaluator_;
  DrawDetector draws_;
  SearchStack stack_;
  History history_;
};

}  // namespace
}  // namespace MISERE_PATH

template <CpuPath Path>
std::unique_ptr<TreeSearch> make_losing_search(TranspositionTable& tt, EvaluationCache& cache) {
  return std::make_unique<LosingSearch>(tt, cache);
}

template std::unique_ptr<TreeSearch> make_losing_search<kThisPath>(TranspositionTable&,
                                                                   EvaluationCache&);

}  // namespace misere

#include "engine/search/losing/search.hpp"

#include "engine/core/random.hpp"
#include "engine/eval/network/judge.hpp"
#include "engine/games/losing/movegen.hpp"
#include "engine/search/losing/depth.hpp"
#include "engine/search/losing/draws.hpp"
#include "engine/search/losing/table_root.hpp"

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
};

// A position with a choice of moves, and what is known of it before they are searched.
struct Choice {
  const MoveList& moves;
  MoveOrder::Hints hints;
  Score network_score = kDraw;  // these two only without a capture
  Score evaluation = kDraw;
  bool skips_table_move = false;
  int refund = 0;  // of the first move's cost in depth
};

// A principal-variation search. Zugzwang is everywhere in this game, so there is no null move,
// and a position with a capture to make is never judged by its looks.
class LosingSearch final : public TreeSearch {
 public:
  explicit LosingSearch(TranspositionTable& table) : table_(table) {}

  void forget() override { history_.clear(); }

  void set_root(const SearchRoot& root) override {
    root_ = std::get_if<LosingPosition>(&root.position);
    exhaustive_ = root.exhaustive;
    judge_.use(*root.knowledge.network, root_->rules());
    draws_.set_root(root.recent_keys);
    // The tables don't know how long a win takes.
    tables_ = exhaustive_ ? nullptr : root.knowledge.tables.get();
    table_root_ =
        tables_ != nullptr ? TableRoot::of(*tables_, *root_, root.recent_keys) : std::nullopt;
    table_men_ = tables_ != nullptr && !table_root_ ? tables_->most_men() : 0;
  }

  Score search_root_move(Move move, int tried, int depth, Score alpha, Score beta) override {
    return table_root_ ? score_by_tables(move, depth, alpha)
                       : search_from_root(move, tried, depth, alpha, beta);
  }

 private:
  // The tables decide, and the search only chooses among equals: a win whose end is in sight, or
  // the draw in which the opponent is likeliest to go wrong.
  Score score_by_tables(Move move, int depth, Score alpha) {
    constexpr Score kLargestDrawnScore = 4;
    // The first pass visits no node, so that no limit can end it before it has the best move.
    const bool may_search = depth > 1;
    if (!may_search) nodes_.count_table_hit();
    const Score known = table_root_->score(move);
    if (may_search && known == kDraw && alpha < kLargestDrawnScore) {
      const Score score = search_from_root(move, 0, depth, -kInfinite, kInfinite);
      return std::clamp(score / 64, -kLargestDrawnScore, kLargestDrawnScore);
    }
    if (may_search && is_certain_win(known) && table_root_->may_look_for_quicker_win()) {
      const Score floor = std::max(alpha, kProvenWin);
      if (const Score score = search_from_root(move, 0, depth, floor, kInfinite); score > floor)
        return score;
    }
    if (known > alpha) lines_.assign(1, table_root_->replies(move));
    return known;
  }

  Score search_from_root(Move move, int tried, int depth, Score alpha, Score beta) {
    const Node root{*root_, 0, depth * kPly, alpha, beta};
    const Bitboard attacked = Reach(root_->board(), ~root_->side_to_move()).all();
    MoveKind kind = contains(attacked, move.to()) ? MoveKind::kOffer : MoveKind::kSafe;
    if (root_->is_capture(move)) kind = MoveKind::kCapture;
    const Candidate candidate{0, 0, move, arrival_of(*root_, move), kind};
    return search_move<true>(root, candidate, tried, root.depth - kPly);
  }

  Arrival& arrival(int ply) { return arrivals_[ply + 2]; }

  History::Context context(const LosingPosition& position, int ply) {
    return {position.side_to_move(), arrival(ply - 1), arrival(ply - 2)};
  }

  // Near the 50-move limit the clock is a part of the position.
  Key table_key(const LosingPosition& position) const {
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
      lines_.clear(ply);
      deepest_ply_ = std::max(deepest_ply_, ply);
    }
    return nodes_.visit() && ply < kMaxPly;
  }

  template <bool IsPv>
  Score search(Node node) {
    const LosingPosition& position = node.position;
    const int ply = node.ply;
    if (node.depth <= 0)
      return quiesce<IsPv>(position, ply, node.alpha, node.beta, kHorizonChoices);
    if (!enter<IsPv>(ply)) return kDraw;
    // Nothing here can beat a shorter win that is already known.
    if (win_in(ply) <= node.alpha) return win_in(ply);
    if (loss_in(ply) >= node.beta) return loss_in(ply);

    table_.prefetch(table_key(position));
    judge_.prefetch(position);
    const LosingMoveGenerator generator(position);
    const bool must_capture = generator.must_capture();
    MoveList moves;
    must_capture ? generator.add_captures(moves) : generator.add_quiet_moves(moves);
    if (moves.empty()) return final_score(position, ply);
    if (draws_.enter(position, ply)) return kDraw;
    if (const std::optional<Score> score = probe_tables(position, ply)) return *score;
    if (must_capture && moves.size() == 1) return follow_only_capture<IsPv>(node, moves[0]);

    const TableEntry known = table_.find(table_key(position), ply);
    if (!IsPv && settles(known, node)) return known.score;

    Choice choice{moves, {known.move, must_capture, 0}};
    if (!must_capture) {
      choice.network_score = known.bound != Bound::kNone
                                 ? known.evaluation
                                 : judge_.evaluate(position, generator.reach());
      choice.evaluation = corrected(choice.network_score, position, ply);
      if (!IsPv && is_far_above_beta(node, choice.evaluation))
        return (choice.evaluation + node.beta) / 2;
      choice.hints.attacked = Reach(position.board(), ~position.side_to_move()).all();
    }
    if (const std::optional<Score> score = try_shallow_searches<IsPv>(node, choice, known))
      return *score;
    return search_moves<IsPv>(node, choice);
  }

  // The network sees neither this game's surprises nor the 50 moves running out.
  Score corrected(Score score, const LosingPosition& position, int ply) {
    score += history_.correction(position.side_to_move(), arrival(ply - 1));
    return score - score * position.halfmove_clock() / kFiftyMovePlies;
  }

  // They may settle the position, or show that the table's move stands alone and deserves depth.
  template <bool IsPv>
  [[gnu::always_inline]] std::optional<Score> try_shallow_searches(const Node& node, Choice& choice,
                                                                   TableEntry known) {
    if (exhaustive_) return std::nullopt;
    const bool has_lead = !IsPv && !choice.hints.captures && !is_certain(node.beta);
    if (const int saved = has_lead ? depth_saved_by(choice.evaluation - node.beta, node.depth) : 0;
        saved > 0) {
      const Node shallow{node.position, node.ply, node.depth - saved, node.alpha, node.beta};
      const Score score =
          settles(known, shallow) ? known.score : search_moves<false>(shallow, choice);
      if (score >= node.beta || is_certain(score) || nodes_.stopped()) return score;
      known = table_.find(table_key(node.position), node.ply);
      choice.hints.table_move = known.move;
    }
    if (!may_be_singular(known, node)) return std::nullopt;
    const Score bar = known.score - kSingularMarginPerPly * node.depth / kPly;
    Choice others = choice;
    others.skips_table_move = true;
    const Score second =
        search_moves<false>({node.position, node.ply, node.depth / 2, bar - 1, bar}, others);
    if (second < bar) {
      choice.refund = second < bar - kOnlyMoveMargin ? kOnlyMoveRefund : kSingularRefund;
    } else if (!IsPv && second >= node.beta && !is_certain(second)) {
      return second;
    }
    return std::nullopt;
  }

  static bool may_be_singular(const TableEntry& known, const Node& node) {
    return node.depth >= kSingularDepth && known.move && known.is_at_least() &&
           known.depth >= node.depth - kSingularEntryShortfall && !is_certain(known.score);
  }

  // Only right after a capture or pawn move, where the 50-move count is the tables' own.
  [[gnu::always_inline]] std::optional<Score> probe_tables(const LosingPosition& position,
                                                           int ply) {
    if (table_men_ == 0 || position.halfmove_clock() != 0 ||
        popcount(position.board().occupied()) > table_men_) {
      return std::nullopt;
    }
    const std::optional<int> wdl = tables_->wdl(position);
    if (!wdl) return std::nullopt;
    nodes_.count_table_hit();
    if (std::abs(*wdl) != TableValue::kWin) return *wdl;
    return *wdl > 0 ? table_win_in(ply) : -table_win_in(ply);
  }

  // There is nothing to choose, so this skips the table and costs no depth.
  template <bool IsPv>
  Score follow_only_capture(const Node& node, Move move) {
    arrival(node.ply) = arrival_of(node.position, move);
    const Score score = -search<IsPv>(
        {node.position.after(move), node.ply + 1, node.depth, -node.beta, -node.alpha});
    if constexpr (IsPv) lines_.extend(node.ply, move);
    return score;
  }

  bool settles(const TableEntry& known, const Node& node) const {
    if (!known.settles(node.alpha, node.beta)) return false;
    if (!is_decided(known.score)) return known.depth >= node.depth;
    // A forced result needs no more depth, but it may have been found with more moves in hand.
    const bool is_proof = is_win(known.score) == (known.score >= node.beta);
    const int clock_at_end = node.position.halfmove_clock() + plies_to_end(known.score) - node.ply;
    return (is_proof || known.depth >= node.depth) && clock_at_end <= kFiftyMovePlies;
  }

  bool is_far_above_beta(const Node& node, Score evaluation) const {
    return node.depth <= kStaticCutDepth && !exhaustive_ && !is_certain(node.beta) &&
           evaluation - kStaticCutBase - kStaticCutPerPly * node.depth / kPly >= node.beta;
  }

  template <bool IsPv>
  Score search_moves(Node node, const Choice& choice) {
    const Color us = node.position.side_to_move();
    MoveOrder order(node.position, choice.moves, choice.hints, history_,
                    context(node.position, node.ply));
    if (choice.skips_table_move) order.next();
    const int enough = IsPv || exhaustive_ ? MoveList::kCapacity : moves_worth_trying(node.depth);
    const Score first_alpha = node.alpha;
    Score best = -kInfinite;
    Move best_move{};
    int tried = 0;
    int refund = choice.refund;
    while (const Candidate* candidate = order.next()) {
      const int cost = exhaustive_ ? kPly : depth_cost(candidate->kind) - std::exchange(refund, 0);
      const Score score =
          search_move<IsPv>(node, *candidate, tried++, node.depth - std::max(cost, 1));
      if (nodes_.stopped()) return kDraw;
      if (!choice.hints.captures)
        history_.note_gain(us, candidate->move, candidate->kind, score - choice.evaluation);
      best = std::max(best, score);
      if (score > node.alpha) {
        best_move = candidate->move;
        if constexpr (IsPv) lines_.extend(node.ply, best_move);
        if (score >= node.beta) break;
        node.alpha = score;
      }
      // A loss is only ever claimed after every move has been tried.
      if (tried >= enough && !is_certain_loss(best)) order.drop_safe_moves();
    }
    if (!choice.skips_table_move) {
      remember(node, choice, order,
               {best_move, best, choice.network_score, node.depth,
                bound_of(best, first_alpha, node.beta)});
    }
    return best;
  }

  [[gnu::always_inline]] void remember(const Node& node, const Choice& choice,
                                       const MoveOrder& order, const TableEntry& found) {
    if (found.bound == Bound::kLower) learn_from_cutoff(node, order, found.move);
    const Score error = found.score - choice.evaluation;
    if (!choice.hints.captures && (error > 0 ? found.is_at_least() : found.is_at_most()))
      history_.note_error(node.position.side_to_move(), arrival(node.ply - 1), error, node.depth);
    table_.store(table_key(node.position), node.ply, found);
  }

  template <bool IsPv>
  int reduction(const Node& node, const Candidate& candidate, int tried) const {
    if (tried == 0 || node.depth < 2 * kPly || exhaustive_) return 0;
    const int pv_refund = node.ply == 0 ? kRootReductionRefund : kPvReductionRefund;
    return late_move_reduction(node.depth, candidate, tried) - (IsPv ? pv_refund : 0);
  }

  // Later moves only have to show that they are no better, and at first with less depth.
  template <bool IsPv>
  Score search_move(const Node& node, const Candidate& candidate, int tried, int depth) {
    const LosingPosition child = node.position.after(candidate.move);
    judge_.prefetch(child);
    if (depth > 0) table_.prefetch(table_key(child));
    const int ply = node.ply + 1;
    arrival(node.ply) = candidate.arrival;
    const auto scout = [&](int scout_depth) {
      return -search<false>({child, ply, scout_depth, -node.alpha - 1, -node.alpha});
    };
    if (!IsPv || tried > 0) {
      const int reduced = std::max(depth - reduction<IsPv>(node, candidate, tried), 1);
      if (reduced < depth) {
        const Score score = scout(reduced);
        if (score <= node.alpha) return score;
        if (!is_certain(score)) depth += second_search_change(score - node.alpha);
      }
      if (const Score score = scout(depth); !IsPv || score <= node.alpha) return score;
    }
    return -search<true>({child, ply, depth, -node.beta, -node.alpha});
  }

  void learn_from_cutoff(const Node& node, const MoveOrder& order, Move best) {
    const int bonus = std::min(kHistoryBonusPerPly * node.depth / kPly, kLargestHistoryBonus);
    const History::Context where = context(node.position, node.ply);
    for (const Candidate& tried : order) {
      history_.reward(where, tried.move, tried.arrival, tried.kind,
                      tried.move == best ? bonus : -bonus);
    }
  }

  // Plays out the forced captures. The side to move can't stand on its evaluation while it has one.
  // `choices` is how many more alternatives this line may branch into.
  template <bool IsPv>
  Score quiesce(const LosingPosition& position, int ply, Score alpha, Score beta, int choices) {
    judge_.prefetch(position);
    if (!enter<IsPv>(ply)) return kDraw;
    const LosingMoveGenerator generator(position);
    if (!generator.must_capture()) return evaluate(position, generator, ply);
    if (position.halfmove_clock() >= kFiftyMovePlies) return kDraw;
    if (const std::optional<Score> score = probe_tables(position, ply)) return *score;

    MoveList moves;
    generator.add_captures(moves);
    Score best = -kInfinite;
    if (moves.size() > 1 && choices <= 0) {
      // A crowded board has too many orders of capture to try. One line proves no loss.
      moves.keep_first();
      best = -Evaluator::kLargestEvaluation;
    }
    choices -= moves.size() - 1;
    for (const Move move : moves) {
      arrival(ply) = arrival_of(position, move);
      const Score score = -quiesce<IsPv>(position.after(move), ply + 1, -beta, -alpha, choices);
      best = std::max(best, score);
      if (score > alpha) {
        if constexpr (IsPv) lines_.extend(ply, move);
        if (score >= beta) break;
        alpha = score;
      }
    }
    return best;
  }

  Score evaluate(const LosingPosition& position, const LosingMoveGenerator& generator, int ply) {
    if (!generator.has_quiet_move()) return final_score(position, ply);
    if (draws_.enter(position, ply)) return kDraw;
    if (const std::optional<Score> score = probe_tables(position, ply)) return *score;
    return corrected(judge_.evaluate(position, generator.reach()), position, ply);
  }

  TranspositionTable& table_;
  const LosingPosition* root_ = nullptr;
  bool exhaustive_ = false;
  const Tablebase* tables_ = nullptr;
  std::optional<TableRoot> table_root_;
  int table_men_ = 0;  // the most in a position that is looked up
  Judge judge_;
  DrawDetector draws_;
  std::array<Arrival, kMaxPly + 2> arrivals_{};  // along the path, from two plies before the root
  History history_;
};

}  // namespace
}  // namespace MISERE_PATH

template <CpuPath Path>
std::unique_ptr<TreeSearch> make_losing_search(TranspositionTable& table) {
  return std::make_unique<LosingSearch>(table);
}

template std::unique_ptr<TreeSearch> make_losing_search<kThisPath>(TranspositionTable&);

}  // namespace misere

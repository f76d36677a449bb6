#include "engine/search/losing/search.hpp"

#include <bit>

#include "engine/core/random.hpp"
#include "engine/search/losing/draws.hpp"
#include "engine/search/losing/move_order.hpp"

namespace misere {
inline namespace MISERE_PATH {
namespace {

using namespace losing;  // NOLINT(google-build-using-namespace): this search's own constants

constexpr Score kNoEvaluation = -kInfinite;

// Sixteen times the binary logarithm, near enough, and the same on every platform.
constexpr int log_16ths(int number) {
  const int whole = std::bit_width(static_cast<unsigned>(number) | 1U) - 1;
  return 16 * whole + (((number << 4) >> whole) & 15);
}

// One position's search in progress.
struct Node {
  const LosingPosition& position;
  int ply;
  int depth;
  Score alpha;
  Score beta;
  bool expects_cutoff = false;
  Move excluded{};  // set while testing whether any other move is as good
  Score evaluation = kNoEvaluation;
};

// What the search may still try past its horizon.
struct Horizon {
  int offers = kHorizonOffers;
  int captures = kHorizonCaptures;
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
    draws_.set_root(root.recent_keys);
    frames_.fill({});
  }

  Score search_root_move(Move move, int tried, int depth, Score alpha, Score beta) override {
    const Node root{*root_, 0, depth * kPly, alpha, beta};
    const Bitboard attacked = Reach(root_->board(), ~root_->side_to_move()).all();
    MoveKind kind = contains(attacked, move.to()) ? MoveKind::kOffer : MoveKind::kSafe;
    if (root_->is_capture(move)) kind = MoveKind::kCapture;
    const Candidate candidate{0, 0, move, arrival_of(*root_, move), kind};
    return search_move<true>(root, candidate, tried, root.depth - kPly);
  }

 private:
  struct Frame {
    Arrival arrival = 0;  // of the move being searched
    Move killer{};
    Score evaluation = kNoEvaluation;
  };

  Frame& frame(int ply) { return frames_[ply + 2]; }

  History::Context context(const LosingPosition& position, int ply) {
    return {position.side_to_move(), frame(ply - 1).arrival, frame(ply - 2).arrival};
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
    if (node.depth <= 0) return quiesce<IsPv>(position, ply, node.alpha, node.beta, {});
    if (!enter<IsPv>(ply)) return kDraw;
    // Nothing here can beat a shorter win that is already known.
    if (win_in(ply) <= node.alpha) return win_in(ply);
    if (loss_in(ply) >= node.beta) return loss_in(ply);

    table_.prefetch(table_key(position));
    const LosingMoveGenerator generator(position);
    const bool must_capture = generator.must_capture();
    MoveList moves;
    must_capture ? generator.add_captures(moves) : generator.add_quiet_moves(moves);
    if (moves.empty()) return final_score(position, ply);
    if (draws_.enter(position, ply)) return kDraw;
    frame(ply).evaluation = kNoEvaluation;
    if (must_capture && moves.size() == 1) return follow_only_capture<IsPv>(node, moves[0]);

    const TableEntry known = table_.find(table_key(position), ply);
    if (!IsPv && !node.excluded && settles(known, node)) return known.score;
    if (!known.move && node.depth >= 4 * kPly && !exhaustive_) node.depth -= kNoTableMoveReduction;

    MoveOrder::Hints hints{known.move, frame(ply).killer};
    if (!must_capture) {
      const QuietPosition quiet(position, generator.reach());
      node.evaluation = known.bound != Bound::kNone ? known.evaluation : quiet.evaluate();
      frame(ply).evaluation = node.evaluation;
      if (!IsPv && is_far_above_beta(node)) return (node.evaluation + node.beta) / 2;
      hints.attacked = quiet.waiter().reach.all();
      hints.attacked_twice = quiet.waiter().attacked_twice;
    }
    MoveOrder order(position, moves, must_capture, hints, history_, context(position, ply));
    return search_moves<IsPv>(node, order, known, moves.size());
  }

  // There is nothing to choose, so this skips the table and costs next to no depth.
  template <bool IsPv>
  Score follow_only_capture(const Node& node, Move move) {
    frame(node.ply).arrival = arrival_of(node.position, move);
    const Score score =
        -search<IsPv>({node.position.after(move), node.ply + 1, node.depth - kOnlyCaptureCost,
                       -node.beta, -node.alpha, !IsPv && !node.expects_cutoff});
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

  bool is_far_above_beta(const Node& node) const {
    return node.depth <= kStaticCutDepth && !exhaustive_ && !node.excluded &&
           !is_decided(node.beta) &&
           node.evaluation - kStaticCutBase - kStaticCutPerPly * node.depth / kPly >= node.beta;
  }

  bool safe_moves_are_futile(const Node& node, int tried) const {
    if (exhaustive_) return false;
    if (tried >= kLateMoveBase + kLateMoveGrowth * node.depth * node.depth / (16 * kPly * kPly)) {
      return true;
    }
    return node.depth <= kFutilityDepth &&
           node.evaluation + kFutilityBase + kFutilityPerPly * node.depth / kPly <= node.alpha;
  }

  template <bool IsPv>
  Score search_moves(Node& node, MoveOrder& order, const TableEntry& known, int move_count) {
    const Score first_alpha = node.alpha;
    frame(node.ply + 2).killer = {};
    Score best = -kInfinite;
    const Candidate* best_candidate = nullptr;
    int tried = 0;
    while (const Candidate* candidate = order.next()) {
      if (candidate->move == node.excluded) continue;
      int depth = node.depth - cost(candidate->kind, move_count);
      if (candidate->move == known.move && is_singular(node, known)) depth += kSingularExtension;
      const Score score = search_move<IsPv>(node, *candidate, tried++, depth);
      if (nodes_.stopped()) return kDraw;
      best = std::max(best, score);
      if (score > node.alpha) {
        best_candidate = candidate;
        if constexpr (IsPv) lines_.extend(node.ply, candidate->move);
        if (score >= node.beta) break;
        node.alpha = score;
      }
      // A loss is only ever claimed after every move has been tried.
      if (!IsPv && candidate->kind != MoveKind::kCapture && !is_loss(best) &&
          safe_moves_are_futile(node, tried)) {
        order.keep_only_offers();
      }
    }
    if (node.excluded) return best;
    if (best >= node.beta) learn_from_cutoff(node, order, *best_candidate);
    table_.store(table_key(node.position), node.ply,
                 {best_candidate != nullptr ? best_candidate->move : Move{}, best, node.evaluation,
                  node.depth, bound_of(best, first_alpha, node.beta)});
    return best;
  }

  static int cost(MoveKind kind, int move_count) {
    if (kind == MoveKind::kCapture) return kCaptureCost;
    const int full = kind == MoveKind::kOffer ? kOfferCost : kPly;
    return move_count <= kFewMoves ? std::max(full - kFewMovesRefund, 1) : full;
  }

  bool is_singular(const Node& node, const TableEntry& known) {
    if (node.depth < kSingularDepth || node.excluded || !known.is_at_least() ||
        is_decided(known.score) || known.depth < node.depth - 3 * kPly || node.ply > kMaxPly / 4) {
      return false;
    }
    const Score bar = known.score - kSingularMargin * node.depth / kPly;
    return search<false>({node.position, node.ply, node.depth / 2, bar - 1, bar,
                          node.expects_cutoff, known.move}) < bar;
  }

  template <bool IsPv>
  int reduction(const Node& node, const Candidate& candidate, int tried) {
    if (node.depth < 2 * kPly || exhaustive_) return 0;
    int amount = kReductionBase +
                 kReductionGrowth * log_16ths(node.depth / kPly) * log_16ths(tried + 1) / 8192;
    amount -= kHistoryReduction * candidate.history / History::kLargest;
    if (candidate.kind == MoveKind::kOffer) amount -= kOfferReductionRefund;
    if (candidate.kind == MoveKind::kCapture) amount -= kCaptureReductionRefund;
    if (IsPv) amount -= kPvReductionRefund;
    if (node.expects_cutoff) amount += kCutNodeReduction;
    if (node.evaluation < frame(node.ply - 2).evaluation) amount += kNotImprovingReduction;
    return std::max(amount, 0);
  }

  // Later moves only have to show that they are no better, and at first with less depth.
  template <bool IsPv>
  Score search_move(const Node& node, const Candidate& candidate, int tried, int depth) {
    const LosingPosition child = node.position.after(candidate.move);
    const int ply = node.ply + 1;
    frame(node.ply).arrival = candidate.arrival;
    const auto scout = [&](int scout_depth, bool expects_cutoff) {
      return -search<false>(
          {child, ply, scout_depth, -node.alpha - 1, -node.alpha, expects_cutoff});
    };
    if (!IsPv || tried > 0) {
      const int reduced =
          tried > 0 ? std::max(depth - reduction<IsPv>(node, candidate, tried), 1) : depth;
      if (reduced < depth) {
        if (const Score score = scout(reduced, true); score <= node.alpha) return score;
      }
      const Score score = scout(depth, !node.expects_cutoff);
      if (!IsPv || score <= node.alpha) return score;
    }
    return -search<true>({child, ply, depth, -node.beta, -node.alpha});
  }

  void learn_from_cutoff(const Node& node, const MoveOrder& order, const Candidate& best) {
    if (best.kind != MoveKind::kCapture) frame(node.ply).killer = best.move;
    const int bonus = std::min(kHistoryBonusPerPly * node.depth / kPly, kLargestHistoryBonus);
    const History::Context where = context(node.position, node.ply);
    for (const Candidate& tried : order) {
      history_.reward(where, tried.move, tried.arrival, tried.kind,
                      &tried == &best ? bonus : -bonus);
    }
  }

  // Plays out the forced captures. The side to move can't stand on its evaluation while it has one.
  template <bool IsPv>
  Score quiesce(const LosingPosition& position, int ply, Score alpha, Score beta, Horizon horizon) {
    if (!enter<IsPv>(ply)) return kDraw;
    const LosingMoveGenerator generator(position);
    MoveList moves;
    Score best = -kInfinite;
    if (generator.must_capture()) {
      if (position.halfmove_clock() >= kFiftyMovePlies) return kDraw;
      generator.add_captures(moves);
      if (moves.size() > 1 && horizon.captures <= 0) {
        // A crowded board has too many orders of capture to try. One line proves no loss.
        moves.keep_first();
        best = -kLargestEstimate;
      }
      horizon.captures -= moves.size() - 1;
    } else {
      const QuietPosition quiet(position, generator.reach());
      if (quiet.mover().destinations == 0) {
        generator.add_quiet_moves(moves);  // a blocked pawn may still swap
        if (moves.empty()) return final_score(position, ply);
      }
      if (draws_.enter(position, ply)) return kDraw;
      best = quiet.evaluate();
      if (best >= beta || --horizon.offers < 0 || best + kHorizonOfferMargin <= alpha) return best;
      alpha = std::max(alpha, best);
      generator.add_quiet_moves_to(moves,
                                   quiet.waiter().reach.all() & ~quiet.waiter().attacked_twice);
    }
    for (const Move move : moves) {
      const Score score = -quiesce<IsPv>(position.after(move), ply + 1, -beta, -alpha, horizon);
      best = std::max(best, score);
      if (score > alpha) {
        if constexpr (IsPv) lines_.extend(ply, move);
        if (score >= beta) break;
        alpha = score;
      }
    }
    return best;
  }

  TranspositionTable& table_;
  const LosingPosition* root_ = nullptr;
  bool exhaustive_ = false;
  DrawDetector draws_;
  std::array<Frame, kMaxPly + 4> frames_{};  // two before the root, and two past the last ply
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

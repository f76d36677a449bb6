#include <optional>

#include "engine/eval/handcrafted.hpp"
#include "engine/games/pawn_war/movegen.hpp"
#include "engine/search/pawn_war/proofs.hpp"
#include "engine/search/tree_search.hpp"

namespace misere {
inline namespace MISERE_PATH {
namespace {

// A plain alpha-beta search. It prunes nothing, so the distances that it finds are exact once it is
// deep enough. It plays where the solver can't finish, hurries a win and drags out a loss.
class PawnWarSearch final : public TreeSearch {
 public:
  explicit PawnWarSearch(TranspositionTable& tt) : tt_(tt) {}

  void forget() override { cutoffs_ = {}; }

  void set_root(const SearchRoot& root) override {
    root_ = std::get_if<PawnWarPosition>(&root.position);
    proofs_.reset();
    if (root.uses_solver) proofs_.emplace(*root_, tt_.lent_memory(), nodes_);
  }

  Score search_root_move(Move move, int tried, int depth, Score alpha, Score beta) override {
    if (proofs_ && tried == 0) proofs_->work_on_root();
    const Score score = search_move(root_->after(move), tried, 1, depth - 1, alpha, beta);
    return proofs_ ? proofs_->correct(move, score, alpha) : score;
  }

 private:
  Score search_move(const PawnWarPosition& child, int tried, int ply, int depth, Score alpha,
                    Score beta) {
    if (tried > 0 && beta > alpha + 1) {
      const Score score = -search(child, ply, depth, -alpha - 1, -alpha);
      if (score <= alpha) return score;
    }
    return -search(child, ply, depth, -beta, -alpha);
  }

  // What the side to move gets for certain by just running.
  static Score race_score(const PawnWarPosition& position, const PawnBoard& board, int ply) {
    const int race = board.race_length(position.rules().en_passant);
    const bool wins =
        race > 0 && (position.rules().stuck == Stuck::kLoses || board.they_outlast(race));
    return wins ? win_in(ply + 2 * race - 1) : -kInfinite;
  }

  Score search(const PawnWarPosition& position, int ply, int depth, Score alpha, Score beta) {
    pv_.clear(ply);
    selective_depth_ = std::max(selective_depth_, ply);
    if (!nodes_.visit() || ply >= kMaxPly) return kDraw;
    MoveList moves;
    generate_moves(position, moves);
    if (moves.empty()) return score_of(position.final_outcome(), position.side_to_move(), ply);
    if (win_in(ply + 1) <= alpha) return win_in(ply + 1);
    if (loss_in(ply + 1) >= beta) return loss_in(ply + 1);

    const PawnBoard board = PawnBoard::of(position);
    Score best = race_score(position, board, ply);
    if (best >= beta || (is_win(best) && depth <= 0)) return best;
    if (depth <= 0) return quiesce(position, moves, ply, depth, evaluate(board), alpha, beta);

    const TtEntry known = tt_.find(position.key(), ply);
    if (beta == alpha + 1 && known.depth >= depth && known.cuts_off(alpha, beta))
      return known.score;
    const Score first_alpha = alpha;
    Move best_move{};
    for (int tried = 0; tried < moves.size() && best < beta; ++tried) {
      const Move move = pick(moves, tried, position.side_to_move(), known.move);
      const Score score = search_move(position.after(move), tried, ply + 1, depth - 1, alpha, beta);
      if (nodes_.stopped()) return kDraw;
      best = std::max(best, score);
      if (score > alpha) {
        alpha = score;
        best_move = move;
        pv_.extend(ply, move);
      }
    }
    if (best >= beta) cutoffs(position.side_to_move(), best_move) += depth * depth;
    tt_.store(position.key(), ply,
              {best_move, best, kDraw, depth, bound_of(best, first_alpha, beta)});
    return best;
  }

  Score quiesce(const PawnWarPosition& position, const MoveList& moves, int ply, int depth,
                Score best, Score alpha, Score beta) {
    constexpr int kMostCaptures = 6;
    for (const Move move : moves) {
      if (best >= beta || depth <= -kMostCaptures) break;
      if (!PawnWarPosition::is_capture(move)) continue;
      const Score score =
          -search(position.after(move), ply + 1, depth - 1, -beta, -std::max(alpha, best));
      if (score > std::max(alpha, best)) pv_.extend(ply, move);
      best = std::max(best, score);
    }
    return best;
  }

  std::int64_t& cutoffs(Color side, Move move) { return cutoffs_[side][move.from()][move.to()]; }

  // Brings the most promising of the moves from `first` on to that place.
  Move pick(MoveList& moves, int first, Color side, Move tt_move) {
    const auto promise = [&](Move move) {
      const int urgency = move == tt_move ? 2 : static_cast<int>(PawnWarPosition::is_capture(move));
      return (std::int64_t{urgency} << 60) + cutoffs(side, move);
    };
    std::iter_swap(moves.begin() + first,
                   std::max_element(moves.begin() + first, moves.end(),
                                    [&](Move a, Move b) { return promise(a) < promise(b); }));
    return moves[first];
  }

  TranspositionTable& tt_;
  const PawnWarPosition* root_ = nullptr;
  std::optional<RootProofs> proofs_;
  std::array<std::array<std::array<std::int64_t, kSquareCount>, kSquareCount>, 2> cutoffs_{};
};

}  // namespace
}  // namespace MISERE_PATH

template <CpuPath Path>
std::unique_ptr<TreeSearch> make_pawn_war_search(TranspositionTable& tt) {
  return std::make_unique<PawnWarSearch>(tt);
}

template std::unique_ptr<TreeSearch> make_pawn_war_search<kThisPath>(TranspositionTable&);

}  // namespace misere

#include "engine/session/review.hpp"

#include <algorithm>

namespace misere {
namespace {

struct ScoredLine {
  Score score;
  std::vector<Move> line;
};

ScoredLine search_line(Session& session, const Limits& limits) {
  std::vector<Move> line;
  const SearchResult result = session.search(limits, [&line](const SearchProgress& progress) {
    if (progress.rank == 1) line = progress.line;
  });
  if (line.empty()) line = {result.best};
  return {result.score, line};
}

Judgement judgement_of(Score best, Score played) {
  if (is_certain_win(best) && !is_certain_win(played)) return Judgement::kMissedWin;
  const double loss = expected_result(best) - expected_result(played);
  if (loss >= 0.3) return Judgement::kBlunder;
  if (loss >= 0.2) return Judgement::kMistake;
  return loss >= 0.1 ? Judgement::kInaccuracy : Judgement::kGood;
}

// What the review of the next move has proven about this one.
std::optional<ScoredLine> proven_by(const ReviewedMove* next, Move move) {
  if (next == nullptr || !is_decided(next->best_score)) return std::nullopt;
  ScoredLine line{-next->best_score + (is_win(next->best_score) ? 1 : -1), {move}};
  line.line.insert(line.line.end(), next->best_line.begin(), next->best_line.end());
  return line;
}

ScoredLine search_move(Session& session, Move move, Limits limits, Score best_score) {
  limits.search_moves = {move};
  ScoredLine played = search_line(session, limits);
  // A slower win is no fault, so search longer before saying that the win is gone.
  for (int round = 0; round < 2 && is_certain_win(best_score) && !is_certain(played.score);
       ++round) {
    played = search_line(session, limits);
  }
  return played;
}

ReviewedMove review_move(Session& session, Move move, const Limits& limits,
                         const ReviewedMove* next) {
  const bool is_forced = legal_moves(session.game().position()).size() == 1;
  std::optional<ScoredLine> played = proven_by(next, move);
  ScoredLine best = is_forced && played ? *played : search_line(session, limits);
  if (played && best.line.front() == move && played->score < best.score) {
    // The search likes a move that is known to be worse, so it has to choose among the others.
    Limits others = limits;
    for (const Move other : legal_moves(session.game().position())) {
      if (other != move) others.search_moves.push_back(other);
    }
    best = search_line(session, others);
  }
  if (!played)
    played = best.line.front() == move ? best : search_move(session, move, limits, best.score);
  if (played->score >= best.score) best = *played;
  return {move, played->score, best.line, best.score,
          is_forced ? Judgement::kForced : judgement_of(best.score, played->score)};
}

}  // namespace

std::vector<ReviewedMove> review(Session& session, GameRecord game, const Limits& limits,
                                 const std::atomic<bool>& stop,
                                 const std::function<void()>& after_each_move) {
  Limits stoppable = limits;
  stoppable.stop = &stop;
  session.new_game();
  session.game() = std::move(game);
  std::vector<ReviewedMove> moves;
  // From the end backwards, so that each search finds what came later in the table.
  while (!session.game().moves().empty()) {
    const Move move = session.game().moves().back();
    session.game().undo();
    moves.push_back(review_move(session, move, stoppable, moves.empty() ? nullptr : &moves.back()));
    if (stop) return {};
    if (after_each_move) after_each_move();
  }
  std::reverse(moves.begin(), moves.end());
  return moves;
}

}  // namespace misere

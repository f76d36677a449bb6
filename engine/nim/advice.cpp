#include "engine/nim/advice.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/messages/nim.hpp"

namespace misere::nim {
namespace {

Move most_room_for_error(Game& game, const Position& position) {
  constexpr double kWork = 2e6;
  constexpr double kMostTried = 10'000;
  const double affordable = std::clamp(kWork / game.analysis_cost(position), 1.0, kMostTried);
  const std::vector<Move> moves = game.moves(position, static_cast<std::size_t>(affordable));
  Move best = moves.front();
  double least_share = 1;
  for (const Move move : moves) {
    const Position next = game.after(position, move);
    if (moves.size() == 1 || game.is_over(next)) continue;
    const double share =
        static_cast<double>(game.analyse(next).winning.size()) / game.move_count(next);
    if (share < least_share) {
      least_share = share;
      best = move;
    }
  }
  return best;
}

std::string winning_moves_text(const Game& game, const Position& position,
                               const Analysis& analysis) {
  constexpr std::size_t kMostListed = 8;
  std::vector<std::string> texts;
  for (const Move move : analysis.winning) {
    if (texts.size() < kMostListed) texts.push_back(game.move_text(position, move));
  }
  if (texts.size() < analysis.winning.size()) {
    texts.push_back(say::kMoreMoves(game.language(), analysis.winning.size() - texts.size()));
  }
  return say::kWinningMoves(game.language(), join(texts, "; "));
}

}  // namespace

std::optional<Move> best_move(Game& game, const Position& position, const Analysis& analysis) {
  if (game.is_over(position)) return std::nullopt;
  if (analysis.best) return analysis.best;
  return analysis.wins ? analysis.winning.front() : most_room_for_error(game, position);
}

std::string verdict_text(const Game& game, const Analysis& analysis) {
  const Message& loses = game.rules().players > 2 ? say::kMoverIsNotFirst : say::kMoverLoses;
  return (analysis.wins ? say::kMoverWins : loses)(game.language());
}

std::string advice_text(Game& game, const Position& position) {
  const Language language = game.language();
  const Analysis analysis = game.analyse(position);
  const std::optional<Move> best = best_move(game, position, analysis);
  if (!best) return (analysis.wins ? say::kMoverHasWon : say::kMoverHasLost)(language);

  std::string move = game.move_text(position, *best);
  if (!game.rules().counts_up()) move += " -> " + game.position_text(game.after(position, *best));
  std::string text = verdict_text(game, analysis) + '\n' +
                     (analysis.wins ? say::kBestMove : say::kBestTry)(language, move) + '\n';
  if (analysis.wins) text += winning_moves_text(game, position, analysis) + '\n';
  return wrapped(text + '\n' + game.explain(position, analysis));
}

}  // namespace misere::nim

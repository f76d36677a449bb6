#include "engine/exercises/ending_play.hpp"

#include <algorithm>

namespace misere::exercises {
namespace {

// The share of the mover's moves that lose. A repetition sets no new problem.
double danger_in(const Tablebase& tables, const GameRecord& game) {
  if (game.refereed_outcome()) return -2;
  if (!game.keys_seen_twice().empty()) return -1;
  const Result<std::vector<RankedMove>> moves = rank_moves_on_demand(tables, game);
  if (!moves) return 0;
  return 1 - static_cast<double>(moves_that_meet(Aim::kHold, *moves).size()) /
                 static_cast<double>(moves->size());
}

}  // namespace

std::vector<Move> moves_that_meet(Aim aim, const std::vector<RankedMove>& moves) {
  std::vector<Move> found;
  for (const RankedMove& move : moves) {
    if (meets(aim, move.value)) found.push_back(move.move);
  }
  return found;
}

Result<Move> toughest_move(const Tablebase& tables, const GameRecord& game) {
  const Result<std::vector<RankedMove>> moves = rank_moves_on_demand(tables, game);
  if (!moves) return moves.error();
  assert(!moves->empty());
  Move toughest = moves->front().move;
  std::optional<double> most;
  GameRecord next = game;
  for (const RankedMove& move : *moves) {
    if (move.value.wdl != 0) break;
    next.play(move.move);
    if (const double danger = danger_in(tables, next); danger > most)
      std::tie(toughest, most) = std::tie(move.move, danger);
    next.undo();
  }
  return toughest;
}

Result<Judgement> judge_by_tables(const Tablebase& tables, const GameRecord& game, Aim aim) {
  constexpr std::size_t kLongestRefutation = 16;
  if (const std::optional<Outcome> outcome = game.refereed_outcome()) {
    return Judgement{outcome->winner ? outcome->winner != game.side_to_move() : aim == Aim::kHold,
                     {}};
  }
  const Result<std::vector<RankedMove>> replies = rank_moves_on_demand(tables, game);
  if (!replies) return replies.error();
  const RankedMove& best = replies->front();
  const bool is_right = meets(aim, {-best.value.wdl});
  if (!is_right && !best.is_sure) return Judgement{std::nullopt, {}};
  if (best.value.wdl == TableValue::kWin) {
    std::vector<Move> line = best_line_on_demand(tables, game);
    line.resize(std::min(line.size(), kLongestRefutation));
    return Judgement{false, line};
  }
  const Result<Move> reply = toughest_move(tables, game);
  if (!reply) return reply.error();
  return Judgement{is_right, {*reply}};
}

}  // namespace misere::exercises

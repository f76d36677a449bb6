#pragma once

#include "engine/exercises/exercise.hpp"
#include "engine/tablebase/ranking.hpp"

// The learner's opponent in an ending of losing chess. The tables are made as they are needed.
namespace misere::exercises {

// A result that the 50-move rule spoils is a draw.
constexpr bool meets(Aim aim, const TableValue& value) {
  return aim == Aim::kWin ? value.wdl == TableValue::kWin : value.wdl > -TableValue::kWin;
}

std::vector<Move> moves_that_meet(Aim aim, const std::vector<RankedMove>& moves);

// The tables' best move. Of several that draw, it is the one after which a slip is likeliest. The
// game must have a move.
Result<Move> toughest_move(const Tablebase& tables, const GameRecord& game);
// Of the game's last move.
Result<Judgement> judge_by_tables(const Tablebase& tables, const GameRecord& game, Aim aim);

}  // namespace misere::exercises

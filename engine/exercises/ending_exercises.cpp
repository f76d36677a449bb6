#include "engine/exercises/ending_exercises.hpp"

#include "engine/exercises/board_exercises.hpp"
#include "engine/exercises/ending_play.hpp"

namespace misere::exercises {

// Either the pawns or the pieces.
void EndingExercises::scatter(Board& board, bool pawns) {
  for (const Color color : {kWhite, kBlack}) {
    for (const PieceType type : {kPawn, kKnight, kBishop, kRook, kQueen, kKing}) {
      if ((type == kPawn) != pawns) continue;
      for (int left = order_.material.count({color, type}); left > 0;) {
        const auto square = static_cast<Square>(random_.below(kSquareCount));
        if (contains(board.occupied() | (pawns ? kLastRanks : 0), square)) continue;
        board.put(color, type, square);
        --left;
      }
    }
  }
}

Result<std::optional<BoardExercise>> EndingExercises::next() {
  constexpr int kPlacementsOfPawns = 100;
  // Other pawns need other tables.
  const int placements_of_pieces = order_.material.pawns() == order_.material.men() ? 2 : 200;
  for (int round = 0; round < kPlacementsOfPawns; ++round) {
    Board pawns;
    scatter(pawns, true);
    for (int tries = 0; tries < placements_of_pieces; ++tries) {
      Board board = pawns;
      scatter(board, false);
      const Color mover = random_.below(2) == 0 ? kWhite : kBlack;
      auto found = examine(LosingPosition::of(board, mover, order_.rules));
      if (stop_ != nullptr && *stop_) return std::optional<BoardExercise>();
      if (!found || *found) return found;
    }
  }
  if (order_.level || level_ == 1) return std::optional<BoardExercise>();
  --level_;
  return next();
}

Result<std::optional<BoardExercise>> EndingExercises::examine(const LosingPosition& position) {
  std::optional<BoardExercise> found;
  // The quick probe spares most positions the ranking of their moves.
  const int wanted = order_.aim == Aim::kWin ? TableValue::kWin : 0;
  if (tables_->wdl(position).value_or(wanted) != wanted || used_.contains(position.key()))
    return found;
  GameRecord game = *GameRecord::start(position.to_setup(), order_.rules);
  if (game.refereed_outcome()) return found;
  const Result<Moves> moves = rank_moves_on_demand(*tables_, game, stop_);
  if (!moves) return moves.error();
  if (moves->front().value.wdl != wanted) return found;
  found = order_.aim == Aim::kWin ? to_win(game, *moves) : to_hold(game, *moves);
  if (!found) return found;
  for (const Move move : found->line) {
    used_.insert(game.losing().key());
    game.play(move);
  }
  return found;
}

std::optional<BoardExercise> EndingExercises::to_win(const GameRecord& game,
                                                     const Moves& moves) const {
  const std::vector<Move> winning = moves_that_meet(Aim::kWin, moves);
  // A long win often starts with many ways to go on, so one wrong move has to do.
  if (winning.size() == moves.size()) return std::nullopt;
  BoardExercise exercise{game, winning, best_line_on_demand(*tables_, game, stop_)};
  return level_of(exercise) == level_ ? std::optional(std::move(exercise)) : std::nullopt;
}

std::optional<BoardExercise> EndingExercises::to_hold(const GameRecord& game,
                                                      const Moves& moves) const {
  constexpr std::size_t kPliesOfAnExample = 8;
  BoardExercise exercise{game, {}, {}, moves_that_meet(Aim::kHold, moves)};
  if (!is_real_choice(exercise.holding.size(), moves.size())) return std::nullopt;
  GameRecord played = game;
  played.play(moves[exercise.holding.size()].move);
  exercise.mistake = best_line_on_demand(*tables_, played, stop_);
  exercise.mistake.insert(exercise.mistake.begin(), played.moves().back());
  if (level_of(exercise) != level_) return std::nullopt;
  played.undo();
  while (played.moves().size() < kPliesOfAnExample && !played.refereed_outcome()) {
    const Result<Move> move = toughest_move(*tables_, played);
    if (!move) return std::nullopt;
    played.play(*move);
  }
  // One forced exchange into a dead draw leaves nothing to hold.
  if (played.refereed_outcome()) return std::nullopt;
  exercise.line = played.moves();
  return exercise;
}

}  // namespace misere::exercises

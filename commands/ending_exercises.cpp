#include "commands/ending_exercises.hpp"

#include <fmt/format.h>

#include "engine/exercises/board_exercises.hpp"
#include "engine/notation/fen.hpp"
#include "engine/tablebase/ranking.hpp"

namespace misere {

Result<EndingExercises> EndingExercises::create(const Settings& settings, std::string_view material,
                                                std::optional<int> level, std::uint64_t seed) {
  if (!std::holds_alternative<LosingPosition>(new_game(settings.rules).position()))
    return Error{fmt::format("--material is for losing chess, not for {}",
                             variant_info(settings.rules.variant).name)};
  const Result<Material> men = Material::parse(material);
  if (!men) return Error{"--material: " + men.error().message()};
  NetsAndTables nets_and_tables;
  if (const Status opened = open_tablebase(settings, nets_and_tables); !opened)
    return opened.error();
  if (!nets_and_tables.tablebase)
    return Error{"--material needs tables, and TablebasePath turns them off"};
  return EndingExercises(nets_and_tables.tablebase, settings.rules, *men, level, seed);
}

// Either the pawns or the pieces.
void EndingExercises::scatter(Board& board, bool pawns) {
  for (const Color color : {kWhite, kBlack}) {
    for (const PieceType type : {kPawn, kKnight, kBishop, kRook, kQueen, kKing}) {
      for (int left = (type == kPawn) == pawns ? material_.count({color, type}) : 0; left > 0;) {
        const auto square = static_cast<Square>(random_.below(kSquareCount));
        if (contains(board.occupied() | (pawns ? kLastRanks : 0), square)) continue;
        board.put(color, type, square);
        --left;
      }
    }
  }
}

Result<std::optional<exercises::BoardExercise>> EndingExercises::next(
    const std::atomic<bool>& stop) {
  constexpr int kPlacementsOfPawns = 100;
  // Other pawns need other tables.
  const int placements_of_pieces = material_.pawns() == material_.men() ? 2 : 200;
  for (int round = 0; round < kPlacementsOfPawns; ++round) {
    Board pawns;
    scatter(pawns, true);
    for (int tries = 0; tries < placements_of_pieces; ++tries) {
      Board board = pawns;
      scatter(board, false);
      auto found =
          examine(LosingPosition::of(board, random_.below(2) == 0 ? kWhite : kBlack, rules_), stop);
      if (stop) return std::optional<exercises::BoardExercise>();
      if (!found || *found) return found;
    }
  }
  if (may_lower_level_ && --level_ > 0) return next(stop);
  return std::optional<exercises::BoardExercise>();
}

Result<std::optional<exercises::BoardExercise>> EndingExercises::examine(
    const LosingPosition& position, const std::atomic<bool>& stop) {
  const std::optional<exercises::BoardExercise> none;
  exercises::BoardExercise exercise{*GameRecord::start(position.to_setup(), rules_), {}, {}};
  const Result<std::vector<RankedMove>> moves =
      rank_moves_on_demand(*tables_, exercise.game, &stop);
  if (!moves) return moves.error();
  for (const RankedMove& move : *moves) {
    if (move.value.wdl == TableValue::kWin) exercise.winning.push_back(move.move);
  }
  // A long win often starts with many ways to go on, so one wrong move has to do.
  if (exercise.winning.empty() || exercise.winning.size() == moves->size() ||
      used_.contains(position.key()))
    return none;
  exercise.line = best_line_on_demand(*tables_, exercise.game, &stop);
  if (exercises::level_of(exercise.game, exercise.line) != level_) return none;
  GameRecord game = exercise.game;
  for (const Move move : exercise.line) {
    used_.insert(std::get<LosingPosition>(game.position()).key());
    game.play(move);
  }
  return game.outcome() ? std::optional(std::move(exercise)) : none;
}

}  // namespace misere

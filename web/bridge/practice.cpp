#include "engine/exercises/board_exercises.hpp"
#include "engine/exercises/nim_exercises.hpp"
#include "engine/exercises/worksheet.hpp"
#include "engine/messages/exercises.hpp"
#include "engine/nim/advice.hpp"
#include "engine/notation/fen.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/board_game.hpp"
#include "web/bridge/nim_game.hpp"

namespace misere::page {
namespace {

Json exercise_json(const exercises::BoardExercise& exercise) { return game_json(exercise.game); }

Json exercise_json(const exercises::NimExercise& exercise) {
  const std::unique_ptr<nim::Game> game = nim::make_game(exercise.rules);
  Json object = {{"name", nim::kGameNames[static_cast<std::size_t>(exercise.rules.kind)]},
                 {"switches", Json::object()},
                 {"start", game->position_text(exercise.position)},
                 {"moves", Json::array()}};
  if (game->target() != nim::make_game({.kind = exercise.rules.kind})->target())
    object["switches"]["target"] = std::to_string(game->target());
  return object;
}

exercises::SheetHeading heading_of(const Request& request) {
  return {request.number("level", 1, exercises::kLevels, 1),
          static_cast<std::uint64_t>(request.number("seed", 0, INT32_MAX, 0)), request.language};
}

template <class Exercise, class Next>
Answer exercises_json(const Request& request, Next next) {
  constexpr int kMostExercises = 60;
  const auto count = static_cast<std::size_t>(request.number("count", 1, kMostExercises, 1));
  std::vector<Exercise> found;
  Json answer;
  while (found.size() < count) {
    std::optional<Exercise> exercise = next();
    if (!exercise) return Error{say::kTooFewExercises(request.language, found.size(), count)};
    answer["games"].push_back(exercise_json(*exercise));
    found.push_back(*std::move(exercise));
    tell("progress", found.size());
  }
  answer["sheet"] = "<style>" + std::string(worksheet_style()) + "</style>" +
                    exercises::worksheet(found, heading_of(request));
  return answer;
}

}  // namespace

Answer make_board_exercises(const Request& request) {
  const Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  const exercises::SheetHeading heading = heading_of(request);
  exercises::BoardExercises maker(game->rules(), heading.level, heading.seed);
  if (const Status ready = maker.prepare(); !ready) return ready.error();
  return exercises_json<exercises::BoardExercise>(request, [&maker] { return maker.from_play(); });
}

Answer make_nim_exercises(const Request& request) {
  const Result<nim::Rules> rules = nim_rules(request);
  if (!rules) return rules.error();
  const exercises::SheetHeading heading = heading_of(request);
  exercises::NimExercises maker(*rules, heading.level, heading.seed);
  return exercises_json<exercises::NimExercise>(request, [&maker] { return maker.next(); });
}

Answer judge_board_move(const Request& request) {
  const Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  exercises::Examiner examiner;
  if (const Status ready = examiner.prepare(game->rules().variant); !ready) return ready.error();
  const auto judgement = examiner.judge(*game);
  if (!judgement) return judgement.error();
  return Json{
      {"keepsWin", judgement->keeps_win ? Json(*judgement->keeps_win) : Json()},
      {"replies", line_json(*game, game->moves().size(), judgement->replies, request.language)}};
}

Answer judge_nim_move(const Request& request) {
  const Result<nim::Match> match = nim_match(request);
  if (!match) return match.error();
  nim::Game& game = match->game();
  const nim::Analysis analysis = game.analyse(match->position());
  Json answer = {{"keepsWin", !analysis.wins}, {"replies", Json::array()}};
  if (const std::optional<nim::Move> reply = nim::best_move(game, match->position(), analysis))
    answer["replies"].push_back(nim_move_json(game, match->position(), *reply));
  return answer;
}

}  // namespace misere::page

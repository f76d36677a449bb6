#include "engine/exercises/board_exercises.hpp"
#include "engine/exercises/ending_exercises.hpp"
#include "engine/exercises/ending_play.hpp"
#include "engine/exercises/nim_exercises.hpp"
#include "engine/exercises/worksheet.hpp"
#include "engine/messages/exercises.hpp"
#include "engine/nim/advice.hpp"
#include "engine/notation/fen.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/board_game.hpp"
#include "web/bridge/endings.hpp"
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
          static_cast<std::uint64_t>(request.number("seed", 0, INT32_MAX, 0)), request.language,
          request.number("level", 0, 1, 0) > 0, request.number("seed", -1, 0, -1) == 0};
}

exercises::Aim aim_of(const Request& request) {
  return request.text("aim") == "hold" ? exercises::Aim::kHold : exercises::Aim::kWin;
}

Result<exercises::Judgement> judgement_of(const Request& request, const GameRecord& game) {
  if (!request.text("aim").empty() && std::holds_alternative<LosingPosition>(game.position()))
    return exercises::judge_by_tables(*page_tables(), game, aim_of(request));
  exercises::Examiner examiner(page_tables());
  if (const Status ready = examiner.prepare(game.rules().variant); !ready) return ready.error();
  return examiner.judge(game);
}

template <class Next>
Answer exercises_json(const Request& request, Next next) {
  constexpr int kMostExercises = 60;
  const auto count = static_cast<std::size_t>(request.number("count", 1, kMostExercises, 1));
  Json games = Json::array();
  while (games.size() < count) {
    const auto exercise = next();
    if (!exercise) return Error{say::kTooFewExercises(request.language, games.size(), count)};
    games.push_back(exercise_json(*exercise));
    tell("progress", games.size());
  }
  return games;
}

// `solve` gives one game's exercise with its key.
template <class Exercise, class Solve>
Answer sheet_json(const Request& request, Solve solve) {
  std::vector<Exercise> solved;
  for (const Fields& game : request.objects("games")) {
    Result<Exercise> exercise = solve(Request(request, game));
    if (!exercise)
      return Error{say::kBadExercise(request.language, solved.size() + 1,
                                     exercise.error().message(request.language))};
    solved.push_back(*std::move(exercise));
  }
  if (solved.empty()) return Json("");
  return Json("<style>" + std::string(worksheet_style()) + "</style>" +
              exercises::worksheet(solved, heading_of(request)));
}

}  // namespace

Answer make_board_exercises(const Request& request) {
  const Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  const exercises::SheetHeading heading = heading_of(request);
  exercises::BoardExercises maker(game->rules(), heading.level, heading.seed, page_tables());
  if (const Status ready = maker.prepare(); !ready) return ready.error();
  return exercises_json(request, [&maker] { return maker.from_play(); });
}

Answer make_ending_exercises(const Request& request) {
  const Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  const Result<Material> material = Material::parse(request.text("material"));
  if (!material) return material.error();
  if (!std::holds_alternative<LosingPosition>(game->position()))
    return Error{"only losing chess has endgame tables"};
  const exercises::SheetHeading heading = heading_of(request);
  exercises::EndingExercises maker(
      page_tables(), {game->rules(), *material, aim_of(request), heading.level, heading.seed});
  Status sound;
  Answer games = exercises_json(request, [&] {
    std::optional<exercises::BoardExercise> found;
    sound = assign(found, maker.next());
    return found;
  });
  return sound ? games : sound.error();
}

Answer make_nim_exercises(const Request& request) {
  const Result<nim::Rules> rules = nim_rules(request);
  if (!rules) return rules.error();
  const exercises::SheetHeading heading = heading_of(request);
  exercises::NimExercises maker(*rules, heading.level, heading.seed);
  return exercises_json(request, [&maker] { return maker.next(); });
}

Answer write_board_sheet(const Request& request) {
  using exercises::BoardExercise;
  return sheet_json<BoardExercise>(request, [](const Request& each) -> Result<BoardExercise> {
    const Result<GameRecord> game = board_game(each.game, each.language);
    if (!game) return game.error();
    exercises::Examiner examiner(page_tables());
    if (const Status ready = examiner.prepare(game->rules().variant); !ready) return ready.error();
    std::optional<BoardExercise> exercise = examiner.solve(*game);
    if (!exercise) return Error{say::kNoKey(each.language)};
    return *std::move(exercise);
  });
}

Answer write_nim_sheet(const Request& request) {
  using exercises::NimExercise;
  return sheet_json<NimExercise>(request, [](const Request& each) -> Result<NimExercise> {
    const Result<nim::Match> match =
        nim_kind(each) ? nim_match(each) : Error{say::kNoKey(each.language)};
    if (!match) return match.error();
    const nim::Analysis analysis = match->game().analyse(match->position());
    if (analysis.winning.empty()) return Error{say::kNoWinThere(each.language)};
    return NimExercise{match->game().rules(), match->position(), analysis.winning};
  });
}

Answer can_win_on_board(const Request& request) {
  const Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  const std::optional<bool> wins = exercises::Examiner(page_tables()).can_win(*game);
  return wins ? Json(*wins) : Json();
}

Answer can_win_nim(const Request& request) {
  const Result<nim::Match> match = nim_match(request);
  if (!match) return match.error();
  return Json(match->game().analyse(match->position()).wins);
}

Answer judge_board_move(const Request& request) {
  const Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  const Result<exercises::Judgement> judgement = judgement_of(request, *game);
  if (!judgement) return judgement.error();
  return Json{
      {"isRight", judgement->is_right ? Json(*judgement->is_right) : Json()},
      {"replies", line_json(*game, game->moves().size(), judgement->replies, request.language)}};
}

Answer judge_nim_move(const Request& request) {
  const Result<nim::Match> match = nim_match(request);
  if (!match) return match.error();
  nim::Game& game = match->game();
  const nim::Analysis analysis = game.analyse(match->position());
  Json answer = {{"isRight", !analysis.wins}, {"replies", Json::array()}};
  if (const std::optional<nim::Move> reply = nim::best_move(game, match->position(), analysis))
    answer["replies"].push_back(nim_move_json(game, match->position(), *reply));
  return answer;
}

}  // namespace misere::page

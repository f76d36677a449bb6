#include "engine/messages/openings.hpp"
#include "engine/book/listing.hpp"
#include "engine/book/study/repertoire.hpp"
#include "engine/eval/evaluate.hpp"
#include "engine/messages/play.hpp"
#include "engine/session/options.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/board_game.hpp"
#include "web/bridge/record_json.hpp"

namespace misere::page {
namespace {

// A worker keeps them, since thousands of games are too many to send with each position.
std::vector<pgn::Game>& counted_games() {
  static std::vector<pgn::Game> games;
  return games;
}

NetsAndTables with_built_in_book() {
  NetsAndTables known;
  choose_book({}, known);
  return known;
}

Json verdict_json(const BookMove& move, Language language) {
  if (!move.is_known()) return nullptr;
  Json verdict = {{"text", verdict_text(move, language)}};
  if (move.proven) {
    verdict["kind"] = move.proven == Verdict::kWon    ? "win"
                      : move.proven == Verdict::kLost ? "loss"
                                                      : "draw";
  } else if (move.published_by.empty()) {
    verdict.update({{"kind", "estimate"}, {"score", pawns_text(*move.score)}});
  } else {
    verdict["kind"] = "published";
  }
  return verdict;
}

}  // namespace

Answer keep_games(const Request& request) {
  std::vector<pgn::Game> games;
  for (const Fields& record : request.objects("records")) {
    // One that is too long for the board is no reason to count none.
    if (Result<pgn::Game> game = record_of(record["game"], record, request.language))
      games.push_back(*std::move(game));
  }
  counted_games() = std::move(games);
  return Json(counted_games().size());
}

Answer explore_position(const Request& request) {
  const Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  Json moves = Json::array();
  const auto* position = std::get_if<LosingPosition>(&game->position());
  if (position == nullptr || game->refereed_outcome()) return moves;
  GameCounts counts(*position);
  for (const pgn::Game& each : counted_games()) counts.add(each);
  const NetsAndTables known = with_built_in_book();
  const Book book = known.book();
  for (const BookMove& move : book.look_up(*game).moves) {
    const auto [games, wins, draws, losses] = counts.of(*position, move.move);
    if (!move.is_known() && games == 0) continue;
    const std::vector<Move> line = book.line_of(*game, move);
    moves.push_back({{"line", line_json(*game, game->moves().size(), line, request.language)},
                     {"verdict", verdict_json(move, request.language)},
                     {"games", games},
                     {"results", {wins, draws, losses}}});
  }
  return moves;
}

// Its lines end with the book. A search of each position beyond would take minutes.
Answer write_repertoire(const Request& request) {
  constexpr int kMostLines = 1000;
  const Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  if (!std::holds_alternative<LosingPosition>(game->position()))
    return Error{say::kBookIsOfLosingChess(request.language)};
  if (game->refereed_outcome()) return Error{say::kGameIsOver(request.language)};
  const NetsAndTables known = with_built_in_book();
  const Book book = known.book();
  const GameCounts no_games;
  const auto chapters =
      to_repertoire(*study_of_book(book, no_games, nullptr), *game,
                    request.number("seat", 0, 1, 0) == 0 ? kWhite : kBlack,
                    {.lines = static_cast<std::size_t>(request.number("lines", 1, kMostLines, 1))},
                    request.language);
  if (!chapters) return Error{say::kNotInOurBook(request.language)};
  std::string text;
  for (const pgn::Game& chapter : *chapters) text += pgn::to_text(chapter);
  return Json(text);
}

}  // namespace misere::page

#include <algorithm>

#include "engine/messages/analysis.hpp"
#include "engine/messages/page.hpp"
#include "engine/messages/translation.hpp"

#include "engine/notation/fen.hpp"
#include "engine/pgn/game.hpp"
#include "engine/pgn/reader.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/board_game.hpp"
#include "web/bridge/record_json.hpp"

namespace misere::page {
namespace {

// The text without a label or quotes, if it is meant as a FEN: its first word has slashes between
// the ranks. A record's title may start with a date, but not with more slashes than that.
std::optional<std::string_view> fen_in(std::string_view text) {
  if (equal_ignoring_case(text.substr(0, 4), "FEN:")) text = trim(text.substr(4));
  if (text.size() > 1 && text.front() == '"' && text.back() == '"')
    text = text.substr(1, text.size() - 2);
  const std::string_view first = text.substr(0, text.find_first_of(" \t\n"));
  const auto least_slashes = text.find('\n') == std::string_view::npos ? 1 : 3;
  const bool is_fen = std::count(first.begin(), first.end(), '/') >= least_slashes &&
                      first.find_first_of(".:") == std::string_view::npos &&
                      first.find_first_of("[{%;") != 0;
  return is_fen ? std::optional(text) : std::nullopt;
}

// Enough to tell a game from the others of a file: its tags, its first moves and its length.
Json summary_json(const pgn::Game& game, Language language) {
  constexpr std::size_t kMovesShown = 6;
  pgn::Game start{game.rules, game.start, game.tags, {}, game.result};
  for (const pgn::AnnotatedMove& each : game.line.moves) {
    if (start.line.moves.size() < kMovesShown) start.line.moves.push_back({each.move});
  }
  Json summary = record_json(start, language);
  summary["plies"] = game.line.moves.size();
  return summary;
}

struct Collection {
  std::vector<pgn::Entry> games;
  std::vector<Error> errors;  // of those that are left out
  std::size_t other_variants = 0;
};

// Tags alone are no game, unless they give a position.
bool has_content(const pgn::Game& game) {
  return !game.line.moves.empty() ||
         to_fen(game.start) != variant_info(game.rules.variant).start_fen;
}

Collection collect(std::string_view text, Rules rules, std::optional<Notation> notation,
                   Language language) {
  Collection found;
  pgn::Reader reader(pgn::lines_of(text), rules, notation);
  while (std::optional<pgn::Entry> entry = reader.next()) {
    if (entry->sound_part && has_content(*entry->sound_part)) {
      const std::string fault = translated(entry->game.error().message, language);
      entry->warnings.insert(entry->warnings.begin(), say::kLoadedUpTo(language, fault));
      entry->game = *entry->sound_part;
    }
    if (entry->is_other_variant()) ++found.other_variants;
    if (entry->is_broken()) found.errors.push_back(entry->game.error());
    if (entry->game && (has_content(*entry->game) || !entry->game->line.comments.empty()))
      found.games.push_back(*std::move(entry));
  }
  return found;
}

Answer read_games(const Request& request, std::string_view text, Rules rules) {
  const Language language = request.language;
  // A record that names its variant also names its house rules.
  if (text.find("[Variant ") != std::string_view::npos) rules = {rules.variant};
  Collection found = collect(text, rules, std::nullopt, language);
  // Where B could be a bishop or a rook, the page's language decides.
  if (!found.errors.empty() && found.errors[0].kind == Error::Kind::kAmbiguousNotation)
    found = collect(text, rules, notation_of(language), language);
  if (found.games.empty() && !found.errors.empty()) return found.errors[0];
  if (found.games.empty())
    return Error{
        (found.other_variants > 0 ? say::kOnlyOtherVariants : say::kNoGameFound)(language)};

  const int last = static_cast<int>(found.games.size()) - 1;
  const pgn::Entry& chosen = found.games[request.number("index", 0, last, 0)];
  if (chosen.game->line.moves.size() > kMostPlies)
    return Error{say::kTooManyMoves(language, kMostPlies)};
  Json answer = {{"record", record_json(*chosen.game, language)}, {"warnings", Json::array()}};
  for (const pgn::Entry& entry : found.games)
    answer["games"].push_back(summary_json(*entry.game, language));
  for (const std::string& warning : chosen.warnings)
    answer["warnings"].push_back(translated(warning, language));
  for (const Error& error : found.errors)
    answer["warnings"].push_back(translated(error.message, language));
  if (found.other_variants > 0)
    answer["warnings"].push_back(say::kOtherVariantsSkipped(language, found.other_variants));
  return answer;
}

}  // namespace

Answer read_record_text(const Request& request) {
  const Result<GameRecord> present = board_game(request.game, request.language);
  if (!present) return present.error();
  std::string pasted = request.text("text");
  // A CR with no LF behind it ends a line too.
  for (std::size_t at = pasted.find('\r'); at != std::string::npos; at = pasted.find('\r', at + 1))
    pasted[at] = pasted[at + 1] == '\n' ? ' ' : '\n';
  const std::string_view text = trim(pasted);
  const std::optional<std::string_view> fen = fen_in(text);
  if (!fen) return read_games(request, text, present->rules());
  const Result<GameRecord> game = game_from_fen(*fen, present->rules());
  if (!game) return game.error();
  const Json none = Json::array();
  return Json{{"record", record_json(pgn::Game::of(*game), request.language)},
              {"games", none},
              {"warnings", none}};
}

Answer complete_record(const Request& request) {
  const Result<pgn::Game> game = record_of(request.game, request["record"], request.language);
  return game ? Answer(record_json(*game, request.language)) : game.error();
}

Answer write_record_text(const Request& request) {
  Result<pgn::Game> game = record_of(request.game, request["record"], request.language);
  if (!game) return game.error();
  const std::optional<Outcome> outcome = game->record().refereed_outcome();
  if (outcome && game->result == "*") game->result = result_text(*outcome);
  return Json(pgn::to_text(*game));
}

}  // namespace misere::page

#include "web/bridge/records.hpp"

#include <algorithm>

#include "engine/messages/analysis.hpp"
#include "engine/messages/page.hpp"
#include "engine/notation/fen.hpp"
#include "engine/pgn/game.hpp"
#include "engine/pgn/position.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/board_game.hpp"
#include "web/bridge/record_json.hpp"

namespace misere::page {
namespace {

Json warnings_json(const pgn::Entry& entry, Language language) {
  Json warnings = Json::array();
  for (const Phrase& warning : entry.warnings) warnings.push_back(warning.in(language));
  return warnings;
}

// All that the page needs to list a game and to open it, so that the text is not read again.
Json listed_json(const pgn::Entry& entry, Language language) {
  Json listed = {{"record", record_json(*entry.game, std::nullopt)},
                 {"warnings", warnings_json(entry, language)}};
  listed["opening"]["en"] = opening_text(*entry.game, Notation::kEnglish);
  listed["opening"]["hu"] = opening_text(*entry.game, Notation::kHungarian);
  return listed;
}

// A CR with no LF behind it ends a line too.
std::string with_plain_line_ends(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  for (std::size_t at = 0; at < text.size(); ++at) {
    if (text.substr(at, 2) != "\r\n") plain += text[at] == '\r' ? '\n' : text[at];
  }
  return plain;
}

// Tags alone are no game, unless they give a position.
bool has_content(const pgn::Game& game) {
  return !game.line.moves.empty() ||
         to_fen(game.start) != variant_info(game.rules.variant).start_fen;
}

Collection collect(std::string_view text, Rules rules, std::optional<Notation> notation) {
  Collection found;
  pgn::Reader reader(pgn::lines_of(text), rules, notation);
  while (std::optional<pgn::Entry> entry = reader.next()) {
    if (entry->sound_part && has_content(*entry->sound_part)) {
      const Phrase fault = entry->game.error().phrase;
      entry->warnings.insert(entry->warnings.begin(), say::kLoadedUpTo.with(fault));
      entry->game = *entry->sound_part;
    }
    if (entry->is_other_variant()) ++found.other_variants;
    if (entry->is_broken()) found.errors.push_back(entry->game.error());
    if (entry->game && (has_content(*entry->game) || !entry->game->line.comments.empty()))
      found.games.push_back(*std::move(entry));
  }
  return found;
}

Answer read_games(const Request& request) {
  const Language language = request.language;
  const Result<Collection> read = read_collection(request);
  if (!read) return read.error();
  const Collection& found = *read;

  const pgn::Entry& first = found.games.front();
  if (first.game->line.moves.size() > kMostPlies)
    return Error{say::kTooManyMoves(language, kMostPlies)};
  if (found.games.size() > 1) {
    for (const pgn::Entry& entry : found.games) tell("progress", listed_json(entry, language));
  }
  Json answer = {{"record", record_json(*first.game, std::nullopt)},
                 {"warnings", warnings_json(first, language)}};
  for (const std::string& each : omissions_of(found, language)) answer["warnings"].push_back(each);
  return answer;
}

}  // namespace

std::string opening_text(const pgn::Game& game, Notation notation) {
  constexpr std::size_t kMovesShown = 6;
  AnyPosition position = *make_position(game.start, game.rules);
  std::int64_t halves = 2 * std::int64_t{game.start.move_number} + game.start.side_to_move;
  std::vector<std::string> words;
  for (const pgn::AnnotatedMove& each : game.line.moves) {
    if (words.size() == kMovesShown) break;
    std::string word = to_san(position, each.move, notation);
    if (halves % 2 == 0 || words.empty())
      word.insert(0, std::to_string(halves / 2) + (halves % 2 == 0 ? ". " : "… "));
    words.push_back(std::move(word));
    position = pgn::after(position, each.move, game.rules);
    ++halves;
  }
  return join(words);
}

Result<Collection> read_collection(const Request& request) {
  const Language language = request.language;
  const Result<GameRecord> present = board_game(request.game, language);
  if (!present) return present.error();
  Rules rules = present->rules();
  const std::string pasted = with_plain_line_ends(request.text("text"));
  const std::string_view text = trim(pasted);
  // A record that names its variant also names its house rules.
  if (text.find("[Variant ") != std::string_view::npos) rules = {rules.variant};
  Collection found = collect(text, rules, std::nullopt);
  // Where B could be a bishop or a rook, the page's language decides.
  if (!found.errors.empty() && found.errors[0].kind == Error::Kind::kAmbiguousNotation)
    found = collect(text, rules, notation_of(language));
  if (found.games.empty() && !found.errors.empty()) return found.errors[0];
  if (found.games.empty())
    return Error{
        (found.other_variants > 0 ? say::kOnlyOtherVariants : say::kNoGameFound)(language)};
  return found;
}

std::vector<std::string> omissions_of(const Collection& found, Language language) {
  std::vector<std::string> reasons;
  for (const Error& error : found.errors) reasons.push_back(error.message(language));
  if (found.other_variants > 0)
    reasons.push_back(say::kOtherVariantsSkipped(language, found.other_variants));
  return reasons;
}

Answer read_record_text(const Request& request) {
  const Result<GameRecord> present = board_game(request.game, request.language);
  if (!present) return present.error();
  const std::string pasted = with_plain_line_ends(request.text("text"));
  const std::string_view text = trim(pasted);
  const bool is_one_position = text.find('\n') == std::string_view::npos &&
                               (pgn::looks_like_a_position(text) || text.starts_with("http"));
  if (!is_one_position) return read_games(request);
  const Result<pgn::WrittenPosition> position = pgn::read_position(text, present->rules());
  if (!position) return position.error();
  if (position->game.moves().size() > kMostPlies)
    return Error{say::kTooManyMoves(request.language, kMostPlies)};
  return Json{{"record", record_json(pgn::Game::of(position->game), std::nullopt)},
              {"warnings", Json::array()}};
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

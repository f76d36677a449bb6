#include <algorithm>

#include "engine/messages/analysis.hpp"
#include "engine/messages/page.hpp"
#include "engine/messages/translation.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/pgn/game.hpp"
#include "engine/pgn/reader.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/board_game.hpp"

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

std::string title_of(const pgn::Game& game) {
  std::vector<std::string> players;
  for (const char* tag : {"White", "Black"}) {
    const std::string_view name = pgn::tag_value(game.tags, tag);
    players.push_back(name.empty() ? "?" : printable(name));
  }
  const std::string result = game.result == "*" ? "" : game.result;
  return players[0] == "?" && players[1] == "?" ? result : join(players, " – ") + ' ' + result;
}

struct Collection {
  std::vector<pgn::Entry> games;
  std::vector<Error> errors;
  std::size_t other_variants = 0;
};

Collection collect(std::string_view text, Rules rules, std::optional<Notation> notation) {
  Collection found;
  pgn::Reader reader(pgn::lines_of(text), rules, notation);
  while (std::optional<pgn::Entry> entry = reader.next()) {
    if (entry->is_other_variant()) ++found.other_variants;
    if (entry->is_broken()) found.errors.push_back(entry->game.error());
    if (!entry->game) continue;
    // Tags alone are no game, unless they give a position.
    const pgn::Game& game = *entry->game;
    if (!game.line.moves.empty() ||
        to_fen(game.start) != variant_info(game.rules.variant).start_fen)
      found.games.push_back(*std::move(entry));
  }
  return found;
}

// Up to a null move, which the board can't show.
std::vector<Move> moves_of(const pgn::Line& line) {
  std::vector<Move> moves;
  for (auto each = line.moves.begin(); each != line.moves.end() && each->move; ++each)
    moves.push_back(each->move);
  return moves;
}

// For each position of the main line: what is said of it, and the variations that start there.
Json notes_json(const pgn::Game& game, const GameRecord& record, Language language) {
  const std::vector<pgn::AnnotatedMove>& moves = game.line.moves;
  Json notes = Json::array();
  for (std::size_t ply = 0; ply <= moves.size(); ++ply) {
    Json note = {{"comment", join(ply == 0 ? game.line.comments : moves[ply - 1].comments)},
                 {"variations", Json::array()}};
    for (std::size_t at = 0; ply < moves.size() && at < moves[ply].variations.size(); ++at) {
      note["variations"].push_back(
          line_json(record, ply, moves_of(moves[ply].variations[at]), language));
    }
    notes.push_back(std::move(note));
  }
  return notes;
}

Answer read_games(const Request& request, std::string_view text, Rules rules) {
  const Language language = request.language;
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

  const int last = static_cast<int>(found.games.size()) - 1;
  const pgn::Entry& chosen = found.games[request.number("index", 0, last, 0)];
  const GameRecord record = chosen.game->record();
  if (record.moves().size() > kMostPlies) return Error{say::kTooManyMoves(language, kMostPlies)};
  Json answer = {{"game", game_json(record)},
                 {"pgn", record.moves().empty() ? "" : pgn::to_text(*chosen.game)}};
  answer["notes"] = notes_json(*chosen.game, record, language);
  for (const pgn::Entry& entry : found.games) answer["titles"].push_back(title_of(*entry.game));
  answer["warnings"] = Json::array();
  for (const Error& error : found.errors)
    answer["warnings"].push_back(translated(error.message, language));
  if (found.other_variants > 0)
    answer["warnings"].push_back(say::kOtherVariantsSkipped(language, found.other_variants));
  for (const std::string& warning : chosen.warnings)
    answer["warnings"].push_back(translated(warning, language));
  return answer;
}

// The record that the game was read from, with its tags and notes; or else the bare moves.
pgn::Game annotated(const GameRecord& record, std::string_view source) {
  const Collection found = collect(source, {}, std::nullopt);
  if (!found.games.empty()) return *found.games[0].game;
  pgn::Game plain = pgn::Game::of(record);
  if (const auto outcome = record.refereed_outcome()) plain.result = result_text(*outcome);
  return plain;
}

// Where a side line parts from the main line, it becomes a variation.
void add_variation(pgn::Game& game, const GameRecord& side_line) {
  const std::vector<Move> main = moves_of(game.line);
  const std::vector<Move>& other = side_line.moves();
  if (main.empty() || side_line.rules() != game.rules ||
      to_fen(side_line.setup_at(0)) != to_fen(game.start))
    return;
  // One that goes on after the last move has to repeat it.
  const auto [played, instead] =
      std::mismatch(main.begin(), main.end() - 1, other.begin(), other.end());
  const std::vector<Move> moves(instead, other.end());
  std::vector<pgn::Line>& variations = game.line.moves[played - main.begin()].variations;
  const auto is_known = [&moves](const pgn::Line& line) { return moves_of(line) == moves; };
  if (moves.empty() || std::any_of(variations.begin(), variations.end(), is_known)) return;
  pgn::Line& line = variations.emplace_back();
  for (const Move move : moves) line.moves.push_back({move});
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
  return Json{{"game", game_json(*game)},
              {"pgn", ""},
              {"notes", none},
              {"titles", none},
              {"warnings", none}};
}

Answer write_record_text(const Request& request) {
  const Result<GameRecord> record = board_game(request.game, request.language);
  if (!record) return record.error();
  pgn::Game game = annotated(*record, request.text("source"));
  for (const auto& tag : request.pairs("tags")) game.tags.push_back(tag);
  if (const Result<GameRecord> side_line = board_game(request["sideLine"], request.language))
    add_variation(game, *side_line);
  return Json(pgn::to_text(game));
}

}  // namespace misere::page

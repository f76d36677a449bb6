#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "commands/book/games_flags.hpp"
#include "commands/book/opening.hpp"
#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "commands/subcommands.hpp"
#include "engine/book/listing.hpp"
#include "engine/messages/board.hpp"
#include "engine/messages/book.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/tablebase/ranking.hpp"

namespace misere {
namespace {

struct ExploredMove {
  BookMove known;
  std::vector<Move> line;
  GameCounts::Counts counts;
};

// In an ending the tables know every move. They are made if that is allowed.
std::vector<BookMove> table_moves(const Opening& opening) {
  std::vector<BookMove> moves;
  const Tablebase* tables = opening.nets_and_tables.tablebase.get();
  const auto ranked = tables != nullptr ? rank_moves_on_demand(*tables, opening.game) : Error{};
  if (!ranked) return moves;
  for (const RankedMove& move : *ranked) {
    const auto verdict = static_cast<Verdict>(move.value.wdl / TableValue::kWin);
    moves.push_back({move.move});
    if (!move.is_sure) continue;
    moves.back().score = static_cast<int>(verdict) * kProvenWin;
    moves.back().proven = verdict;
  }
  return moves;
}

std::vector<ExploredMove> explored_moves(const Opening& opening, const GameCounts& counts) {
  std::vector<ExploredMove> moves;
  if (opening.game.refereed_outcome()) return moves;
  const auto add = [&](const BookMove& move, std::vector<Move> line) {
    moves.push_back({move, std::move(line), counts.of(opening.position(), move.move)});
  };
  for (const BookMove& move : table_moves(opening)) {
    GameRecord next = opening.game;
    next.play(move.move);
    add(move, best_line_on_demand(*opening.nets_and_tables.tablebase, next));
    moves.back().line.insert(moves.back().line.begin(), move.move);
  }
  if (!moves.empty()) return moves;
  const Book book = opening.book();
  for (const BookMove& move : book.look_up(opening.game).moves)
    add(move, book.line_of(opening.game, move));
  const auto is_unknown = [](const ExploredMove& move) { return !move.known.is_known(); };
  const auto unknown = std::find_if(moves.begin(), moves.end(), is_unknown);
  std::stable_sort(unknown, std::find_if_not(unknown, moves.end(), is_unknown),
                   [](const ExploredMove& left, const ExploredMove& right) {
                     return left.counts.games > right.counts.games;
                   });
  return moves;
}

Json json_of(const ExploredMove& move, const AnyPosition& position, bool has_games) {
  constexpr std::array kVerdicts = {"loss", "draw", "win"};
  const BookMove& known = move.known;
  Json object = {{"move", move_text(known.move)},
                 {"san", to_san(position, known.move)},
                 {"score", nullptr},
                 {"proven", nullptr},
                 {"plies", nullptr},
                 {"published", nullptr}};
  if (known.estimate()) object["score"] = *known.estimate();
  if (known.proven) object["proven"] = kVerdicts.at(1 + static_cast<std::ptrdiff_t>(*known.proven));
  if (known.has_distance()) object["plies"] = plies_to_end(*known.score);
  if (!known.published_by.empty()) object["published"] = known.published_by;
  for (const Move each : move.line) object["line"].push_back(move_text(each));
  if (has_games) {
    object.update({{"games", move.counts.games},
                   {"wins", move.counts.wins},
                   {"draws", move.counts.draws},
                   {"losses", move.counts.losses}});
  }
  return object;
}

void print_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  const auto width_of = [](const std::string& text) {
    return static_cast<std::size_t>(
        std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xc0) != 0x80; }));
  };
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at)
      widths[at] = std::max(widths[at], width_of(row[at]));
  }
  for (const std::vector<std::string>& row : rows) {
    std::string text;
    for (std::size_t at = 0; at < row.size(); ++at)
      text += fmt::format("{:{}}  ", row[at], widths[at]);
    print_line(trim(text));
  }
}

void print_moves(const std::vector<ExploredMove>& moves, const GameRecord& game, bool has_games,
                 Language language) {
  constexpr std::size_t kShownPlies = 8;
  if (moves.empty()) return print_line(say::kNoMoveToExplore(language));
  print_line(say::kFromMoversSide(
      language, (game.side_to_move() == kWhite ? say::kWhite : say::kBlack)(language)));
  std::vector<std::vector<std::string>> rows = {
      {say::kMoveColumn(language), say::kBookColumn(language), say::kGamesColumn(language),
       say::kResultsColumn(language), say::kLineColumn(language)}};
  std::vector<std::string> unknown;
  for (const auto& [known, line, counts] : moves) {
    const std::string san = to_san(game.position(), known.move, notation_of(language));
    if (!known.is_known() && counts.games == 0) {
      unknown.push_back(san);
      continue;
    }
    const auto replies = std::span(line).first(std::min(line.size(), 1 + kShownPlies)).subspan(1);
    rows.push_back(
        {san, verdict_text(known, language), std::to_string(counts.games),
         fmt::format("{}-{}-{}", counts.wins, counts.draws, counts.losses),
         line_text(position_after(game.position(), known.move), replies, notation_of(language))});
  }
  for (std::vector<std::string>& row : rows) {
    if (!has_games) row.erase(row.begin() + 2, row.begin() + 4);
  }
  if (rows.size() > 1) print_table(rows);
  if (!unknown.empty()) print_line(wrapped(say::kNotInTheBook(language, join(unknown))));
}

Result<ExitStatus> explore(const Arguments& arguments) {
  const Result<Language> language = asked_language(arguments);
  if (!language) return language.error();
  const Result<Opening> opening = Opening::from(arguments);
  if (!opening) return Error{opening.error().message(*language)};
  const Result<std::optional<Color>> side = side_from(arguments);
  if (!side) return side.error();
  if (*side && !arguments.has(kPlayerFlag.name)) return Error{"--side needs --player"};
  GameCounts counts(opening->position());
  Result<ExitStatus> status = count_games(arguments, opening->game.rules(), *side, counts);
  if (!status) return status;
  const std::vector<ExploredMove> moves = explored_moves(*opening, counts);
  const bool has_games = arguments.has(kGamesFileFlag.name);
  if (arguments.has(kJsonFlag.name)) {
    Json object = {{"fen", to_fen(opening->game.setup())}, {"moves", Json::array()}};
    for (const ExploredMove& move : moves)
      object["moves"].push_back(json_of(move, opening->game.position(), has_games));
    print_json(object);
  } else {
    print_moves(moves, opening->game, has_games, *language);
  }
  return status;
}

}  // namespace

int explore_command(Words words) {
  const Usage usage{
      "misere explore",
      "Lists the moves of a position with the book's score or proof and its line, and how "
      "they\nhave done in your games.",
      {kMovesFlag,
       kFenFlag,
       kGamesFileFlag,
       kPlayerFlag,
       {"side", "white|black", "Only the games in which that player has this side"},
       kVariantFlag,
       kOptionFlag,
       kEncodingFlag,
       kNotationFlag,
       kAskedLanguageFlag,
       kJsonFlag},
      "  misere explore --moves \"1. e3 b5\"\n"
      "  misere explore --moves \"1. e3\" --games lichess.pgn --player anna --side black"};
  return run_program(usage, words, explore);
}

}  // namespace misere

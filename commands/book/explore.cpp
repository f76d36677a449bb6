#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "commands/book/games_flags.hpp"
#include "commands/book/opening.hpp"
#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "commands/project/project_flags.hpp"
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
  std::optional<std::uint64_t> nodes{};  // that a project has spent on it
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

// What the project has decided counts as proven, and its open moves come by their work.
void add_project(const solver::SavedSearch& search, const GameRecord& game,
                 std::vector<ExploredMove>& moves) {
  std::vector<ExploredMove> ordered;
  for (const solver::SearchedMove& searched : search.moves(game)) {
    const auto move = std::find_if(
        moves.begin(), moves.end(),
        [&searched](const ExploredMove& each) { return each.known.move == searched.move; });
    if (move == moves.end()) continue;
    searched.add_to(move->known);
    move->nodes = searched.nodes;
    move->line = search.line_of(game, searched.move);
    ordered.push_back(*move);
  }
  moves = std::move(ordered);
}

Json json_of(const ExploredMove& move, const AnyPosition& position, bool has_games) {
  constexpr std::array kVerdicts = {"loss", "draw", "win"};
  const BookMove& known = move.known;
  Json object = {{"move", move_text(known.move)},
                 {"san", to_san(position, known.move)},
                 {"score", nullptr},
                 {"proven", nullptr},
                 {"plies", nullptr},
                 {"published", nullptr},
                 {"size", known.size > 0 ? Json(known.size) : Json()}};
  if (move.nodes) object["nodes"] = *move.nodes;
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

void print_moves(const std::vector<ExploredMove>& moves, const GameRecord& game, bool has_games,
                 Language language) {
  constexpr std::size_t kShownPlies = 8;
  if (moves.empty()) return print_line(say::kNoMoveToExplore(language));
  print_line(say::kFromMoversSide(
      language, (game.side_to_move() == kWhite ? say::kWhite : say::kBlack)(language)));
  std::vector<std::vector<std::string>> rows = {
      {say::kMoveColumn(language), say::kBookColumn(language), say::kProofSizeColumn(language),
       say::kNodesColumn(language), say::kGamesColumn(language), say::kResultsColumn(language),
       say::kLineColumn(language)}};
  std::vector<std::string> unknown;
  bool has_sizes = false;
  for (const auto& [known, line, counts, nodes] : moves) {
    const std::string san = to_san(game.position(), known.move, notation_of(language));
    if (!known.is_known() && counts.games == 0 && nodes.value_or(0) == 0) {
      unknown.push_back(san);
      continue;
    }
    has_sizes = has_sizes || known.size > 0;
    const auto replies = std::span(line).first(std::min(line.size(), 1 + kShownPlies)).subspan(1);
    rows.push_back(
        {san, verdict_text(known, language), known.size > 0 ? rounded_count(known.size) : "",
         rounded_count(static_cast<double>(nodes.value_or(0))), std::to_string(counts.games),
         fmt::format("{}-{}-{}", counts.wins, counts.draws, counts.losses),
         line_text(position_after(game.position(), known.move), replies, notation_of(language))});
  }
  for (std::vector<std::string>& row : rows) {
    if (!has_games) row.erase(row.begin() + 4, row.begin() + 6);
    if (!moves.front().nodes) row.erase(row.begin() + 3);
    if (!has_sizes) row.erase(row.begin() + 2);
  }
  if (rows.size() > 1) print_table(rows);
  if (!unknown.empty()) print_line(wrapped(say::kNotInTheBook(language, join(unknown))));
}

constexpr Flag kExploredProjectFlag{"project", "DIR",
                                    "Show this project's work too, from its root"};

// Sets `search` if there is a project.
Result<Opening> opening_to_explore(const Arguments& arguments,
                                   std::optional<solver::SavedSearch>& search) {
  const auto folder = arguments.value(kExploredProjectFlag.name);
  if (!folder) return Opening::from(arguments);
  const Result<OpenProject> open = OpenProject::from(std::string(*folder), arguments);
  if (!open) return open.error();
  Result<GameRecord> game = arguments.has(kFenFlag.name)
                                ? game_from(arguments, open->settings)
                                : game_within(open->project.game(), arguments);
  if (!game) return game.error();
  if (const Status opened = assign(search, open->search()); !opened) return opened.error();
  return Opening{open->settings, *std::move(game), open->nets_and_tables};
}

Result<ExitStatus> explore(const Arguments& arguments) {
  const Result<Language> language = asked_language(arguments);
  if (!language) return language.error();
  std::optional<solver::SavedSearch> search;
  const Result<Opening> opening = opening_to_explore(arguments, search);
  if (!opening) return Error{opening.error().message(*language)};
  const Result<std::optional<Color>> side = side_from(arguments);
  if (!side) return side.error();
  if (*side && !arguments.has(kPlayerFlag.name)) return Error{"--side needs --player"};
  GameCounts counts(opening->position());
  Result<ExitStatus> status = count_games(arguments, opening->game.rules(), *side, counts);
  if (!status) return status;
  std::vector<ExploredMove> moves = explored_moves(*opening, counts);
  if (search && search->knows(opening->game)) add_project(*search, opening->game, moves);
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
       kExploredProjectFlag,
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

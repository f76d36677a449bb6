#include "bench/match/openings.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "engine/notation/epd.hpp"
#include "engine/notation/fen.hpp"

namespace misere::match {
namespace {

constexpr std::size_t kMostOpenings = 2'000'000;

Status add_opening(std::vector<GameRecord>& games, GameRecord game) {
  if (game.refereed_outcome()) return Error{"the game is over already; --plies can cut it short"};
  if (games.size() == kMostOpenings)
    return Error{fmt::format("past the limit of {} openings", kMostOpenings)};
  games.push_back(std::move(game));
  return {};
}

// False if the file doesn't start with a position, and so may be PGN.
Result<bool> read_epd(const std::string& path, Rules rules, std::vector<GameRecord>& games) {
  Result<TextFile> file = open_text(path);
  if (!file) return file.error();
  for (std::string line; file->read_line(line);) {
    const std::string_view text = trim(line);
    if (text.empty() || text[0] == '#' || text[0] == '%') continue;
    const std::string_view board = split_words(text)[0];
    if (games.empty() && std::count(board.begin(), board.end(), '/') < 3) return false;
    const Result<Epd> epd = parse_epd(text);
    Result<GameRecord> game = epd ? game_from_fen(to_fen(epd->setup), rules) : epd.error();
    if (const Status added = game ? add_opening(games, *std::move(game)) : game.error(); !added) {
      return Error{fmt::format("{}, line {}: {}", printable(path), file->line_number(),
                               added.error().message)};
    }
  }
  return file->status() ? Result<bool>(true) : file->status().error();
}

Status read_pgn(const std::string& path, Rules rules, std::size_t plies,
                std::vector<GameRecord>& games) {
  return for_each_entry(path, rules, std::nullopt, [&](pgn::Entry& entry) -> Status {
    if (entry.is_broken())
      return Error{fmt::format("{}: {}", printable(path), entry.game.error().message)};
    if (!entry.game) return {};
    // The match's rules count, whatever the tags say.
    Result<GameRecord> game = GameRecord::start(entry.game->start, rules);
    for (const pgn::AnnotatedMove& each : entry.game->line.moves) {
      if (!game || game->moves().size() == plies) break;
      if (legal_moves(game->position()).contains(each.move)) {
        game->play(each.move);
      } else {
        game = Error{"a move is illegal under this match's rules"};
      }
    }
    const Status added = game ? add_opening(games, *std::move(game)) : game.error();
    return added ? added
                 : Error{fmt::format("{}: game {}: {}", printable(path), entry.number,
                                     added.error().message)};
  });
}

Status read_file(const std::string& path, Rules rules, std::size_t plies,
                 std::vector<GameRecord>& games) {
  const Result<bool> was_epd = read_epd(path, rules, games);
  if (!was_epd) return was_epd.error();
  Status read = *was_epd ? Status() : read_pgn(path, rules, plies, games);
  return read && games.empty() ? Error{quote(path) + " holds no openings"} : read;
}

}  // namespace

Result<Openings> Openings::from(const Arguments& arguments, const Settings& settings) {
  constexpr int kMostPlies = 1000;
  const std::string source(arguments.value("openings").value_or(""));
  const auto plies = arguments.integer("plies", 0, kMostPlies, source == "random" ? 4 : kMostPlies);
  if (!plies) return plies.error();
  const std::string_view order = arguments.value("order").value_or("sequential");
  if (order != "sequential" && order != "random")
    return Error{"--order must be sequential or random, not " + quote(order)};

  Openings openings;
  openings.seed_ = mix(static_cast<std::uint64_t>(settings.seed));
  Status read;
  if (source.empty() || source == "random") {
    Result<GameRecord> start = game_from(arguments, settings);
    read = start ? add_opening(openings.games_, *std::move(start)) : start.error();
    openings.random_plies_ = source.empty() ? 0 : static_cast<int>(*plies);
  } else if (arguments.has("fen") || arguments.has("moves")) {
    read = Error{"--fen and --moves can't be used with a file of openings"};
  } else {
    read = read_file(source, settings.rules, static_cast<std::size_t>(*plies), openings.games_);
  }
  if (!read) return read.error();
  Random random(openings.seed_);
  for (std::size_t left = openings.games_.size(); order == "random" && left > 1; --left) {
    std::swap(openings.games_[left - 1],
              openings.games_[static_cast<std::size_t>(random.below(static_cast<int>(left)))]);
  }
  return openings;
}

GameRecord Openings::for_pair(std::int64_t pair) const {
  GameRecord game = games_[static_cast<std::size_t>(pair) % games_.size()];
  Random random(mix(seed_ + static_cast<std::uint64_t>(pair)));
  for (int ply = 0; ply < random_plies_; ++ply) {
    const MoveList moves = legal_moves(game.position());
    game.play(moves[random.below(moves.size())]);
    if (game.refereed_outcome()) game.undo();
  }
  return game;
}

}  // namespace misere::match

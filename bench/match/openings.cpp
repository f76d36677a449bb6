#include "bench/match/openings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <mutex>
#include <unordered_set>

#include "bench/match/cutechess.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "engine/notation/fen.hpp"
#include "engine/pgn/position.hpp"
#include "engine/suites/level_openings.hpp"
#include "protocol/client/connection.hpp"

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

// Reads a file of positions or of games. It looks at the first lines twice, and a pipe can't be
// read again, so they are kept.
class OpeningsReader {
 public:
  OpeningsReader(TextFile file, Rules rules, std::size_t plies)
      : file_(std::move(file)), rules_(rules), plies_(plies) {}

  Result<std::vector<GameRecord>> read() {
    constexpr std::size_t kLinesToTell = 1000;
    for (std::string line; start_.size() < kLinesToTell && file_.read_line(line);)
      start_.push_back(line);
    const Status status = read_games();
    if (!file_.status()) return file_.status().error();
    if (!status) return Error{printable(file_.name()) + status.error().message()};
    if (games_.empty())
      return Error{quote(file_.name()) + " holds no openings" + why_one_is_skipped_};
    return std::move(games_);
  }

 private:
  pgn::LineSource lines(bool only_the_start) {
    return [this, only_the_start, next = std::size_t{0}](std::string& line) mutable {
      if (next == start_.size()) return !only_the_start && file_.read_line(line);
      line = start_[next++];
      return true;
    };
  }

  // Bare moves that go on in a second line are another opening if they can be played from the
  // start.
  pgn::Layout layout() {
    pgn::Reader trial(lines(true), rules_, std::nullopt, pgn::Layout::kGameALine);
    const std::optional<pgn::Entry> second = trial.next() ? trial.next() : std::nullopt;
    return second && second->is_broken() && !second->is_position ? pgn::Layout::kFree
                                                                 : pgn::Layout::kGameALine;
  }

  Status read_games() {
    pgn::Reader reader(lines(false), rules_, std::nullopt, layout());
    while (const std::optional<pgn::Entry> entry = reader.next()) {
      if (entry->is_broken()) return Error{", " + entry->game.error().message()};
      if (!entry->game) why_one_is_skipped_ = ": " + entry->game.error().message();
      if (const Status added = entry->game ? add_game(*entry) : Status(); !added) {
        return Error{entry->is_position
                         ? fmt::format(", line {}: {}", entry->line, added.error().message())
                         : fmt::format(", game {}: {}", entry->number, added.error().message())};
      }
    }
    return {};
  }

  // The match's rules count, whatever a game's tags say. But a position means its variant.
  Status add_game(const pgn::Entry& entry) {
    const pgn::Game& written = *entry.game;
    if (Status same = pgn::check_rules_of_position(written.rules, rules_);
        entry.is_position && !same)
      return same;
    Result<GameRecord> game = GameRecord::start(written.start, rules_);
    if (!game) return game.error();
    for (const pgn::AnnotatedMove& each : written.line.moves) {
      if (game->moves().size() == plies_) break;
      if (!legal_moves(game->position()).contains(each.move))
        return Error{"a move is illegal under this match's rules"};
      game->play(each.move);
    }
    return add_opening(games_, *std::move(game));
  }

  TextFile file_;
  Rules rules_;
  std::size_t plies_;
  std::vector<std::string> start_;
  std::vector<GameRecord> games_;
  std::string why_one_is_skipped_;
};

Result<std::vector<GameRecord>> shuffled_starts(Rules rules) {
  std::vector<GameRecord> games;
  for (int number = 0; number < kShuffledStarts; ++number) {
    const Result<std::string> fen = shuffled_fen(rules.variant, number);
    if (!fen) return fen.error();
    games.push_back(*game_from_fen(*fen, rules));
  }
  return games;
}

// Both orders have to stay: ours for resuming, and the other to give cutechess-cli's games.
void shuffle(std::vector<GameRecord>& games, std::int64_t seed, bool is_like_cutechess) {
  Random ours(mix(static_cast<std::uint64_t>(seed)));
  const std::vector<std::uint32_t> theirs =
      cutechess_random_numbers(static_cast<std::uint32_t>(seed), games.size());
  for (std::size_t done = 0, left = games.size(); left > 1; ++done, --left) {
    if (is_like_cutechess) {
      std::swap(games[done], games[done + theirs[done] % left]);
    } else {
      std::swap(games[left - 1],
                games[static_cast<std::size_t>(ours.below(static_cast<int>(left)))]);
    }
  }
}

}  // namespace

// Makes each opening when its first game needs it, on that game's thread. So a resumed match
// doesn't make the earlier ones again.
class Openings::LevelSource {
 public:
  explicit LevelSource(suites::OpeningsPlan plan) : plan_(std::move(plan)) {}

  GameRecord opening(std::int64_t number) {
    Entry& entry = entry_of(number);
    const std::lock_guard lock(entry.mutex);
    while (!entry.moves) {
      const Result<suites::LevelOpening> made = suites::LevelOpenings(plan_).make(
          static_cast<std::uint64_t>(number), [this](Key key) { return is_used(key); });
      if (!made)
        throw client::Abort{is_interrupted() ? "" : "--openings level: " + made.error().message()};
      if (take(made->key())) entry.moves = made->game.moves();
    }
    GameRecord game = plan_.start;
    for (const Move move : std::span(*entry.moves).subspan(game.moves().size())) game.play(move);
    return game;
  }

 private:
  struct Entry {
    std::mutex mutex;
    std::optional<std::vector<Move>> moves;
  };

  Entry& entry_of(std::int64_t number) {
    const std::lock_guard lock(mutex_);
    return entries_[number];
  }

  bool is_used(Key key) {
    const std::lock_guard lock(mutex_);
    return used_.contains(key);
  }

  // False if another thread has been quicker.
  bool take(Key key) {
    const std::lock_guard lock(mutex_);
    return used_.insert(key).second;
  }

  suites::OpeningsPlan plan_;
  std::mutex mutex_;  // for everything below
  std::map<std::int64_t, Entry> entries_;
  std::unordered_set<Key> used_;
};

Result<Openings> Openings::from(const Arguments& arguments, const Settings& settings) {
  constexpr int kMostPlies = 10'000;
  const std::string source(arguments.value("openings").value_or(""));
  const auto plies = arguments.integer("plies", 0, kMostPlies,
                                       source == "random" || source == "level" ? 4 : kMostPlies);
  if (!plies) return plies.error();
  const std::string_view order =
      arguments.value("order").value_or(source == kShuffledOpenings ? "random" : "sequential");
  if (order != "sequential" && order != "random")
    return Error{"--order must be sequential or random, not " + quote(order)};

  Openings openings;
  openings.seed_ = mix(static_cast<std::uint64_t>(settings.seed));
  Status read = assign(openings.first_, arguments.integer("start", 1, INT32_MAX, 1));
  if (!read) return read.error();
  if (source.empty() || source == "random" || source == "level") {
    Result<GameRecord> start = game_from(arguments, settings);
    read = start ? add_opening(openings.games_, *std::move(start)) : start.error();
    openings.random_plies_ = source.empty() ? 0 : static_cast<int>(*plies);
  } else if (arguments.has("fen") || arguments.has("moves")) {
    read = Error{"--fen and --moves can't be used with these openings"};
  } else if (source == kShuffledOpenings) {
    read = assign(openings.games_, shuffled_starts(settings.rules));
    openings.random_plies_ = arguments.has("plies") ? static_cast<int>(*plies) : 0;
  } else {
    Result<TextFile> file = open_text(source, arguments);
    if (!file) return file.error();
    read = assign(
        openings.games_,
        OpeningsReader(*std::move(file), settings.rules, static_cast<std::size_t>(*plies)).read());
  }
  if (!read) return read.error();
  const auto seed = arguments.integer("srand", 0, UINT32_MAX, settings.seed);
  if (!seed) return seed.error();
  if (source == "level") {
    // Options such as EvalFile are the engines', and not the referee's.
    suites::OpeningsPlan plan{openings.games_[0], static_cast<std::uint64_t>(*seed),
                              openings.random_plies_};
    choose_book(Settings(), plan.nets_and_tables);
    plan.stop = &catch_interruptions(true);
    openings.level_ = std::make_shared<LevelSource>(std::move(plan));
  }
  if (order == "random") shuffle(openings.games_, *seed, arguments.has("cutechess"));
  return openings;
}

GameRecord Openings::for_pair(std::int64_t pair) const {
  if (level_) return level_->opening(pair + first_ - 1);
  GameRecord game = games_[static_cast<std::size_t>(pair + first_ - 1) % games_.size()];
  Random random(mix(seed_ + static_cast<std::uint64_t>(pair)));
  for (int ply = 0; ply < random_plies_; ++ply) {
    const MoveList moves = legal_moves(game.position());
    game.play(moves[random.below(moves.size())]);
    if (game.refereed_outcome()) game.undo();
  }
  return game;
}

}  // namespace misere::match

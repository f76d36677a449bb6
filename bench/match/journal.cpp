#include "bench/match/journal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <ctime>
#include <filesystem>
#include <fstream>

#include "bench/match/appending.hpp"
#include "engine/pgn/reader.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"

namespace misere::match {
namespace {

constexpr std::string_view kCommandTag = "Match";
constexpr std::string_view kEnginesTag = "Engines";  // a fingerprint for each of their files
// How many games without kEnginesTag, as earlier versions wrote them, the match goes on from.
constexpr std::string_view kUnverifiedTag = "Unverified";

// Visits the games that hold `mark` and are written up to their result. The file is read as bytes,
// and each game by itself, so that nothing else in it can get in the way. Gives the text that
// closes its end.
Result<std::string> for_each_whole_game(const std::string& path, std::string_view mark, Rules rules,
                                        const std::function<void(pgn::Game&)>& visit) {
  if (!is_regular_file(path)) return std::string();
  PgnEnding file_ending;
  PgnEnding game_ending;
  std::string text;
  const auto read_game = [&] {
    if (text.find(mark) == std::string::npos || game_ending.result() == "*") return;
    auto entry = pgn::Reader(pgn::lines_of(text), rules, Notation::kEnglish).next();
    if (entry && entry->game && entry->game->result == game_ending.result()) visit(*entry->game);
  };
  std::ifstream file(path_of(path), std::ios::binary);
  for (std::string lines; std::getline(file, lines);) {
    if (!file.eof()) lines += '\n';
    for (std::size_t start = 0, end = 0; start < lines.size(); start = end) {
      end = std::min(lines.find('\r', start), lines.size() - 1) + 1;
      if (end < lines.size() && lines[end] == '\n') ++end;
      const std::string_view line = std::string_view(lines).substr(start, end - start);
      if (trim(line).starts_with("[Event ")) {
        read_game();
        text.clear();
        game_ending = {};
      }
      file_ending.add_line(line);
      if (!game_ending.result().empty() || text.size() > pgn::kMostGameBytes) continue;
      game_ending.add_line(line);
      text.append(trim(line)).append("\n");
    }
  }
  if (!file.eof())
    return Error{
        fmt::format("can't read {}: {}", quote_path(path), std::generic_category().message(errno))};
  read_game();
  return file_ending.closing();
}

// What the file holds of one command's games.
class EarlierGames {
 public:
  EarlierGames(const Config& config, Scoreboard& scoreboard)
      : config_(config), scoreboard_(scoreboard) {
    for (const std::vector<EngineFile>& files : config.engine_files)
      files_.insert(files_.end(), files.begin(), files.end());
    for (const EngineFile& file : files_) fingerprints_.push_back(file.fingerprint());
  }

  void add(pgn::Game& game) {
    if (pgn::tag_value(game.tags, kCommandTag) != config_.identity) return;
    const std::string_view engines = pgn::tag_value(game.tags, kEnginesTag);
    if (engines.empty()) {
      unverified_.push_back(std::move(game));
    } else if (engines == join(fingerprints_)) {
      has_taken_unverified_ |= !pgn::tag_value(game.tags, kUnverifiedTag).empty();
      count(game);
    } else {
      other_engines_ = engines;
    }
  }

  // Decides on the unverified games, tells the user, and gives the tags for the games to come.
  pgn::Tags settle(const std::string& path) {
    pgn::Tags tags = {{std::string(kCommandTag), config_.identity},
                      {std::string(kEnginesTag), join(fingerprints_)}};
    // Only the first run that meets them may take them up, and not with a file that is newer.
    const bool is_new = scoreboard_.games() == 0;
    const bool is_first = is_new && other_engines_.empty();
    const std::string change = is_first ? newer_than(path) : changed_file();
    if (!unverified_.empty() && (has_taken_unverified_ || (is_first && change.empty()))) {
      for (const pgn::Game& game : unverified_) count(game);
      tags.emplace_back(kUnverifiedTag, std::to_string(unverified_.size()));
      warning_ = fmt::format(
          "{} of the games in {} don't record their engines' files; if an engine has changed "
          "since, "
          "give another --pgn",
          unverified_.size(), quote_path(path));
    } else if (is_new && (!is_first || !unverified_.empty())) {
      warning_ = fmt::format(
          "{} has changed, so this is a new match; the earlier games stay in {}, but don't count",
          change, quote_path(path));
    }
    return tags;
  }

  const std::string& warning() const { return warning_; }

 private:
  void count(const pgn::Game& game) {
    const auto round =
        parse_integer("", pgn::tag_value(game.tags, "Round"), 1, std::int64_t{1} << 60);
    if (round && !scoreboard_.has(*round - 1)) scoreboard_.add(*round - 1, game);
  }

  std::string newer_than(const std::string& path) const {
    std::error_code ignored;
    const auto written = std::filesystem::last_write_time(path_of(path), ignored);
    for (const EngineFile& file : files_) {
      if (file.modified > written) return file.quoted();
    }
    return {};
  }

  std::string changed_file() const {
    const std::vector<std::string_view> earlier = split_words(other_engines_);
    for (std::size_t at = 0; at < files_.size() && earlier.size() <= files_.size(); ++at) {
      if (at == earlier.size() || earlier[at] != fingerprints_[at]) return files_[at].quoted();
    }
    return "an engine's file";
  }

  const Config& config_;
  Scoreboard& scoreboard_;
  std::vector<EngineFile> files_;
  std::vector<std::string> fingerprints_;
  std::vector<pgn::Game> unverified_;
  bool has_taken_unverified_ = false;
  std::string other_engines_;  // of the last game that has others
  std::string warning_;
};

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
#ifdef _WIN32
  localtime_s(&parts, &now);
#else
  localtime_r(&now, &parts);
#endif
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y.%m.%d", &parts)};
}

}  // namespace

Result<Journal> Journal::open(Output& file, const Config& config, Scoreboard& scoreboard) {
  const Result<std::string> character = rest_of_last_character(file.path());
  if (!character) return character.error();
  EarlierGames earlier(config, scoreboard);
  const Result<std::string> closing =
      for_each_whole_game(file.path(), config.identity, config.settings.rules,
                          [&earlier](pgn::Game& game) { earlier.add(game); });
  if (!closing) return closing.error();
  Journal journal(file, config);
  journal.closing_ = *character + *closing;
  journal.match_tags_ = earlier.settle(file.path());
  journal.warning_ = earlier.warning();
  return journal;
}

void Journal::write(std::int64_t number, pgn::Game game) {
  game.tags.emplace_back("Event", config_->event);
  game.tags.emplace_back("Site", config_->site);
  game.tags.emplace_back("Date", today());
  game.tags.emplace_back("Round", std::to_string(number + 1));
  game.tags.insert(game.tags.end(), match_tags_.begin(), match_tags_.end());
  file_->write(std::exchange(closing_, {}) + pgn::to_text(game));
}

}  // namespace misere::match

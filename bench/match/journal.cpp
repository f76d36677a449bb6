#include "bench/match/journal.hpp"

#include <fmt/format.h>

#include <array>
#include <ctime>
#include <filesystem>
#include <fstream>

#include "commands/common/input_files.hpp"
#include "engine/notation/fen.hpp"
#include "engine/pgn/game.hpp"
#include "engine/platform/path.hpp"

namespace misere::match {
namespace {

constexpr std::string_view kIdentityTag = "Match";

// A full disk or a power cut can leave half a game at the end. If it is one of ours, it goes.
// Returns what must be written before the next game.
std::string mend_end(const std::string& path, const std::string& event) {
  constexpr std::uintmax_t kLongestGame = 1 << 20;
  std::error_code problem;
  const std::uintmax_t size = std::filesystem::file_size(path_of(path), problem);
  if (problem || size == 0) return {};
  std::string tail(std::min(size, kLongestGame), '\0');
  std::ifstream file(path_of(path), std::ios::binary);
  file.seekg(static_cast<std::streamoff>(size - tail.size()))
      .read(tail.data(), static_cast<std::streamsize>(tail.size()));

  pgn::Game blank_game = pgn::Game::of(new_game({}));
  blank_game.tags.emplace_back("Event", event);
  const std::string text = pgn::to_text(blank_game);
  const std::string first_tag = text.substr(0, text.find('\n'));
  const std::size_t blank = tail.rfind("\n\n[");
  const std::string_view last =
      std::string_view(tail).substr(blank == std::string::npos ? 0 : blank + 2);
  const std::string_view end = trim(last);
  const bool is_whole = end.ends_with("1-0") || end.ends_with("0-1") || end.ends_with("1/2-1/2");
  // Others name their events as the user does, so then only our own tag tells.
  const bool has_our_event = last.starts_with(first_tag) || first_tag.starts_with(last);
  const bool is_ours =
      has_our_event && (event == Config::kUsualEvent ||
                        last.find(fmt::format("\n[{} ", kIdentityTag)) != std::string_view::npos);
  if (is_ours && !(is_whole && end[end.find_last_of(" \n") + 1] != '"')) {
    std::filesystem::resize_file(path_of(path), size - last.size(), problem);
    if (!problem) return {};
  }
  return tail.ends_with("\n\n") ? "" : "\n\n";
}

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

bool starts_like_pgn(std::string_view start) {
  for (const std::string_view line : split(start, '\n')) {
    const std::string_view text = trim(line);
    if (text.empty() || text[0] == '%' || text[0] == ';') continue;
    // The last case is a first tag that a kill has cut.
    return text.starts_with("1.") ||
           (text.size() > 1 && text[0] == '[' && text[1] >= 'A' && text[1] <= 'Z' &&
            (text.find(" \"") != std::string_view::npos ||
             std::string_view("[Event ").starts_with(text)));
  }
  return true;
}

Result<Journal> Journal::open(Output& file, const Config& config, Scoreboard& scoreboard) {
  std::string separator;
  if (file.has_own_file()) {
    separator = mend_end(file.path(), config.event);
    Result<TextFile> text = TextFile::open(file.path());
    if (!text) return text.error();
    const Status read = for_each_entry(
        *text, config.settings.rules, Notation::kEnglish, [&](const pgn::Entry& entry) {
          if (!entry.game || pgn::tag_value(entry.game->tags, kIdentityTag) != config.identity)
            return Status();
          const auto round = parse_integer("", pgn::tag_value(entry.game->tags, "Round"), 1,
                                           std::int64_t{1} << 60);
          if (round && entry.game->result != "*" && !scoreboard.has(*round - 1))
            scoreboard.add(*round - 1, *entry.game);
          return Status();
        });
    if (!read) return read.error();
  }
  return Journal(file, config, separator);
}

void Journal::write(std::int64_t number, pgn::Game game) {
  game.tags.emplace_back("Event", config_->event);
  game.tags.emplace_back("Site", config_->site);
  game.tags.emplace_back("Date", today());
  game.tags.emplace_back("Round", std::to_string(number + 1));
  game.tags.emplace_back(kIdentityTag, config_->identity);
  file_->write(std::exchange(separator_, {}) + pgn::to_text(game));
}

}  // namespace misere::match

#include "bench/match/journal.hpp"

#include <array>
#include <ctime>
#include <filesystem>
#include <fstream>

#include "commands/common/input_files.hpp"
#include "engine/pgn/game.hpp"
#include "engine/platform/path.hpp"

namespace misere::match {
namespace {

constexpr std::string_view kEvent = "misere-match";
constexpr std::string_view kIdentityTag = "Match";

// A full disk or a power cut can leave half a game at the end. If it is one of ours, it goes.
// Returns what must be written before the next game.
std::string mend_end(const std::string& path) {
  constexpr std::uintmax_t kLongestGame = 1 << 20;
  std::error_code problem;
  const std::uintmax_t size = std::filesystem::file_size(path_of(path), problem);
  if (problem || size == 0) return {};
  std::string tail(std::min(size, kLongestGame), '\0');
  std::ifstream file(path_of(path), std::ios::binary);
  file.seekg(static_cast<std::streamoff>(size - tail.size()))
      .read(tail.data(), static_cast<std::streamsize>(tail.size()));

  const std::string first_tag = "[Event \"" + std::string(kEvent) + "\"]";
  const std::size_t blank = tail.rfind("\n\n[");
  const std::string_view last =
      std::string_view(tail).substr(blank == std::string::npos ? 0 : blank + 2);
  const std::string_view end = trim(last);
  const bool is_whole = end.ends_with("1-0") || end.ends_with("0-1") || end.ends_with("1/2-1/2");
  const bool is_ours = last.starts_with(first_tag) || first_tag.starts_with(last);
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

Result<Journal> Journal::open(const std::string& path, const Config& config,
                              Scoreboard& scoreboard) {
  std::string separator;
  if (std::error_code ignored; std::filesystem::is_regular_file(path_of(path), ignored)) {
    separator = mend_end(path);
    const Status read = for_each_entry(
        path, config.settings.rules, Notation::kEnglish, [&](const pgn::Entry& entry) {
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
  auto file = OutputFile::appending(path);
  if (!file) return file.error();
  if (const Status written = (*file)->write(separator); !written) return written.error();
  return Journal(*std::move(file), config.identity);
}

Status Journal::write(std::int64_t number, pgn::Game game) {
  game.tags.emplace_back("Event", kEvent);
  game.tags.emplace_back("Date", today());
  game.tags.emplace_back("Round", std::to_string(number + 1));
  game.tags.emplace_back(kIdentityTag, identity_);
  return file_->write(pgn::to_text(game));
}

}  // namespace misere::match

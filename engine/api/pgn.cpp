#include <algorithm>
#include <array>
#include <misere/pgn.hpp>

#include "engine/api/inside.hpp"
#include "engine/core/text.hpp"
#include "engine/pgn/game.hpp"
#include "engine/pgn/reader.hpp"
#include "engine/platform/text_file.hpp"

namespace misere::v1 {
namespace {

Result<PgnGame> game_of_entry(pgn::Entry entry) {
  if (!entry.game) return error_of(entry.game);
  PgnGame read;
  read.game = Inside::game(entry.game->record());
  read.tags = std::move(entry.game->tags);
  read.result = entry.game->result;
  for (const Phrase& warning : entry.warnings)
    read.warnings.push_back(warning.in(Language::kEnglish));
  return read;
}

}  // namespace

std::vector<Result<PgnGame>> read_pgn(std::string_view text, std::string_view variant) {
  const auto fallback = parse_variant(variant);
  if (!fallback) return {error_of(fallback)};
  std::vector<Result<PgnGame>> games;
  TextFile file = TextFile::of(text);
  pgn::Reader reader([&file](std::string& line) { return file.read_line(line); }, {*fallback});
  // A game that a failed read has cut short must not pass for a whole one.
  for (auto entry = reader.next(); entry && (file.status() || entry->has_its_end);
       entry = reader.next())
    games.push_back(game_of_entry(*std::move(entry)));
  if (!file.status()) games.emplace_back(error_of(file.status()));
  return games;
}

Result<std::string> write_pgn(const PgnGame& game, Notation notation) {
  constexpr std::array<std::string_view, 5> kResults = {"", "1-0", "0-1", "1/2-1/2", "*"};
  if (std::find(kResults.begin(), kResults.end(), game.result) == kResults.end())
    return Error{"the result must be 1-0, 0-1, 1/2-1/2 or *, not " + quote(game.result)};
  for (const auto& [name, value] : game.tags) {
    if (pgn::is_derived_tag(name))
      return Error{fmt::format("the tag {} is written from the game; leave it out", quote(name))};
  }
  pgn::Game record = pgn::Game::of(Inside::record(game.game));
  record.tags = game.tags;
  if (const auto outcome = game.game.outcome()) record.result = outcome->result;
  if (!game.result.empty()) record.result = game.result;
  return pgn::to_text(record, inner(notation));
}

}  // namespace misere::v1

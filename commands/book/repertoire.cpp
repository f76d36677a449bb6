#include "engine/book/study/repertoire.hpp"

#include <fmt/format.h>

#include "commands/book/games_flags.hpp"
#include "commands/book/opening.hpp"
#include "commands/common/console.hpp"
#include "commands/common/input_files.hpp"
#include "commands/common/study_files.hpp"
#include "commands/subcommands.hpp"

namespace misere {
namespace {

constexpr Flag kStudyFlag{"out", "FILE", "Where the chapters go, in PGN", Writes::kWholeFile};

Result<ExitStatus> make_repertoire(const Arguments& arguments) {
  constexpr std::int64_t kMostLines = 10'000;
  const Result<Language> language = asked_language(arguments);
  if (!language) return language.error();
  const Result<std::optional<Color>> side = side_from(arguments);
  if (!side) return side.error();
  if (!*side || !arguments.has(kStudyFlag.name))
    return Error{"a repertoire needs --side and --out FILE; try --help"};
  const auto lines = arguments.integer("lines", 1, kMostLines, 100);
  const auto nodes = arguments.integer("nodes", 0, 1'000'000'000, 100'000);
  if (!lines || !nodes) return lines ? nodes.error() : lines.error();
  const Result<Opening> opening = Opening::from(arguments);
  if (!opening) return Error{opening.error().message(*language)};
  if (opening->game.refereed_outcome())
    return Error{"the game is over, so there is nothing to learn"};
  const auto output = Output::claim(arguments, kStudyFlag);
  if (!output) return output.error();
  GameCounts counts(opening->game.moves().size() + 40);
  Result<ExitStatus> status = count_games(arguments, opening->game.rules(), *side, counts);
  if (!status) return status;

  std::unique_ptr<QuickSearch> search;
  const Status made = *nodes == 0
                          ? Status()
                          : assign(search, QuickSearch::create(opening->nets_and_tables,
                                                               static_cast<std::uint64_t>(*nodes)));
  if (!made) return made.error();
  const Book book = opening->book();
  const auto chapters =
      to_repertoire(*study_of_book(book, counts, search.get()), opening->game, **side,
                    {.lines = static_cast<std::size_t>(*lines)}, *language);
  if (!chapters) return chapters.error();
  const Status written = write_repertoire(*chapters, **output, arguments, kStudyFlag);
  const Status finished = (*output)->finish();
  if (!written || !finished) return (written ? finished : written).error();
  return status;
}

}  // namespace

int repertoire_command(Words words) {
  const Usage usage{
      "misere repertoire",
      "Writes an opening repertoire as chapters to study: one move for you, against the "
      "replies\nthat are best, or most played in your games.",
      {{"side", "white|black", "Your side"},
       kStudyFlag,
       {"lines", "N", "The most lines (default: 100)"},
       kMovesFlag,
       kFenFlag,
       kGamesFileFlag,
       {kPlayerFlag.name, "NAME", "Only the games in which this player has your side"},
       {"nodes", "N", "Of a search beyond the book; 0 ends the lines there (default: 100000)"},
       kVariantFlag,
       kOptionFlag,
       kEncodingFlag,
       kNotationFlag,
       kAskedLanguageFlag},
      "  misere repertoire --side white --lines 200 --out white.pgn\n"
      "  misere repertoire --side black --moves \"1. e3 b5\" --games lichess.pgn --out b5.pgn"};
  return run_program(usage, words, make_repertoire);
}

}  // namespace misere

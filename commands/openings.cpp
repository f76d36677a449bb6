#include <fmt/format.h>

#include <deque>
#include <nlohmann/json.hpp>
#include <unordered_set>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/subcommands.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/pgn/position.hpp"
#include "engine/suites/level_openings.hpp"

namespace misere {
namespace {

std::string opening_line(const suites::LevelOpening& opening, bool as_json) {
  if (as_json) {
    Json object = {
        {"fen", to_fen(opening.game.setup())}, {"moves", Json::array()}, {"score", opening.score}};
    for (const Move move : opening.game.moves()) object["moves"].push_back(move_text(move));
    return json_text(object);
  }
  Epd epd{opening.game.setup(), {}};
  epd.setup.halfmove_clock = 0;
  epd.setup.move_number = 1;
  if (opening.game.rules() != Rules()) epd.operations = pgn::operations_of(opening.game.rules());
  return to_epd(epd);
}

// The threads work ahead, and an opening that turns out to be used is made again. So their number
// changes nothing.
Status print_openings(const suites::OpeningsPlan& plan, std::size_t count, int threads,
                      bool as_json) {
  constexpr std::size_t kAheadForAThread = 8;
  std::deque<suites::LevelOpenings> makers;
  for (int thread = 0; thread < threads; ++thread) makers.emplace_back(plan);
  std::unordered_set<Key> used;
  const auto is_used = [&used](Key key) { return used.contains(key); };
  ProgressLine progress;
  while (used.size() < count) {
    const std::size_t first = used.size();
    std::vector<Result<suites::LevelOpening>> batch(
        std::min(count - first, kAheadForAThread * makers.size()), Error{});
    std::atomic<std::size_t> next = 0;
    run_in_parallel(threads, [&](int thread) {
      for (std::size_t at = next++; at < batch.size(); at = next++)
        batch[at] = makers[static_cast<std::size_t>(thread)].make(first + at, is_used);
    });
    progress.clear();
    for (Result<suites::LevelOpening>& opening : batch) {
      if (opening && is_used(opening->key())) opening = makers[0].make(used.size(), is_used);
      if (!opening) {
        return Error{
            fmt::format("after {} of the {} openings: {}; try a wider --margin or more --plies",
                        used.size(), count, opening.error().message())};
      }
      used.insert(opening->key());
      print_line(opening_line(*opening, as_json));
    }
    progress.show_share("openings", static_cast<double>(used.size()) / static_cast<double>(count));
  }
  return {};
}

Result<ExitStatus> make_openings(const Arguments& arguments) {
  const Result<Settings> settings = settings_from(arguments);
  if (!settings) return settings.error();
  const Result<GameRecord> start = game_from(arguments, *settings);
  if (!start) return start.error();
  if (start->refereed_outcome()) return Error{"the game is over already"};
  suites::OpeningsPlan plan{*start, static_cast<std::uint64_t>(settings->seed)};
  std::size_t count = 0;
  Status status = assign(count, arguments.integer("count", 1, 2'000'000, 100));
  if (status) status = assign(plan.plies, arguments.integer("plies", 0, 200, plan.plies));
  if (status) status = assign(plan.margin, arguments.integer("margin", 0, 1000, plan.margin));
  if (status)
    status = assign(plan.nodes, arguments.integer("nodes", 100, 1'000'000'000,
                                                  static_cast<std::int64_t>(plan.nodes)));
  if (status) status = assign(plan.nets_and_tables, load_nets_and_tables(*settings));
  if (status)
    status = print_openings(plan, count, settings->threads, arguments.has(kJsonFlag.name));
  return status ? Result<ExitStatus>(kDone) : status.error();
}

}  // namespace

int openings_command(Words words) {
  const Usage usage{
      "misere openings",
      "Prints an opening book for matches, as EPD: different positions, each level by a search "
      "and\n"
      "not decided by the solver.",
      {{"count", "N", "How many (default: 100)"},
       {"seed", "N", "Gives other openings"},
       {"plies", "N", "The fewest random plies (default: 4)"},
       {"nodes", "N", "For the search, and again for the solver (default: 100000)"},
       {"margin", "SCORE", "The largest score that is level, in hundredths (default: 60)"},
       kVariantFlag,
       kFenFlag,
       kMovesFlag,
       kOptionFlag,
       kThreadsFlag,
       kJsonFlag},
      "  misere openings --count 1000 --threads 2 > openings.epd\n"
      "  misere openings --variant suicide --moves \"1. e3\" --seed 7"};
  return run_program(usage, words, make_openings);
}

}  // namespace misere

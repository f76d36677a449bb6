#include <fmt/format.h>

#include <deque>
#include <unordered_set>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/subcommands.hpp"
#include "engine/notation/san.hpp"
#include "engine/pgn/position.hpp"
#include "engine/suites/test_positions.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {
namespace {

using suites::Grade;
using suites::TestPosition;

constexpr std::array<std::string_view, 3> kGradeNames = {"easy", "medium", "hard"};

std::string test_record_line(const TestPosition& position, Grade grade, std::size_t number) {
  const GameRecord& game = position.game;
  std::vector<std::string> moves;
  moves.reserve(position.winning.size());
  for (const Move move : position.winning)
    moves.push_back(to_unmarked_san(game.position(), move, Notation::kEnglish));
  std::sort(moves.begin(), moves.end());
  Epd epd{game.setup(),
          {{"bm", moves},
           {"id", {fmt::format("{}.{:03}", kGradeNames[static_cast<std::size_t>(grade)], number)}},
           {"acn", {std::to_string(position.nodes)}}}};
  if (game.rules() != Rules()) {
    for (const EpdOperation& rule : pgn::operations_of(game.rules()))
      epd.operations.push_back(rule);
  }
  return to_epd(epd);
}

// The threads work ahead, and their finds are taken in order. So their number changes nothing.
Status print_grade(std::deque<suites::TestPositions>& finders, Grade grade, std::size_t count,
                   int seed) {
  constexpr std::size_t kAheadForAThread = 32;
  constexpr std::size_t kMostMisses = 100'000;
  const std::string_view name = kGradeNames[static_cast<std::size_t>(grade)];
  std::unordered_set<Key> used;
  std::size_t misses = 0;
  ProgressLine progress;
  std::vector<Result<std::optional<TestPosition>>> batch(kAheadForAThread * finders.size(),
                                                         Error{});
  for (std::uint64_t first =
           mix(mix(static_cast<std::uint64_t>(seed)) + static_cast<std::uint64_t>(grade));
       used.size() < count; first += batch.size()) {
    std::atomic<std::size_t> next = 0;
    run_in_parallel(static_cast<int>(finders.size()), [&](int thread) {
      for (std::size_t at = next++; at < batch.size(); at = next++)
        batch[at] = finders[static_cast<std::size_t>(thread)].find(grade, first + at);
    });
    for (const Result<std::optional<TestPosition>>& found : batch) {
      if (!found) return found.error();
      if (used.size() == count) break;
      if (++misses > kMostMisses)
        return Error{fmt::format("found no {} position in {} tries", name, kMostMisses)};
      if (!*found || !used.insert((*found)->game.recent_keys().back()).second) continue;
      misses = 0;
      progress.clear();
      print_line(test_record_line(**found, grade, used.size()));
    }
    progress.show_share(name, static_cast<double>(used.size()) / static_cast<double>(count));
  }
  return {};
}

Result<ExitStatus> make_suite(const Arguments& arguments) {
  const Result<Settings> settings = settings_from(arguments);
  if (!settings) return settings.error();
  const auto count = arguments.integer("count", 1, 1'000'000, 10);
  if (!count) return count.error();
  std::vector<Grade> grades = {Grade::kEasy, Grade::kMedium, Grade::kHard};
  if (const auto name = arguments.value("grade")) {
    std::erase_if(grades, [&name](Grade grade) {
      return kGradeNames[static_cast<std::size_t>(grade)] != *name;
    });
    if (grades.empty()) return Error{"--grade must be easy, medium or hard, not " + quote(*name)};
  }
  NetsAndTables known;
  Status status = open_tablebase(*settings, known);
  std::deque<suites::TestPositions> finders(static_cast<std::size_t>(settings->threads));
  for (suites::TestPositions& finder : finders) {
    if (status)
      status =
          finder.prepare(settings->rules, known.tablebase ? known.tablebase->on_disk() : nullptr);
  }
  const int men = known.tablebase ? known.tablebase->most_men_on_disk() : 0;
  if (status && grades.back() == Grade::kHard && men < suites::TestPositions::kMenOfAnEnding)
    status = Error{
        "the hard grade needs the four-man tables; make them by misere tb generate, or choose a "
        "--grade"};
  for (const Grade grade : grades) {
    if (status)
      status = print_grade(finders, grade, static_cast<std::size_t>(*count), settings->seed);
  }
  if (known.tablebase) print_warnings(known.tablebase->take_problems());
  return status ? Result<ExitStatus>(kDone) : status.error();
}

}  // namespace

int suite_command(Words words) {
  const Usage usage{
      "misere suite",
      "Prints a test suite for losing chess, as EPD: easy, medium and hard "
      "positions, each with all\n"
      "of its winning moves. Every other move is proven not to win.",
      {{"count", "N", "How many of each grade (default: 10)"},
       {"grade", "GRADE", "Only easy, medium or hard; the last needs the four-man tables"},
       {"seed", "N", "Gives other positions"},
       kVariantFlag,
       {"option", "NAME=VALUE", "A rule switch, or TablebasePath"},
       kThreadsFlag},
      "  misere suite --count 100 --threads 2 > wins.epd\n"
      "  misere suite --variant suicide --grade easy --seed 7"};
  return run_program(usage, words, make_suite);
}

}  // namespace misere

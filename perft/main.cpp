#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "perft/compare.hpp"
#include "perft/suite.hpp"

namespace misere {

std::string_view hard_perft_suite();

namespace {

struct Request {
  const Arguments& arguments;
  Settings settings;
  int depth;

  bool wants_json() const { return arguments.has("json"); }
  PerftOptions options() const {
    return {settings.threads, static_cast<std::size_t>(settings.hash_megabytes)};
  }
};

Result<PerftCounts> count_with_progress(const GameRecord& game, int depth, PerftOptions options) {
  ProgressLine progress;
  options.on_progress = [&](double share) {
    progress.show_share(fmt::format("depth {}", depth), share);
  };
  return perft(game.position(), depth, options);
}

Result<ExitStatus> count(const Request& request, const GameRecord& game) {
  const Clock::time_point start = Clock::now();
  const Result<PerftCounts> counts = count_with_progress(game, request.depth, request.options());
  if (!counts) return counts.error();
  const double seconds = seconds_since(start);
  const bool divide = request.arguments.has("divide");
  if (!request.wants_json()) {
    print_line(fmt::format("{}Time: {:.3f} s, {} nodes a second\nNodes searched: {}",
                           divide ? branches_text(*counts) + '\n' : "", seconds,
                           per_second(counts->leaves, seconds), counts->leaves));
    return kDone;
  }
  Json object = {{"variant", variant_info(game.rules().variant).name},
                 {"fen", to_fen(game.setup())},
                 {"depth", request.depth},
                 {"nodes", counts->leaves},
                 {"seconds", seconds}};
  if (divide) {
    object["divide"] = Json::object();
    for (const auto& [move, leaves] : counts->branches) object["divide"][move] = leaves;
  }
  print_json(object);
  return kDone;
}

// That of --suite, or the positions of our own that have the rules in force.
Result<std::vector<SuiteCase>> suite_of(const Request& request) {
  const Arguments& arguments = request.arguments;
  const Rules rules = request.settings.rules;
  if (const auto path = arguments.value("suite")) {
    Result<TextFile> file = open_text(std::string(*path), arguments);
    if (!file) return file.error();
    return read_suite(*file, rules, !arguments.has("compare") || !arguments.has("depth"));
  }
  TextFile file = TextFile::of(hard_perft_suite());
  Result<std::vector<SuiteCase>> cases = read_suite(file, Rules());
  if (!cases) return cases;
  std::erase_if(*cases, [rules](const SuiteCase& each) { return each.game.rules() != rules; });
  if (cases->empty())
    return Error{"--hard has no positions with these rule switches; try --random"};
  return cases;
}

Result<ExitStatus> check_suite(const Request& request, const std::vector<SuiteCase>& cases) {
  int passed = 0;
  int failed = 0;
  for (const auto& [name, game, expectations] : cases) {
    for (const auto& [depth, expected] : expectations) {
      if (depth > request.depth) continue;
      const Result<PerftCounts> counts = count_with_progress(game, depth, request.options());
      if (!counts) return counts.error();
      const bool ok = counts->leaves == expected;
      ++(ok ? passed : failed);
      const std::string fen = to_fen(game.setup());
      if (request.wants_json()) {
        print_json({{"id", name},
                    {"fen", fen},
                    {"depth", depth},
                    {"expected", expected},
                    {"nodes", counts->leaves},
                    {"ok", ok}});
      } else if (ok) {
        print_line(fmt::format("ok      {}, depth {}: {}", name, depth, expected));
      } else {
        print_line(fmt::format("FAILED  {}, depth {}: expected {}, counted {} in {}", name, depth,
                               expected, counts->leaves, fen));
      }
    }
  }
  if (passed + failed == 0) {
    return Error{fmt::format("the suite has no counts up to depth {}", request.depth)};
  }
  if (!request.wants_json()) print_line(fmt::format("{} passed, {} failed", passed, failed));
  return failed == 0 ? kDone : kCheckFailed;
}

std::string difference_text(const Difference& difference) {
  std::string text = fmt::format(
      "The first difference is in {}\nMoves to get there: {}", to_fen(difference.game.setup()),
      difference.game.moves().empty() ? "none" : moves_text(difference.game.moves()));
  if (!difference.missing.empty()) text += "\nThe other engine lacks: " + join(difference.missing);
  if (!difference.extra.empty()) text += "\nThe other engine adds: " + join(difference.extra);
  if (difference.missing.empty() && difference.extra.empty()) {
    text += fmt::format("\nThe other engine lists the right moves, but miscounts depth {}",
                        difference.depth);
  }
  return fmt::format("{}\nIt seems that {}\nTo see it: {}\n           go perft {}", text,
                     difference.cause, client::position_command(difference.game),
                     difference.missing.empty() && difference.extra.empty() ? difference.depth : 1);
}

std::string comparison_text(const Comparison& comparison) {
  if (!comparison.difference)
    return fmt::format("Both engines agree\nNodes searched: {}", comparison.leaves);
  return fmt::format("We count {} and the other engine {}\n{}", comparison.leaves,
                     comparison.other_leaves, difference_text(*comparison.difference));
}

Json comparison_json(const Comparison& comparison) {
  const std::optional<Difference>& difference = comparison.difference;
  Json object = {
      {"ok", !difference}, {"nodes", comparison.leaves}, {"other_nodes", comparison.other_leaves}};
  if (!difference) return object;
  object["fen"] = to_fen(difference->game.setup());
  object["start"] = to_fen(difference->game.setup_at(0));
  object["moves"] = Json::array();
  for (const Move move : difference->game.moves()) object["moves"].push_back(move_text(move));
  object["missing"] = difference->missing;
  object["extra"] = difference->extra;
  object["cause"] = difference->cause;
  return object;
}

Result<client::EngineConfig> other_engine(const Request& request, Rules rules, int depth) {
  if (depth == 0) return Error{"--compare needs a depth of at least 1"};
  const auto seconds = request.arguments.integer("timeout", 1, 1'000'000, 600);
  if (!seconds) return seconds.error();
  return engine_to_compare(*request.arguments.value("compare"), rules,
                           std::chrono::seconds(*seconds));
}

// `name` is that of a suite's position.
Result<ExitStatus> compare_with(const Request& request, const GameRecord& game, int depth,
                                const std::string& name = {}) {
  const auto engine = other_engine(request, game.rules(), depth);
  if (!engine) return engine.error();
  const Result<Comparison> comparison = compare(game, depth, request.options(), *engine);
  if (!comparison) return comparison.error();
  if (request.wants_json()) {
    Json object = comparison_json(*comparison);
    if (!name.empty()) object.update({{"id", name}, {"depth", depth}});
    print_json(object);
  } else if (name.empty()) {
    print_line(comparison_text(*comparison));
  } else if (comparison->difference) {
    print_line(fmt::format("FAILED  {}, depth {}\n{}", name, depth, comparison_text(*comparison)));
  } else {
    print_line(fmt::format("ok      {}, depth {}: {}", name, depth, comparison->leaves));
  }
  return comparison->difference ? kCheckFailed : kDone;
}

Result<ExitStatus> compare_random_games(const Request& request, const GameRecord& start) {
  const Arguments& arguments = request.arguments;
  if (!arguments.has("compare")) return Error{"--random needs --compare ENGINE"};
  const auto count = arguments.integer("random", 1, 1'000'000'000, 1);
  if (!count) return count.error();
  // At depth 1 an engine need not take a move back.
  const int depth = arguments.has("depth") ? request.depth : 2;
  const auto engine = other_engine(request, start.rules(), depth);
  if (!engine) return engine.error();
  const bool has_own_start =
      arguments.has("fen") || arguments.has("moves") || !request.settings.start_fen.empty();
  RareGames games(start, !has_own_start, static_cast<std::uint64_t>(request.settings.seed));
  ProgressLine progress;
  PerftOptions options = request.options();
  options.on_progress = [&progress](double share) { progress.show_share("games", share); };
  const Result<Comparison> comparison = compare_along(games, *count, depth, options, *engine);
  progress.clear();
  if (!comparison) return comparison.error();
  if (request.wants_json()) {
    Json object = comparison_json(*comparison);
    object.update({{"games", comparison->games}, {"positions", comparison->positions}});
    print_json(object);
  } else {
    print_line(fmt::format("Games: {}, positions: {}\n{}", comparison->games, comparison->positions,
                           comparison_text(*comparison)));
  }
  return comparison->difference ? kCheckFailed : kDone;
}

// Each position at its deepest count, or without one at --depth.
Result<ExitStatus> compare_suite(const Request& request, const std::vector<SuiteCase>& cases) {
  std::size_t failed = 0;
  for (const auto& [name, game, counts] : cases) {
    int deepest = counts.empty() ? request.depth : 1;
    for (const SuiteCase::Count& each : counts) deepest = std::max(deepest, each.depth);
    const Result<ExitStatus> status =
        compare_with(request, game, std::min(deepest, request.depth), name);
    if (!status) return Error{name + ": " + status.error().message()};
    if (*status != kDone) ++failed;
  }
  if (!request.wants_json())
    print_line(fmt::format("{} passed, {} failed", cases.size() - failed, failed));
  return failed == 0 ? kDone : kCheckFailed;
}

Result<ExitStatus> run(const Arguments& arguments) {
  const Result<Settings> settings = settings_from(arguments, {.hash_megabytes = 0});
  if (!settings) return settings.error();
  const auto depth = arguments.integer("depth", 0, kDeepestPerft, kDeepestPerft);
  if (!depth) return depth.error();
  const Request request{arguments, *settings, static_cast<int>(*depth)};

  if (arguments.has("suite") || arguments.has("hard")) {
    const std::string_view own = arguments.has("suite") ? "suite" : "hard";
    for (const char* flag : {"fen", "moves", "divide", "random", "hard"}) {
      if (arguments.has(flag) && flag != own)
        return Error{fmt::format("--{} can't be used with --{}", own, flag)};
    }
    const Result<std::vector<SuiteCase>> cases = suite_of(request);
    if (!cases) return cases.error();
    return (arguments.has("compare") ? compare_suite : check_suite)(request, *cases);
  }
  const Result<GameRecord> game = game_from(arguments, *settings);
  if (!game) return game.error();
  if (arguments.has("random")) return compare_random_games(request, *game);
  if (!arguments.has("depth"))
    return Error{"give --depth N, --suite FILE, --hard or --random N; try --help"};
  return arguments.has("compare") ? compare_with(request, *game, request.depth)
                                  : count(request, *game);
}

}  // namespace
}  // namespace misere

int main(int argc, char** argv) {
  using namespace misere;
  const Usage usage{
      "misere-perft",
      "Counts the move sequences from a position, to check move generators.",
      {{"depth", "N", "Plies to count; with --suite, the deepest counts to check"},
       {"divide", "", "Show the count for each move"},
       {"suite", "FILE", "Check the counts in a file (- is standard input)"},
       {"hard", "", "The same for our own suite, which has a position for each rare rule"},
       {"compare", "ENGINE", "Find the first position where a UCI engine's moves differ"},
       {"random", "N", "Compare along so many games that seek out rare moves (depth: 2)"},
       {"seed", "N", "Gives other games"},
       {"timeout", "SECONDS", "That engine's time for each answer (default: 600)"},
       kEncodingFlag,
       kVariantFlag,
       kFenFlag,
       kMovesFlag,
       kOptionFlag,
       kThreadsFlag,
       {"hash", "MB", "The size of the hash table (default: 0, which is none)"},
       kJsonFlag},
      "  misere-perft --depth 6 --divide\n"
      "  misere-perft --depth 9 --threads 8 --hash 1024\n"
      "  misere-perft --variant giveaway --suite counts.epd\n"
      "  misere-perft --depth 5 --compare ./other-engine\n"
      "  misere-perft --hard --compare ./other-engine\n"
      "  misere-perft --random 1000 --compare ./other-engine\n"
      "  misere-perft --suite counts.epd --compare cmd=./other,arg=-q,option.Hash=1,variant=anti"};
  return run_program(usage, start_console(argc, argv), run);
}

#include <fmt/core.h>

#include <array>

#include "protocol/cli/console.hpp"
#include "protocol/cli/game_flags.hpp"
#include "protocol/dialect.hpp"
#include "protocol/engine_loop.hpp"
#include "protocol/subcommands/subcommands.hpp"

namespace misere {
namespace {

struct Subcommand {
  std::string_view name;
  int (*run)(Words);
  std::string_view summary;
};

constexpr std::array kSubcommands = {
    Subcommand{"play", play_command, "play a board game in the terminal"},
    Subcommand{"pgn", pgn_command, "check, clean and convert game records"},
    Subcommand{"analyse", analyse_command, "find the mistakes and missed wins in games"},
    Subcommand{"nim", nim_command, "solve, explain and play the Nim games"},
    Subcommand{"solve", solve_command, "prove who wins a pawn-war or rabbit position"},
    Subcommand{"bench", bench_command, "search fixed positions and count the nodes"},
    Subcommand{"demo", demo_command, "play one game against itself"},
    Subcommand{"book", book_command, "rebuild the pawn-war opening book"},
};

Result<ExitStatus> engine(const Arguments& arguments) {
  if (!arguments.operands().empty()) {
    return Error{fmt::format("unknown subcommand {}; try --help", quote(arguments.operands()[0]))};
  }
  const Result<Settings> settings = settings_from(arguments);
  if (!settings) return settings.error();
  const auto session = Session::create(*settings);
  if (!session) return session.error();
  Status status;
  // Otherwise a StartFEN may be waiting for the GUI to name its variant.
  if (arguments.has(kFenFlag.name) || arguments.has(kMovesFlag.name)) {
    status = assign((*session)->game(), game_from(arguments, *settings));
  }
  if (status) status = run_engine(**session);
  if (!status) return status.error();
  return kDone;
}

int run(Words words) {
  if (const Subcommand* subcommand = words.empty() ? nullptr : find_row(kSubcommands, words[0])) {
    return subcommand->run(words.subspan(1));
  }
  std::string summary =
      "Misere plays losing chess, pawn war, rabbit and Nim.\nWithout a subcommand it is an engine "
      "that "
      "speaks UCI or XBoard.\n"
      "\nSubcommands, each with its own --help:";
  for (const Subcommand& subcommand : kSubcommands) {
    summary += fmt::format("\n  {:8} {}", subcommand.name, subcommand.summary);
  }
  const Usage usage{
      "misere",
      summary,
      {kVariantFlag, kFenFlag, kMovesFlag, kOptionFlag, kThreadsFlag, kHashFlag, kSeedFlag},
      "  xboard -fcp misere -variant suicide\n"
      "  echo \"go depth 12\" | misere --moves \"e2e3 b7b5\"\n"
      "  misere demo",
      "[SUBCOMMAND]"};
  return run_program(usage, words, engine);
}

}  // namespace
}  // namespace misere

int main(int argc, char** argv) {
  return misere::run(std::vector<std::string_view>(argv + 1, argv + argc));
}

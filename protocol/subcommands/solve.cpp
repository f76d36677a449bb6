#include <fmt/core.h>

#include "protocol/cli/console.hpp"
#include "protocol/cli/game_flags.hpp"
#include "protocol/solve_report.hpp"
#include "protocol/subcommands/subcommands.hpp"

namespace misere {
namespace {

Result<ExitStatus> solve_position(const Arguments& arguments) {
  const Result<Settings> settings =
      settings_from(arguments, {.hash_megabytes = SolveOptions().hash_megabytes});
  if (!settings) return settings.error();
  const Result<GameRecord> game = game_from(arguments, *settings);
  if (!game) return game.error();
  ProgressLine progress;
  const auto show = [&progress](std::uint64_t nodes) {
    if (progress.is_due()) progress.show(fmt::format("{} million positions", nodes / 1'000'000));
  };
  const Result<std::string> report = solve_report(
      *game, arguments, {.hash_megabytes = settings->hash_megabytes, .on_progress = show});
  progress.clear();
  if (!report) return report.error();
  print_line(*report);
  return kDone;
}

}  // namespace

int solve_command(Words words) {
  const Usage usage{"misere solve",
                    "Proves who wins a pawn-war or rabbit position, and gives a best move.",
                    {kVariantFlag,
                     kFenFlag,
                     kMovesFlag,
                     kOptionFlag,
                     kSecondsFlag,
                     kAllFlag,
                     {"hash", "MB", "The most memory for the table (default: 1024)"},
                     {"threads", "N", "Accepted, but these solvers use one thread"},
                     kJsonFlag},
                    "  misere solve --variant rabbit\n"
                    "  misere solve --variant pawnwar --fen \"8/pppp4/8/8/8/8/PPPP4/8 w\" --all\n"
                    "  misere solve --variant pawnwar --option Stuck=draws --seconds 300 --json"};
  return run_program(usage, words, solve_position);
}

}  // namespace misere

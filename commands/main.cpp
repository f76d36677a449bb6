#include <array>

#include "commands/common/command_line.hpp"
#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/nim/nim.hpp"
#include "commands/subcommands.hpp"

namespace misere {
namespace {

constexpr std::array kSubcommands = {
    Subcommand{"play", play_command, "play a board game in the terminal"},
    Subcommand{"pgn", pgn_command, "check, clean and convert game records"},
    Subcommand{"analyse", analyse_command, "find the mistakes and missed wins in games"},
    Subcommand{"explore", explore_command, "list the book's moves, and how they did in your games"},
    Subcommand{"repertoire", repertoire_command, "write an opening repertoire to study"},
    Subcommand{"puzzles", puzzles_command, "make exercises with proven answers"},
    Subcommand{"nim", nim_command, "solve, explain and play the Nim games"},
    Subcommand{"solve", solve_command, "prove who wins a position"},
    Subcommand{"verify", verify_command, "check a proof"},
    Subcommand{"proof", proof_command, "shorten and merge proofs"},
    Subcommand{"project", project_command, "show, steer and share out a long proof"},
    Subcommand{"tb", tb_command, "make, probe and check endgame tables"},
    Subcommand{"openings", openings_command, "make level openings for matches"},
    Subcommand{"suite", suite_command, "make test positions with proven answers"},
    Subcommand{"bench", bench_command, "search fixed positions and count the nodes"},
    Subcommand{"demo", demo_command, "play one game against itself"},
    Subcommand{"tree", tree_command, "grow and merge opening trees"},
    Subcommand{"book", book_command, "rebuild the opening books"},
};

int run(Words words) {
  const Usage usage{
      "misere",
      "Misere plays losing chess, pawn war, rabbit and Nim.\n"
      "Without a subcommand it is an engine that speaks UCI or XBoard.",
      {kVariantFlag, kFenFlag, kMovesFlag, kOptionFlag, kThreadsFlag, kHashFlag, kSeedFlag},
      "  xboard -fcp misere -variant suicide\n"
      "  echo \"go depth 12\" | misere --moves \"e2e3 b7b5\"\n"
      "  misere demo"};
  return run_subcommand(usage, kSubcommands, words, run_engine);
}

}  // namespace
}  // namespace misere

int main(int argc, char** argv) { return misere::run(misere::start_console(argc, argv)); }

#include <csignal>

#include "bench/match/tournament.hpp"
#include "protocol/cli/console.hpp"
#include "protocol/cli/game_flags.hpp"

namespace {

std::atomic<bool> stop_requested = false;

void request_stop(int /*signal*/) { stop_requested = true; }

}  // namespace

int main(int argc, char** argv) {
  using namespace misere;
  // Ending in good order takes the engines' own children down too.
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, request_stop);
#ifdef SIGHUP
  std::signal(SIGHUP, request_stop);
#endif
  const Usage usage{
      "misere-match",
      "Plays matches and tournaments between UCI and XBoard engines, in every variant.\n"
      "An engine's settings, separated by commas: cmd=PROGRAM, name=, arg= (repeatable), dir=,\n"
      "proto=uci|xboard, option.NAME=, variant= (its own name for the game), timemargin=MS, and "
      "its\n"
      "own tc=, st=, depth=, nodes= or timeout=.",
      {{"engine", "SETTINGS", "An engine; give two or more"},
       {"each", "SETTINGS", "Settings for all engines"},
       kVariantFlag,
       {"option", "NAME=VALUE", "A rule switch, StartFEN, or an option for all engines"},
       {"tc", "[MOVES/]TIME[+INC]", "The clock, in seconds"},
       {"st", "SECONDS", "A fixed time for each move"},
       {"depth", "N", "A depth limit"},
       {"nodes", "N", "A node limit"},
       {"timeout", "SECONDS", "For any answer that no clock limits (default: 60)"},
       {"tournament", "KIND", "round-robin (default), or gauntlet for the first engine"},
       {"games", "N", "Between each two engines (default: 2; with --sprt, no limit)"},
       {"rounds", "N", "Multiplies --games"},
       {"concurrency", "N", "Games at a time (default: 1)"},
       {"openings", "FILE", "EPD or PGN, or the word random; each is played with both colours"},
       {"plies", "N", "The most plies of a PGN opening, or those of a random one (default: 4)"},
       {"order", "ORDER", "Of the file's openings: sequential (default) or random"},
       {"sprt", "ELO0,ELO1", "Stop when a sequential test decides; may end with ,ALPHA,BETA"},
       {"pgn", "FILE", "Add each game as it ends. The same command resumes from this file"},
       {"log", "FILE", "Add everything that is said to and by the engines"},
       kFenFlag,
       kMovesFlag,
       {"threads", "N", "For all engines"},
       {"hash", "MB", "For all engines"},
       {"seed", "N", "Gives other random openings"},
       kJsonFlag},
      "  misere-match --engine cmd=./new --engine cmd=./old --tc 2+0.02 --openings random \\\n"
      "      --sprt 0,10 --concurrency 4 --pgn test.pgn\n"
      "  misere-match --variant suicide --engine cmd=misere --engine cmd=sjeng,proto=xboard \\\n"
      "      --tc 10+0.1 --games 20"};
  return run_program(usage, start_console(argc, argv), [](const Arguments& arguments) {
    return match::run_tournament(arguments, stop_requested);
  });
}

#include "protocol/extra_commands.hpp"

#include <fmt/core.h>

#include "engine/eval/evaluate.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/diagram.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/move_advice.hpp"
#include "engine/perft/perft.hpp"
#include "engine/session/bench.hpp"
#include "protocol/cli/console.hpp"
#include "protocol/cli/game_flags.hpp"
#include "protocol/solve/report.hpp"

namespace misere {
namespace {

constexpr std::string_view kHelp =
    R"(This is an engine for a GUI, which starts it with `uci` or `xboard`. By hand:
  setoption name UCI_Variant value NAME    choose the game
  position startpos|fen FEN [moves ...]    set up a position
  go movetime 1000                         search; also depth N, nodes N, mate N, infinite
  stop                                     end the search
  quit                                     leave
Under either protocol:
  d                                        show the board
  moves                                    list the legal moves
  eval                                     show the evaluation without a search
  go perft N                               count the move sequences of N plies
  solve [--seconds S] [--all] [--json]     prove who wins; see `solve --help`
  nim GAME ...                             solve or play a Nim game; see `nim help`
  bench [DEPTH]                            search a fixed set of positions
  help                                     show this)";

bool is_perft(const Command& command) {
  return command.name() == "go" && !command.arguments().empty() &&
         command.arguments().front() == "perft";
}

std::string board_text(const GameRecord& game) {
  const std::optional<Outcome> outcome = game.outcome();
  return fmt::format(
      "{}\nVariant: {}\nFen: {}\nKey: {:016X}\n{}", diagram(game.setup()),
      variant_info(game.rules().variant).name, to_fen(game.setup()), game.recent_keys().back(),
      outcome ? describe(*outcome) : fmt::format("{} to move", color_name(game.side_to_move())));
}

std::string evaluation_text(const GameRecord& game, const Network& network) {
  const Result<Score> score = static_evaluation(game.position(), network);
  if (!score) return "Evaluation: none; " + score.error().message;
  return fmt::format("Evaluation: {:+.2f} for {}", *score / 100.0, color_name(game.side_to_move()));
}

Result<Job> perft_job(const Session& session, Words arguments) {
  const auto depth = parse_integer("the perft depth", join(arguments), 0, kDeepestPerft);
  if (!depth) return depth.error();
  return Job([position = session.game().position(), plies = static_cast<int>(*depth),
              threads = session.settings().threads](const auto& stop) -> Result<std::string> {
    const Result<PerftCounts> counts = perft(position, plies, {.threads = threads, .stop = &stop});
    if (!counts) return counts.error();
    return fmt::format("{}\nNodes searched: {}", branches_text(*counts), counts->leaves);
  });
}

Result<Job> solve_job(const Session& session, Words words) {
  const Usage usage{"solve",
                    "Proves who wins the present position.",
                    {kSecondsFlag, kAllFlag, kProofFlag, kStudyFlag, kJsonFlag},
                    "  solve --all --seconds 10"};
  const Result<Arguments> arguments = Arguments::parse(usage, words);
  if (!arguments) return arguments.error();
  if (arguments->has("help")) {
    print_line(help_text(usage));
    return Job();
  }
  const Result<SolveRequest> request =
      SolveRequest::from(*arguments, session.settings(), session.knowledge());
  if (!request) return request.error();
  if (const Status writable = request->check_files(); !writable) return writable.error();
  return Job([game = session.game(), asked = *request](const auto& stop) -> Result<std::string> {
    SolveOptions options = asked.options;
    options.stop = &stop;
    const Result<Solution> solution = solve(game, options);
    if (!solution) return solution.error();
    const Status saved = asked.save(*solution);
    if (saved) return asked.report(game, *solution);
    print_line(asked.report(game, *solution));
    return saved.error();
  });
}

Result<Job> bench_job(std::string_view argument) {
  const auto depth = argument.empty()
                         ? Result<std::int64_t>(kBenchDepth)
                         : parse_integer("the bench depth", argument, 1, kDeepestIteration);
  if (!depth) return depth.error();
  return Job([plies = static_cast<int>(*depth)](const auto& stop) -> Result<std::string> {
    const Result<BenchResult> result = run_bench(plies, stop);
    if (!result) return result.error();
    return bench_text(*result);
  });
}

}  // namespace

std::optional<Timing> ExtraCommands::timing(const Command& command) {
  const std::string_view name = command.name();
  if (name == "d" || name == "eval" || name == "moves" || name == "help" || name == "nim")
    return Timing::kInTurn;
  if (name == "bench" || name == "solve" || is_perft(command)) return Timing::kWhenIdle;
  return std::nullopt;
}

Result<Job> ExtraCommands::run(const Command& command) {
  const std::string_view name = command.name();
  if (name == "nim") {
    return Job([nim = nim_, words = std::string(command.rest())](const auto& /*stop*/) {
      return nim->run(split_words(words));
    });
  }
  if (name == "bench") return bench_job(command.rest());
  if (name == "solve") return solve_job(session_, command.arguments());
  if (is_perft(command)) return perft_job(session_, command.arguments().subspan(1));
  if (!command.arguments().empty()) {
    return Error{fmt::format("{} takes no arguments, but got {}", name, quote(command.rest()))};
  }
  const GameRecord& game = session_.game();
  if (name == "d") print_line(board_text(game));
  if (name == "eval") print_line(evaluation_text(game, *session_.knowledge().network));
  if (name == "moves") print_line(list_moves(legal_moves(game.position()), move_text));
  if (name == "help") print_line(kHelp);
  return Job();
}

}  // namespace misere

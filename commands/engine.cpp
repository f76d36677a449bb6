#include <fmt/format.h>

#include <iostream>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/nim/nim.hpp"
#include "commands/subcommands.hpp"
#include "engine/book/listing.hpp"
#include "engine/eval/evaluate.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/move_advice.hpp"
#include "engine/perft/perft.hpp"
#include "protocol/engine_loop.hpp"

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
  book                                     list the moves that the book knows
  eval                                     show the evaluation without a search
  go perft N                               count the move sequences of N plies
  solve [--seconds S] [--all] [--json]     prove who wins; see `solve --help`
  nim GAME ...                             solve or play a Nim game; see `nim help`
  bench [DEPTH]                            search a fixed set of positions
  help                                     show this)";

std::string board_text(const GameRecord& game) {
  const std::optional<Outcome> outcome = game.outcome();
  return fmt::format(
      "{}\nVariant: {}\nFen: {}\nKey: {:016X}\n{}", diagram(game.setup()),
      variant_info(game.rules().variant).name, to_fen(game.setup()), game.recent_keys().back(),
      outcome ? describe(*outcome) : fmt::format("{} to move", color_name(game.side_to_move())));
}

std::string evaluation_text(const GameRecord& game, const Network& network) {
  const Result<Score> score = static_evaluation(game.position(), network);
  if (!score) return "Evaluation: none; " + score.error().message();
  return fmt::format("Evaluation: {} for {}", pawns_text(*score), color_name(game.side_to_move()));
}

Result<Task> perft_job(const Session& session, Words arguments) {
  const auto depth = parse_integer("the perft depth", join(arguments), 0, kDeepestPerft);
  if (!depth) return depth.error();
  return Task{[position = session.game().position(), plies = static_cast<int>(*depth),
               threads = session.settings().threads](const auto& stop) -> Result<std::string> {
    const Result<PerftCounts> counts = perft(position, plies, {.threads = threads, .stop = &stop});
    if (!counts) return counts.error();
    return fmt::format("{}\nNodes searched: {}", branches_text(*counts), counts->leaves);
  }};
}

ExtraCommand showing(std::string_view name, std::function<std::string()> text) {
  return {name, Timing::kInTurn, [text = std::move(text)](const Command& command) -> Result<Task> {
            if (!command.arguments().empty())
              return Error{fmt::format("{} takes no arguments, but got {}", command.name(),
                                       quote(command.rest()))};
            print_line(text());
            return Task();
          }};
}

std::vector<ExtraCommand> extra_commands(const Session& session) {
  const auto nim_job = [nim = std::make_shared<nim::EngineCommand>()](const Command& command) {
    return Task{[nim, words = std::string(command.rest())](const auto& /*stop*/) {
      return nim->run(split_words(words));
    }};
  };
  return {
      showing("d", [&] { return board_text(session.game()); }),
      showing("eval",
              [&] { return evaluation_text(session.game(), *session.nets_and_tables().network); }),
      showing("moves",
              [&] { return list_moves(legal_moves(session.game().position()), move_text); }),
      showing("book",
              [&] {
                return join(book_listing(session.nets_and_tables().book(), session.game()), "\n");
              }),
      showing("help", [] { return std::string(kHelp); }),
      {"go perft", Timing::kWhenIdle,
       [&](const Command& go) { return perft_job(session, go.arguments().subspan(1)); }},
      {"solve", Timing::kWhenIdle,
       [&](const Command& solve) { return solve_job(session, solve.arguments()); }},
      {"bench", Timing::kWhenIdle, [](const Command& bench) { return bench_job(bench.rest()); }},
      {"nim", Timing::kInTurn, nim_job, JobQueue::kBackground}};
}

}  // namespace

Result<ExitStatus> run_engine(const Arguments& arguments) {
  const Result<Settings> settings = settings_from(arguments);
  if (!settings) return settings.error();
  const auto made = Session::create(*settings);
  if (!made) return made.error();
  Session& session = **made;
  Status status;
  // Otherwise a StartFEN may be waiting for the GUI to name its variant.
  if (arguments.has(kFenFlag.name) || arguments.has(kMovesFlag.name))
    status = assign(session.game(), game_from(arguments, *settings));
  // Apart from C's streams, a read that never returns holds no lock that exit() needs.
  std::ios::sync_with_stdio(false);
  if (status) status = start_reading(standard_input(), session.events());
  if (!status) return status.error();
  run_engine_loop(session, print_line, extra_commands(session));
  return kDone;
}

}  // namespace misere

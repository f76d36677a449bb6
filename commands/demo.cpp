#include <fmt/format.h>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/subcommands.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/san.hpp"
#include "engine/session/session.hpp"

namespace misere {
namespace {

void play_out(Session& session, const Limits& limits) {
  constexpr std::size_t kLineWidth = 64;
  GameRecord& game = session.game();
  print_line(diagram(game.setup()) + '\n');
  std::string line =
      game.side_to_move() == kBlack ? fmt::format("{}... ", game.setup().move_number) : "";
  while (!game.refereed_outcome()) {
    if (game.side_to_move() == kWhite) {
      if (line.size() > kLineWidth) print_line(trim(std::exchange(line, {})));
      line += fmt::format("{}. ", game.setup().move_number);
    }
    const Move move = session.search(limits).best;
    line += to_san(game.position(), move) + ' ';
    game.play(move);
  }
  const Outcome outcome = *game.refereed_outcome();
  print_line(fmt::format("{}{}\n\n{}\n\n{}.", line, result_text(outcome), diagram(game.setup()),
                         describe(outcome)));
}

Result<ExitStatus> demo(const Arguments& arguments) {
  const auto nodes = arguments.integer("nodes", 1, 1'000'000'000'000, 200'000);
  if (!nodes) return nodes.error();
  const Result<Settings> settings = settings_from(arguments);
  if (!settings) return settings.error();
  const auto session = Session::create(*settings);
  if (!session) return session.error();
  if (const Status set = assign((*session)->game(), game_from(arguments, *settings)); !set) {
    return set.error();
  }
  play_out(**session, {.nodes = static_cast<std::uint64_t>(*nodes)});
  print_warnings((*session)->take_warnings());
  return kDone;
}

}  // namespace

int demo_command(Words words) {
  const Usage usage{"misere demo",
                    "The engine plays one game against itself.",
                    {{"nodes", "N", "Positions to search for each move (default: 200000)"},
                     kVariantFlag,
                     kFenFlag,
                     kMovesFlag,
                     kOptionFlag,
                     kThreadsFlag,
                     kHashFlag,
                     kSeedFlag},
                    "  misere demo\n"
                    "  misere demo --variant suicide --option \"Skill Level=5\" --seed 7"};
  return run_program(usage, words, demo);
}

}  // namespace misere

#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "commands/subcommands.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/pgn/game.hpp"

namespace misere {
namespace {

std::string game_json(const pgn::Game& game) {
  Json object = {{"variant", variant_info(game.rules.variant).name}};
  Json& moves = object["moves"] = Json::array();
  for (const pgn::AnnotatedMove& each : game.line.moves) moves.push_back(move_text(each.move));
  object["fen"] = to_fen(game.record().setup());
  object["result"] = game.result;
  return json_text(object) + '\n';
}

Result<ExitStatus> convert(const Arguments& arguments) {
  const Result<Settings> settings = settings_from(arguments);
  if (!settings) return settings.error();
  const auto written = notation_from(arguments, "write-notation");
  if (!written) return written.error();
  const bool quiet = arguments.has("check");
  const bool json = arguments.has("json");
  return for_each_game(
      arguments.operands(), arguments, settings->rules, [&](const pgn::Entry& entry) {
        const pgn::Game& game = *entry.game;
        if (!quiet)
          print_buffered(json ? game_json(game)
                              : pgn::to_text(game, written->value_or(Notation::kEnglish)));
        return Status();
      });
}

}  // namespace

int pgn_command(Words words) {
  const Usage usage{"misere pgn",
                    "Checks every game of some records, and prints it as clean PGN.",
                    {kNotationFlag,
                     kEncodingFlag,
                     {"write-notation", "en|hu", "The piece letters to print (default: en)"},
                     {"check", "", "Print only warnings and errors"},
                     {"variant", "NAME", "For games without a Variant tag (default: antichess)"},
                     kOptionFlag,
                     kAskedLanguageFlag,
                     kJsonFlag},
                    "  misere pgn games.pgn --check\n"
                    "  misere pgn book.txt --notation hu > clean.pgn\n"
                    "  echo \"1. e3 b5 2. Bxb5\" | misere pgn - --json",
                    "FILE..."};
  return run_program(usage, words, convert);
}

}  // namespace misere

#include <fmt/core.h>

#include "engine/notation/fen.hpp"
#include "protocol/cli/game_flags.hpp"
#include "protocol/play/terminal_game.hpp"
#include "protocol/subcommands/subcommands.hpp"

namespace misere {
namespace {

// Makes the start smaller, as --pawns or --hounds asks. Either also names its game.
Status apply_handicap(const Arguments& arguments, std::string_view flag, Variant variant, int most,
                      Settings& settings) {
  if (!arguments.has(flag)) return {};
  const auto count = arguments.integer(flag, 1, most, most);
  if (!count) return count.error();
  if (settings.rules.variant != variant &&
      (arguments.has("variant") || settings.rules.variant != Rules().variant)) {
    return Error{fmt::format("--{} is only for {}", flag, variant_info(variant).name)};
  }
  if (arguments.has("fen")) return Error{fmt::format("--{} can't be used with --fen", flag)};
  Setup setup = new_game({variant}).setup();
  for (const Square square : SquaresOf(~Bitboard{0})) {
    if (file_of(square) >= *count * 8 / most && setup.letters[square] != 'R')
      setup.letters[square] = Setup::kEmpty;
  }
  settings.rules.variant = variant;
  settings.start_fen = to_fen(setup);
  return {};
}

Result<ExitStatus> play(const Arguments& arguments) {
  constexpr int kDefaultLevel = 5;
  Result<Settings> settings =
      settings_from(arguments, {.move_overhead_ms = 0, .skill_level = kDefaultLevel});
  if (!settings) return settings.error();
  Language language{};
  Limits limits;
  Status read = assign(language, language_from(arguments));
  if (read)
    read = assign(settings->skill_level,
                  arguments.integer("level", 0, Skill::kFullStrength, settings->skill_level));
  if (read)
    read = assign(limits.move_time,
                  parse_seconds("--seconds", arguments.value("seconds").value_or("0.5")));
  if (read) read = apply_handicap(arguments, "pawns", Variant::kPawnWar, 8, *settings);
  if (read)
    read = apply_handicap(arguments, "hounds", Variant::kRabbit, RabbitPosition::kMostHounds,
                          *settings);
  if (!read) return read.error();
  const Result<GameRecord> game = game_from(arguments, *settings);
  if (!game) return game.error();

  const std::string side = to_lower(arguments.value("side").value_or("white"));
  if (side != "white" && side != "black" && side != "both") {
    return Error{fmt::format("--side must be white, black or both, not {}", quote(side))};
  }
  std::optional<Color> engine_side;
  if (side != "both") engine_side = side == "white" ? kBlack : kWhite;
  if (const Status played = play_in_terminal({*settings, *game, engine_side, limits, language});
      !played)
    return played.error();
  return kDone;
}

}  // namespace

int play_command(Words words) {
  const Usage usage{
      "misere play",
      "Plays a board game against the engine, or between two people.",
      {kVariantFlag,
       {"side", "SIDE", "Yours: white, black, or both for two people (default: white)"},
       {"level", "N", "From 0 for a beginner to 20 (default: 5)"},
       {"seconds", "S", "The most that the engine thinks (default: 0.5)"},
       {"pawns", "N", "Pawn war with 1 to 8 pawns each"},
       {"hounds", "N", "Rabbit against 1 to 4 hounds"},
       kLanguageFlag,
       kFenFlag,
       kMovesFlag,
       kOptionFlag,
       kThreadsFlag,
       kHashFlag,
       kSeedFlag},
      "  misere play\n"
      "  misere play --variant pawnwar --pawns 3 --level 0\n"
      "  misere play --variant rabbit --side black --lang hu"};
  return run_program(usage, words, play);
}

}  // namespace misere

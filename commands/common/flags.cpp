#include "commands/common/flags.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "engine/pgn/position.hpp"
#include "engine/session/session.hpp"

namespace misere {
namespace {

Status apply_assignment(Settings& settings, std::string_view text) {
  const std::size_t equals = text.find('=');
  if (equals == std::string_view::npos) {
    return Error{fmt::format("--option needs NAME=VALUE, not {}", quote(text))};
  }
  return apply_option(settings, text.substr(0, equals), text.substr(equals + 1));
}

}  // namespace

Result<Settings> settings_from(const Arguments& arguments, const Settings& defaults) {
  Settings settings = defaults;
  for (const auto& [flag, value] : arguments.flags()) {
    Status applied;
    if (flag == kVariantFlag.name) {
      applied = apply_option(settings, "UCI_Variant", value);
    } else if (flag == kOptionFlag.name) {
      applied = apply_assignment(settings, value);
    } else if (flag == kHashFlag.name && defaults.hash_megabytes == 0) {
      applied =
          assign(settings.hash_megabytes, parse_integer("--hash", value, 0, kLargestHashMegabytes));
    } else if (flag == kThreadsFlag.name || flag == kHashFlag.name || flag == kSeedFlag.name) {
      applied = apply_option(settings, flag, value);
    }
    if (!applied) return applied.error();
  }
  // A position that names its variant means that one. game_from() reports one that is wrong.
  if (const auto fen = arguments.value(kFenFlag.name)) {
    if (const auto position = pgn::read_position(*fen, settings.rules))
      settings.rules = position->game.rules();
  }
  return settings;
}

Result<Language> language_from(const Arguments& arguments) {
  if (const auto name = arguments.value(kLanguageFlag.name)) {
    if (const std::optional<Language> language = language_of(*name)) return *language;
    return Error{fmt::format("--lang must be en or hu, not {}", quote(*name))};
  }
  for (const char* variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    const char* locale = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets it
    if (locale != nullptr && *locale != '\0')
      return language_of(locale).value_or(Language::kEnglish);
  }
  return Language::kEnglish;
}

Result<Language> asked_language(const Arguments& arguments) {
  return arguments.has(kLanguageFlag.name) ? language_from(arguments) : Language::kEnglish;
}

Result<GameRecord> game_from(const Arguments& arguments, const Settings& settings) {
  if (const Status fits = check_start_fen(settings); !fits) return fits.error();
  Result<GameRecord> game = set_up_game(settings, arguments.value(kFenFlag.name));
  if (!game) return game;
  const Status played =
      pgn::play_written_moves(*game, arguments.value(kMovesFlag.name).value_or(""));
  return played ? game : played.error();
}

}  // namespace misere

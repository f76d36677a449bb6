#include <algorithm>

#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "commands/nim/nim.hpp"
#include "engine/platform/clock.hpp"

namespace misere::nim {
namespace {

bool applies(std::string_view flag, const Rules& rules) {
  const bool counts_up = rules.counts_up();
  if (flag == "misere") return !counts_up && rules.kind != Kind::kCandy;
  if (flag == "max") return counts_up || rules.kind == Kind::kTake;
  return counts_up || (flag != "target" && flag != "players");
}

// Leaves the number as it is if the flag is absent.
Status read_positive(const Arguments& arguments, std::string_view flag, Count& number) {
  const std::optional<std::string_view> text = arguments.value(flag);
  return text ? assign(number, parse_unsigned(fmt::format("--{}", flag), *text, 1)) : Status();
}

Result<std::int64_t> level_from(const Arguments& arguments) {
  if (arguments.value("level") == "careless") return std::int64_t{0};
  if (arguments.value("level") == "perfect") return std::int64_t{kPerfectLevel};
  return arguments.integer("level", 0, kPerfectLevel, kPerfectLevel);
}

}  // namespace

Result<Rules> rules_from(const Arguments& arguments, std::optional<std::string_view> game) {
  Rules rules{.misere = arguments.has("misere")};
  if (const Status read = assign(rules.language, language_from(arguments)); !read)
    return read.error();
  const std::string names = join(kGameNames, ", ");
  if (!game) return Error{say::kNameAGame(rules.language, names)};
  const auto name = std::find(kGameNames.begin(), kGameNames.end(), to_lower(*game));
  if (name == kGameNames.end())
    return Error{say::kUnknownGame(rules.language, quote(*game), names)};
  rules.kind = static_cast<Kind>(name - kGameNames.begin());
  for (const auto& [flag, value] : arguments.flags()) {
    if (!applies(flag, rules)) return Error{say::kFlagDoesNotApply(rules.language, flag, *name)};
  }
  Status read = read_positive(arguments, "max", rules.largest_step);
  if (read) read = read_positive(arguments, "target", rules.target);
  if (read) read = assign(rules.players, arguments.integer("players", 2, kMostPlayers, 2));
  if (!read) return read.error();
  return rules;
}

Usage usage() {
  return {
      "misere nim",
      "Solves, explains and plays the Nim games:\n"
      "  take N          take 1 to 3 from one heap\n"
      "  heaps [N...]    take any number from one heap\n"
      "  21 [COUNT]      count up by 1 to 3; who says 21 loses\n"
      "  100 [COUNT]     count up by 1 to 10; who says 100 wins\n"
      "  grundy N...     split a heap into two unequal heaps\n"
      "  circle N|RING   take 1 to 3 neighbours from a ring, such as _.___..___\n"
      "  candy N...      as heaps, keeping what you take\n"
      "Inside the engine a game goes move by move: nim new GAME..., then nim move MOVE, nim go,\n"
      "nim hint, nim undo and nim show.",
      {{"misere", "", "Whoever moves last loses (take, heaps, grundy, circle)"},
       {"max", "N", "The largest step (take, 21, 100)"},
       {"target", "N", "The last number (21, 100)"},
       {"players", "N", "From 2 to 10 (21, 100)"},
       {"play", "", "Play a game"},
       {"people", "N", "How many of the players are people (default: 1)"},
       {"first", "WHO", "Who starts: me or engine (default: me)"},
       {"level", "N", "From 0 or careless to 20 or perfect (default: perfect)"},
       kLanguageFlag,
       kEncodingFlag,
       kSeedFlag,
       kJsonFlag},
      "  misere nim heaps 3 5 7\n"
      "  misere nim take 21 --misere --play --level 10\n"
      "  misere nim 21 --players 3 --play --people 3 --lang hu\n"
      "  seq 100000 | misere nim heaps - --json",
      "GAME [POSITION]"};
}

Result<Match> match_from(const Arguments& arguments, std::span<const std::string> operands) {
  const Result<Rules> rules = rules_from(
      arguments, operands.empty() ? std::nullopt : std::optional<std::string_view>(operands[0]));
  if (!rules) return rules.error();
  const auto level = level_from(arguments);
  if (!level) return level.error();
  auto seed = static_cast<Count>(Clock::now().time_since_epoch().count());
  if (const auto text = arguments.value(kSeedFlag.name)) {
    if (const Status read = assign(seed, parse_unsigned("--seed", *text)); !read)
      return read.error();
  }
  std::unique_ptr<Game> game = make_game(*rules);
  Result<Position> position = game->parse(join(operands.subspan(1)));
  if (!position) return position.error();
  return Match(std::move(game), *std::move(position), static_cast<int>(*level), seed);
}

}  // namespace misere::nim

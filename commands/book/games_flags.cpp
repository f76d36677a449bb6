#include "commands/book/games_flags.hpp"

#include <fmt/format.h>

#include "commands/common/console.hpp"
#include "commands/common/input_files.hpp"

namespace misere {

Result<ExitStatus> count_games(const Arguments& arguments, Rules rules, std::optional<Color> side,
                               GameCounts& counts) {
  std::vector<std::string> paths;
  for (const auto& [flag, value] : arguments.flags()) {
    if (flag == kGamesFileFlag.name) paths.push_back(value);
  }
  const auto player = arguments.value(kPlayerFlag.name);
  if (paths.empty()) return player ? Result<ExitStatus>(Error{"--player needs --games"}) : kDone;
  bool has_player = false;
  Result<ExitStatus> status = for_each_game(paths, arguments, rules, [&](pgn::Entry& entry) {
    const auto plays = [&](Color color) {
      return color == side.value_or(color) &&
             equal_ignoring_case(pgn::tag_value(entry.game->tags, color_name(color)), *player);
    };
    if (player && !plays(kWhite) && !plays(kBlack)) return Status();
    has_player = true;
    counts.add(*entry.game);
    return Status();
  });
  if (status && player && !has_player) {
    return Error{fmt::format("no game has the player {}{}", quote(*player),
                             side ? fmt::format(" as {}", color_name(*side)) : "")};
  }
  return status;
}

Result<std::optional<Color>> side_from(const Arguments& arguments) {
  const auto name = arguments.value("side");
  if (!name) return std::optional<Color>();
  for (const Color side : {kWhite, kBlack}) {
    if (equal_ignoring_case(*name, color_name(side))) return std::optional(side);
  }
  return Error{fmt::format("--side must be white or black, not {}", quote(*name))};
}

}  // namespace misere

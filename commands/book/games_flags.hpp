#pragma once

#include "commands/common/command_line.hpp"
#include "engine/book/study/game_counts.hpp"

namespace misere {

inline constexpr Flag kGamesFileFlag{"games", kFileList, "Count the moves of these records"};
inline constexpr Flag kPlayerFlag{"player", "NAME", "Only this player's games"};

// Applies --games and --player. With a side, only the games in which the player has that side
// count. A broken game is reported and left out, and makes the status kCheckFailed.
Result<ExitStatus> count_games(const Arguments& arguments, Rules rules, std::optional<Color> side,
                               GameCounts& counts);

// Applies --side, which may be absent.
Result<std::optional<Color>> side_from(const Arguments& arguments);

}  // namespace misere

#pragma once

#include <misere/game.hpp>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace misere::v1 {

struct PgnGame {
  Game game{};  // the main line, played to its end
  // Without the result, and the tags that the game stands for: its variant, FEN and house rules.
  std::vector<std::pair<std::string, std::string>> tags{};
  std::string result{};  // "1-0", "0-1", "1/2-1/2" or "*"; if empty, the game's outcome
  std::vector<std::string> warnings{};  // slips in the text that left no doubt
};

// An entry for each game of the text, so a broken game costs only itself. `variant` is for games
// without a Variant tag. Comments and variations are checked, and left out.
std::vector<Result<PgnGame>> read_pgn(std::string_view text,
                                      std::string_view variant = "antichess");

Result<std::string> write_pgn(const PgnGame& game, Notation notation = Notation::kEnglish);

}  // namespace misere::v1

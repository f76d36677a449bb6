#pragma once

#include <optional>

#include "engine/session/session.hpp"

namespace misere {

struct TerminalSetup {
  Settings settings;
  GameRecord game;
  std::optional<Color> engine_side;  // none for two people
  Limits limits;
  Language language;
};

// Plays on standard input and output, until the player quits or the input ends.
Status play_in_terminal(TerminalSetup setup);

}  // namespace misere

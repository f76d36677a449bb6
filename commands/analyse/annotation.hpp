#pragma once

#include "commands/analyse/reviewed_game.hpp"

namespace misere {

// Takes off what annotated() has added, in any language and release, and leaves the user's notes.
void remove_our_notes(pgn::Game& game, bool has_variations);
pgn::Game annotated(const ReviewedGame& reviewed);

}  // namespace misere

#pragma once

#include <string>

#include "engine/games/setup.hpp"

namespace misere {

// The board in plain text with White at the bottom, on nine lines.
std::string diagram(const Setup& setup);

}  // namespace misere

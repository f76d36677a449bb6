#pragma once

#include <string>
#include <string_view>

#include "engine/messages/language.hpp"

namespace misere {

// The readers of FEN and PGN speak English. This finds their sentences in the catalogue, and leaves
// any other text as it is.
std::string translated(std::string_view english, Language language);

}  // namespace misere

#pragma once

#include <optional>
#include <string>

#include "engine/messages/message.hpp"

namespace misere {

// Asks for a line of standard input, and trims it. Nothing at the end of the input.
std::optional<std::string> prompt(std::string_view question);
// Whether a player has typed one of the words, in any language and with or without accents.
bool is_word(std::string_view typed, const Message& words);

}  // namespace misere

#pragma once

#include <string>
#include <string_view>

namespace misere {

inline constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

struct Character {
  char32_t code;
  std::size_t size;  // in bytes; 0 where the text is not UTF-8
};

// The text must not be empty.
Character first_character(std::string_view text);
bool is_utf8(std::string_view text);
void append_utf8(std::string& text, char32_t code);
// ISO 8859-2, the usual encoding of older Hungarian files.
std::string latin2_to_utf8(std::string_view text);

}  // namespace misere

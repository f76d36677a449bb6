#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"

namespace misere {

using Words = std::span<const std::string_view>;

inline constexpr std::string_view kByteOrderMark = "\xef\xbb\xbf";

// The bytes of the character that starts the text, or 0 where it is not UTF-8.
std::size_t first_character_size(std::string_view text);
bool is_utf8(std::string_view text);

// Blanks are ASCII white space, the no-break space and the byte-order mark.
std::string_view trim(std::string_view text);
std::vector<std::string_view> split_words(std::string_view text);
// Empty fields are kept.
std::vector<std::string_view> split(std::string_view text, char separator);

template <class Range>
std::string join(const Range& parts, std::string_view separator = " ") {
  std::string text;
  std::string_view before;
  for (const auto& part : parts) {
    text.append(before).append(part);
    before = separator;
  }
  return text;
}

// To three digits, such as "512", "4.20k" or "338M".
std::string rounded_count(double count);

// Breaks long lines between words. A line that starts with a space is a table's, and is kept.
std::string wrapped(std::string_view text, std::size_t width = 78);

std::string to_lower(std::string_view text);
// Keeps a name's letters, in lower case and with Hungarian accents taken off.
std::string simplified(std::string_view name);
bool equal_ignoring_case(std::string_view left, std::string_view right);

// A user's text made safe for one line of output: valid UTF-8, no control characters, and short.
std::string printable(std::string_view text);
std::string quote(std::string_view text);
// A long path loses its start and not its end, which is the file's name.
std::string quote_path(std::string_view path);

// `field` names the number in the error.
Result<std::int64_t> parse_integer(const Phrase& field, std::string_view text, std::int64_t min,
                                   std::int64_t max);
Result<std::uint64_t> parse_unsigned(const Phrase& field, std::string_view text,
                                     std::uint64_t min = 0);
// Reads seconds such as "12" or "0.25" and returns milliseconds.
Result<std::int64_t> parse_seconds(std::string_view field, std::string_view text);

}  // namespace misere

#include "engine/core/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>
#include <limits>

#include "engine/messages/reading.hpp"

namespace misere {
namespace {

constexpr std::array<std::string_view, 8> kBlanks = {" ",  "\t", "\r",       "\n",
                                                     "\v", "\f", "\xc2\xa0", kByteOrderMark};

std::size_t leading_blank(std::string_view text) {
  for (const std::string_view blank : kBlanks) {
    if (text.starts_with(blank)) return blank.size();
  }
  return 0;
}

std::size_t trailing_blank(std::string_view text) {
  for (const std::string_view blank : kBlanks) {
    if (text.ends_with(blank)) return blank.size();
  }
  return 0;
}

char lower(char letter) {
  return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

bool is_printable(std::string_view character) {
  const bool is_control =
      character < " " || character == "\x7f" || (character >= "\xc2\x80" && character < "\xc2\xa0");
  return !is_control && character != "\u2028" && character != "\u2029";
}

template <class Integer>
Result<Integer> parse_in_range(const Phrase& field, std::string_view text, Integer min,
                               Integer max) {
  Integer value = 0;
  const char* end = text.data() + text.size();
  const auto [stop, problem] = std::from_chars(text.data(), end, value);
  if (problem == std::errc{} && stop == end && value >= min && value <= max) return value;
  return Error{say::kNotInRange.with(field, min, max, quote(text))};
}

}  // namespace

std::size_t first_character_size(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return 1;
  const std::string_view character = text.substr(0, std::countl_one(lead));
  const auto between = [character](std::string_view low, std::string_view high) {
    return character >= low && character < high;
  };
  // Overlong forms and surrogates are no characters.
  const bool is_sound = (between("\xc2", "\xe0") || between("\xe0\xa0", "\xed\xa0") ||
                         between("\xee", "\xf0") || between("\xf0\x90", "\xf4\x90")) &&
                        std::count_if(character.begin(), character.end(), [](char byte) {
                          return (byte & 0xc0) == 0x80;
                        }) == std::countl_one(lead) - 1;
  return is_sound ? character.size() : 0;
}

bool is_utf8(std::string_view text) {
  for (std::size_t size = 1; !text.empty() && size > 0; text.remove_prefix(size))
    size = first_character_size(text);
  return text.empty();
}

std::string_view trim(std::string_view text) {
  while (const std::size_t size = leading_blank(text)) text.remove_prefix(size);
  while (const std::size_t size = trailing_blank(text)) text.remove_suffix(size);
  return text;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text)) {
    std::size_t size = 1;
    while (size < text.size() && leading_blank(text.substr(size)) == 0) ++size;
    words.push_back(text.substr(0, size));
    text.remove_prefix(size);
  }
  return words;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> fields;
  while (true) {
    const std::size_t end = text.find(separator);
    fields.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return fields;
    text.remove_prefix(end + 1);
  }
}

std::string rounded_count(double count) {
  if (count < 999.5) return fmt::format("{:.0f}", count);
  for (const char unit : {'k', 'M', 'G', 'T'}) {
    count /= 1000;
    if (count < 999.5)
      return fmt::format("{:.{}f}{}", count, count < 9.995 ? 2 : count < 99.95 ? 1 : 0, unit);
  }
  return fmt::format("{:.2e}", count * 1e12);
}

std::string wrapped(std::string_view text, std::size_t width) {
  std::vector<std::string_view> lines;
  for (std::string_view line : split(text, '\n')) {
    while (line.size() > width && line[0] != ' ') {
      const std::size_t space = std::min(line.rfind(' ', width), line.find(' ', width));
      if (space == std::string_view::npos) break;
      lines.push_back(line.substr(0, space));
      line.remove_prefix(space + 1);
    }
    lines.push_back(line);
  }
  return join(lines, "\n");
}

std::string to_lower(std::string_view text) {
  std::string result(text);
  std::transform(result.begin(), result.end(), result.begin(), lower);
  return result;
}

std::string simplified(std::string_view name) {
  constexpr std::array<std::pair<char, std::string_view>, 6> kSpellings = {{
      {'a', "á Á"},
      {'e', "é É"},
      {'i', "í Í"},
      {'o', "ó Ó ö Ö ő Ő"},
      {'u', "ú Ú ü Ü ű Ű"},
      {' ', "- _ \u0301 \u0308 \u030b"},  // the last three are combining accents
  }};
  std::string text = to_lower(name.substr(0, 100));
  for (const auto& [plain, spellings] : kSpellings) {
    for (const std::string_view spelling : split_words(spellings)) {
      for (auto at = text.find(spelling); at != std::string::npos; at = text.find(spelling)) {
        text.replace(at, spelling.size(), 1, plain);
      }
    }
  }
  return join(split_words(text), "");
}

bool equal_ignoring_case(std::string_view left, std::string_view right) {
  return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                    [](char a, char b) { return lower(a) == lower(b); });
}

std::string printable(std::string_view text) {
  constexpr std::size_t kLongest = 200;
  std::string result;
  while (!text.empty() && result.size() < kLongest) {
    const std::size_t size = first_character_size(text);
    result += is_printable(text.substr(0, size)) ? text.substr(0, size) : "?";
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return text.empty() ? result : result + "...";
}

std::string quote(std::string_view text) { return fmt::format("'{}'", printable(text)); }

std::string quote_path(std::string_view path) {
  constexpr std::size_t kLongest = 190;
  if (path.size() <= kLongest) return quote(path);
  return quote(fmt::format("...{}", path.substr(path.size() - kLongest)));
}

Result<std::int64_t> parse_integer(const Phrase& field, std::string_view text, std::int64_t min,
                                   std::int64_t max) {
  return parse_in_range(field, text, min, max);
}

Result<std::uint64_t> parse_unsigned(const Phrase& field, std::string_view text,
                                     std::uint64_t min) {
  return parse_in_range(field, text, min, std::numeric_limits<std::uint64_t>::max());
}

Result<std::int64_t> parse_seconds(std::string_view field, std::string_view text) {
  constexpr std::int64_t kMostSeconds = 1'000'000'000;
  const std::size_t point = std::min(text.find('.'), text.size());
  std::string fraction(text.substr(std::min(point + 1, text.size())));
  const bool digits_only = text.find_first_not_of("0123456789.") == std::string_view::npos &&
                           fraction.find('.') == std::string::npos && !text.empty() && text != ".";
  fraction.resize(3, '0');
  auto milliseconds =
      parse_integer(field, std::string(text.substr(0, point)) + fraction, 0, kMostSeconds * 1000);
  if (digits_only && milliseconds) return milliseconds;
  return Error{fmt::format("{} must be a number of seconds from 0 to {}, not {}", field,
                           kMostSeconds, quote(text))};
}

}  // namespace misere

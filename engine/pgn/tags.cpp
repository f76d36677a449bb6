#include "engine/pgn/tags.hpp"

#include <cctype>

#include "engine/core/text.hpp"

namespace misere::pgn {
namespace {

std::string_view name_of_tag(std::string_view text) {
  const std::string_view inner = trim(text.substr(1));
  return inner.substr(0, inner.find_first_of(" \t\"]"));
}

// Where the tag ends, if a bracket follows that place.
std::optional<std::size_t> end_of_tag(std::string_view text, std::size_t after) {
  const std::size_t bracket = text.find_first_not_of(" \t", after);
  if (bracket == std::string_view::npos || text[bracket] != ']') return std::nullopt;
  return bracket + 1;
}

// Whether the line ends, or goes on with another tag.
bool ends_tags_or_has_more(std::string_view rest) {
  rest = trim(rest);
  const std::size_t quote = rest.find('"');
  return quote == std::string_view::npos || (rest[0] == '[' && rest[quote - 1] == ' ');
}

// The value ends at a quote that a bracket follows, since many programs don't escape quotes. Nor do
// they escape the backslash that ends a folder's name.
std::optional<WrittenTag> read_quoted_tag(std::string_view text, std::size_t open) {
  std::string value;
  for (std::size_t at = open + 1; at < text.size(); ++at) {
    if (const auto end = text[at] == '"' ? end_of_tag(text, at + 1) : std::nullopt)
      return WrittenTag{name_of_tag(text), std::move(value), *end};
    const std::string_view pair = text.substr(at, 2);
    const auto end = pair == R"(\")" ? end_of_tag(text, at + 2) : std::nullopt;
    if (end && ends_tags_or_has_more(text.substr(*end)))
      return WrittenTag{name_of_tag(text), std::string(text.substr(open + 1, at - open)), *end,
                        true};
    value += text[pair == R"(\")" || pair == R"(\\)" ? ++at : at];
  }
  return std::nullopt;
}

// A word processor makes its own quotes.
std::string_view without_other_quotes(std::string_view value) {
  for (const std::string_view open : {"“", "„", "”", "'"}) {
    for (const std::string_view close : {"”", "“", "'"}) {
      if (value.size() >= open.size() + close.size() && value.starts_with(open) &&
          value.ends_with(close))
        return value.substr(open.size(), value.size() - open.size() - close.size());
    }
  }
  return value;
}

}  // namespace

bool starts_with_tag(std::string_view text) {
  if (!text.starts_with('[')) return false;
  const std::string_view name = trim(text.substr(1));
  return !name.empty() && std::isalpha(static_cast<unsigned char>(name[0])) != 0 &&
         name.substr(0, name.find('"')).find(']') == std::string_view::npos;
}

std::optional<WrittenTag> read_tag(std::string_view text) {
  const std::size_t end = text.find_first_of("\"]");
  if (end == std::string_view::npos) return std::nullopt;
  if (text[end] == '"') return read_quoted_tag(text, end);
  const std::string_view name = name_of_tag(text);
  const std::string_view value = trim(trim(text.substr(1, end - 1)).substr(name.size()));
  if (value.empty() || std::isupper(static_cast<unsigned char>(name[0])) == 0) return std::nullopt;
  return WrittenTag{name, std::string(without_other_quotes(value)), end + 1, true};
}

}  // namespace misere::pgn

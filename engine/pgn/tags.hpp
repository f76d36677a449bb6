#pragma once

#include <optional>
#include <string>
#include <string_view>

// The text of a single tag.
namespace misere::pgn {

struct WrittenTag {
  std::string_view name;
  std::string value;
  std::size_t size;       // of its text
  bool has_slip = false;  // in its quotes, which left no doubt
};

// A tag, and not a command such as [%clk 0:03:00] or a diagram sign.
bool starts_with_tag(std::string_view text);
// The text starts with '['. Nothing unless it has the whole tag.
std::optional<WrittenTag> read_tag(std::string_view text);

}  // namespace misere::pgn

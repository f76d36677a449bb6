#include "protocol/client/declared_option.hpp"

#include <algorithm>

namespace misere::client {
namespace {

std::int64_t declared_bound(std::string_view text) {
  const auto number = parse_integer("", text, INT64_MIN, INT64_MAX);
  return number ? *number : 0;
}

}  // namespace

DeclaredOption DeclaredOption::of_uci(Words words) {
  DeclaredOption option;
  // Only `type` ends the name, which may hold the other keys.
  const auto is_key = [&option](std::string_view word) {
    if (option.name.empty() && option.type.empty()) return word == "type";
    return word == "default" || word == "min" || word == "max" || word == "var";
  };
  for (auto key = std::find(words.begin(), words.end(), "name"), next = key; key != words.end();
       key = next) {
    next = std::find_if(key + 1, words.end(), is_key);
    const std::string value = join(Words(key + 1, next));
    if (*key == "name") option.name = value;
    if (*key == "type") option.type = value;
    if (*key == "min") option.min = declared_bound(value);
    if (*key == "max") option.max = declared_bound(value);
    if (*key == "var") option.choices.push_back(value);
  }
  return option;
}

DeclaredOption DeclaredOption::of_xboard(std::string_view text) {
  const std::size_t dash = std::min(text.find(" -"), text.size());
  DeclaredOption option{std::string(text.substr(0, dash))};
  const std::vector<std::string_view> words = split_words(text.substr(dash));
  if (words.empty()) return option;
  option.type = words[0].substr(1);
  if (option.type == "slider") option.type = "spin";
  if (option.type == "save" || option.type == "reset") option.type = "button";
  if (option.type == "spin" && words.size() == 4) {
    option.min = declared_bound(words[2]);
    option.max = declared_bound(words[3]);
  }
  for (auto before = words.begin(), end = before; option.type == "combo" && end != words.end();
       before = end) {
    end = std::find(before + 1, words.end(), "///");
    const std::string choice = join(Words(before + 1, end));
    option.choices.push_back(choice.substr(choice.starts_with('*') ? 1 : 0));
  }
  return option;
}

bool DeclaredOption::takes(std::string_view value) const {
  const auto is_value = [value](std::string_view text) { return equal_ignoring_case(text, value); };
  if (type == "button") return value.empty();
  if (type == "check") return is_value("true") || is_value("false");
  if (type == "combo") return std::any_of(choices.begin(), choices.end(), is_value);
  if (type != "spin") return true;
  const auto number = parse_integer("", trim(value), INT64_MIN, INT64_MAX);
  return number && ((min == 0 && max == 0) || (min <= *number && *number <= max));
}

}  // namespace misere::client

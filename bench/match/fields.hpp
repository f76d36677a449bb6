#pragma once

#include <fmt/format.h>

#include <map>

#include "engine/core/text.hpp"

namespace misere::match {

using Fields = std::map<std::string, std::string, std::less<>>;

// Reads a flag's words of the form KEY=VALUE. `keys` lists them with spaces between, and gives
// those that may be left out as KEY=DEFAULT.
inline Result<Fields> fields_of(std::string_view flag, Words words, std::string_view keys) {
  const auto cut = [](std::string_view word) {
    const std::size_t equals = std::min(word.find('='), word.size());
    return std::pair(std::string(trim(word.substr(0, equals))),
                     std::string(word.substr(std::min(equals + 1, word.size()))));
  };
  Fields fields;
  for (const std::string_view key : split_words(keys)) fields.insert(cut(key));
  for (const std::string_view word : words) {
    const auto [key, value] = cut(word);
    if (!fields.contains(key)) return Error{fmt::format("{} has no setting {}", flag, quote(key))};
    fields[key] = value;
  }
  for (const auto& [key, value] : fields) {
    if (value.empty()) return Error{fmt::format("{} needs {}=VALUE", flag, key)};
  }
  return fields;
}

}  // namespace misere::match

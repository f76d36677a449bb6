#pragma once

#include <optional>

#include "engine/core/text.hpp"

namespace misere::client {

// An option as an engine declares it.
struct DeclaredOption {
  // Of UCI's "option name ... type ...".
  static DeclaredOption of_uci(Words words);
  // Of XBoard's "NAME -TYPE ...".
  static DeclaredOption of_xboard(std::string_view text);

  bool takes(std::string_view value) const;

  std::string name{};
  std::string type{};    // in UCI's words
  std::int64_t min = 0;  // if both are 0, any number will do
  std::int64_t max = 0;
  std::vector<std::string> choices{};
};

}  // namespace misere::client

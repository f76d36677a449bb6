#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

namespace misere {

enum class Language : std::uint8_t { kEnglish, kHungarian };

// Takes "en" and "hu", and locale names that start so, such as "hu_HU.UTF-8".
constexpr std::optional<Language> language_of(std::string_view name) {
  const std::string_view code = name.substr(0, name.find_first_of("_-.@:"));
  if (code == "en" || code == "EN") return Language::kEnglish;
  if (code == "hu" || code == "HU") return Language::kHungarian;
  return std::nullopt;
}

}  // namespace misere

#pragma once

#include <fmt/format.h>

#include <cstdint>
#include <optional>
#include <string>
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

// One sentence for players in every language, with the places {0} to {9} for its details.
class Message {
 public:
  constexpr Message(std::string_view english, std::string_view hungarian)
      : english_(english), hungarian_(hungarian) {
    // In a constant this stops the build.
    if (places(english) != places(hungarian))
      throw fmt::format_error("the languages differ in their details");
  }

  template <class... Details>
  std::string operator()(Language language, const Details&... details) const {
    return fmt::vformat(language == Language::kHungarian ? hungarian_ : english_,
                        fmt::make_format_args(details...));
  }

 private:
  static constexpr unsigned places(std::string_view text) {
    unsigned found = 0;
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
      if (text[at] == '{') found |= 1U << (text[at + 1] - '0');
    }
    return found;
  }

  std::string_view english_;
  std::string_view hungarian_;
};

}  // namespace misere

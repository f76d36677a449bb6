#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>

#include "engine/messages/phrase.hpp"

namespace misere {

// One sentence for players in every language, with the places {0} to {9} for its details.
class Message {
 public:
  constexpr Message(std::string_view english, std::string_view hungarian)
      : english_(english), hungarian_(hungarian) {
    // In a constant this stops the build.
    if (english.empty() || hungarian.empty() || places(english) != places(hungarian))
      throw std::logic_error("a language is missing, or differs in its details");
  }

  std::string_view pattern(Language language) const {
    return language == Language::kHungarian ? hungarian_ : english_;
  }

  template <class... Details>
  std::string operator()(Language language, const Details&... details) const {
    return fmt::vformat(pattern(language), fmt::make_format_args(details...));
  }

  // For a caller that doesn't know the language. A detail may be a phrase itself.
  template <class... Details>
  Phrase with(const Details&... details) const {
    return {*this, {phrase_of(details)...}};
  }

 private:
  template <class Detail>
  static Phrase phrase_of(const Detail& detail) {
    if constexpr (std::is_arithmetic_v<Detail>) {
      return fmt::format("{}", detail);
    } else {
      return detail;
    }
  }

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

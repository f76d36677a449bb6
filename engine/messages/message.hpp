#pragma once

#include <fmt/format.h>

#include <stdexcept>
#include <string>
#include <string_view>

#include "engine/messages/language.hpp"

namespace misere {

// One sentence for players in every language, with the places {0} to {9} for its details.
class Message {
 public:
  constexpr Message(std::string_view english, std::string_view hungarian)
      : english_(english), hungarian_(hungarian) {
    // In a constant this stops the build.
    if (places(english) != places(hungarian))
      throw std::logic_error("the languages differ in their details");
  }

  std::string_view english() const { return english_; }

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

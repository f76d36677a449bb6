#pragma once

#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "engine/messages/language.hpp"

namespace misere {

class Message;

// Something to say, before its language is chosen: a message of the catalogue with its details, or
// plain text, which is the same in every language.
class Phrase {
 public:
  Phrase() = default;
  Phrase(std::string text);
  Phrase(std::string_view text) : Phrase(std::string(text)) {}
  Phrase(const char* text) : Phrase(std::string(text)) {}
  Phrase(const Message& message, std::vector<Phrase> details);

  std::string in(Language language) const;

 private:
  struct Content;

  std::shared_ptr<const Content> content_;
};

}  // namespace misere

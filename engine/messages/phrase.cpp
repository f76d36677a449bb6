#include "engine/messages/phrase.hpp"

#include <fmt/args.h>

#include <optional>

#include "engine/messages/message.hpp"

namespace misere {

struct Phrase::Content {
  std::string text;
  std::optional<Message> message{};
  std::vector<Phrase> details{};
};

Phrase::Phrase(std::string text) : content_(std::make_shared<Content>(Content{std::move(text)})) {}

Phrase::Phrase(const Message& message, std::vector<Phrase> details)
    : content_(std::make_shared<Content>(Content{{}, message, std::move(details)})) {}

std::string Phrase::in(Language language) const {
  if (!content_) return {};
  if (!content_->message) return content_->text;
  fmt::dynamic_format_arg_store<fmt::format_context> details;
  for (const Phrase& detail : content_->details) details.push_back(detail.in(language));
  return fmt::vformat(content_->message->pattern(language), details);
}

}  // namespace misere

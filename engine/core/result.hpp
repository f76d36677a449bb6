#pragma once

#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "engine/messages/phrase.hpp"

namespace misere {

// Callers branch on the kind, never on the wording. A kind exists only if some caller needs it.
struct Error {
  enum class Kind {
    kOther,
    kUnreachableSquare,
    kAmbiguousNotation,
    kOtherVariant,
    kOtherFormat,
    kNoTable
  };

  std::string message(Language language = Language::kEnglish) const { return phrase.in(language); }

  Phrase phrase{};  // one line for the user that names the field and the text at fault
  Kind kind = Kind::kOther;
};

// A value, or the reason why there is none.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : content_(std::move(value)) {}
  Result(Error error) : content_(std::move(error)) {}

  explicit operator bool() const { return content_.index() == 0; }
  T& operator*() & { return std::get<0>(content_); }
  const T& operator*() const& { return std::get<0>(content_); }
  T operator*() && { return std::get<0>(std::move(content_)); }
  T* operator->() { return &**this; }
  const T* operator->() const { return &**this; }
  const Error& error() const { return std::get<1>(content_); }

 private:
  std::variant<T, Error> content_;
};

// Success, or the reason for failure.
class [[nodiscard]] Status {
 public:
  Status() = default;
  Status(Error error) : error_(std::move(error)) {}

  explicit operator bool() const { return !error_; }
  const Error& error() const { return error_.value(); }

 private:
  std::optional<Error> error_;
};

// Stores a result's value, or passes its error on and leaves `target` alone.
template <class Target, class T>
Status assign(Target& target, Result<T> result) {
  if (!result) return result.error();
  target = static_cast<Target>(*std::move(result));
  return {};
}

}  // namespace misere

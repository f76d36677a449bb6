#pragma once

#include <misere/version.hpp>
#include <string>
#include <utility>
#include <variant>

namespace misere::v1 {

struct Error {
  std::string message;  // one line for a person, which names the cause

  // Throws the message as a std::runtime_error.
  [[noreturn]] void raise() const;
};

// What a call gives: its value, or the error. A call that fails has changed nothing.
template <class T>
class [[nodiscard]] Result {
 public:
  Result(T value) : state_(std::in_place_type<T>, std::move(value)) {}
  Result(Error error) : state_(std::in_place_type<Error>, std::move(error)) {}

  bool ok() const { return std::holds_alternative<T>(state_); }
  explicit operator bool() const { return ok(); }
  // Its message is empty if there is a value.
  Error error() const { return ok() ? Error{} : std::get<Error>(state_); }

  // Each of these raises the error if there is no value.
  T& value() & { return checked(state_); }
  const T& value() const& { return checked(state_); }
  T value() && { return std::move(checked(state_)); }
  T& operator*() & { return value(); }
  const T& operator*() const& { return value(); }
  T operator*() && { return std::move(value()); }
  T* operator->() { return &value(); }
  const T* operator->() const { return &value(); }

 private:
  template <class State>
  static auto& checked(State& state) {
    if (const Error* problem = std::get_if<Error>(&state)) problem->raise();
    return std::get<T>(state);
  }

  std::variant<T, Error> state_;
};

// The result of a call that has no value to give.
struct Done {};
using Status = Result<Done>;

}  // namespace misere::v1

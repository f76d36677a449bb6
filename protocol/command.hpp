#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"

namespace misere {

// One line of input, cut into words. It refers to the line, which must not be blank.
class Command {
 public:
  explicit Command(std::string_view line) : line_(trim(line)), words_(split_words(line_)) {}

  std::string_view line() const { return line_; }
  std::string_view name() const { return words_.front(); }
  Words arguments() const { return Words(words_).subspan(1); }
  // Everything after the name, as typed.
  std::string_view rest() const { return trim(line_.substr(name().size())); }

 private:
  std::string_view line_;
  std::vector<std::string_view> words_;
};

// When a command runs, if the engine is busy as it arrives.
enum class Timing {
  kAtOnce,       // ahead of any commands that are waiting
  kInTurn,       // after the waiting commands, but without waiting for the engine
  kWhenIdle,     // after the waiting commands and the engine's work
  kInterrupting  // in turn, and all work before it is cut short to get there
};

}  // namespace misere

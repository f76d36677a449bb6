#pragma once

#include <nlohmann/json_fwd.hpp>
#include <streambuf>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"
#include "engine/platform/clock.hpp"

namespace misere {

using Json = nlohmann::ordered_json;

// The first call of main(). Gives the arguments after the program's name, in UTF-8 on Windows too.
std::vector<std::string_view> start_console(int argc, char** argv);
std::streambuf& standard_input();

std::string json_text(const Json& object);

// To standard output, at once.
void print_line(std::string_view text);
// Without adding a newline, and whenever the buffer is full.
void print_buffered(std::string_view text);
void print_json(const Json& object);
// With its columns lined up.
void print_table(const std::vector<std::vector<std::string>>& rows);
// Whether standard output is a terminal, and NO_COLOR is not set.
bool wants_colour();
// To standard error.
void print_error(std::string_view text);
void print_warnings(const std::vector<Error>& warnings);

// Whether standard input is a terminal, and whether standard output is.
bool is_typed_input();
bool is_shown_output();

// A line on standard error that is rewritten in place, if that is a terminal.
class ProgressLine {
 public:
  ProgressLine();
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  bool is_on_a_terminal() const { return on_terminal_; }
  // True a few times a second at most.
  bool is_due() const;
  void show(std::string_view text);
  // Shows the share done and the time left, if that is due.
  void show_share(std::string_view task, double share);
  void clear();

 private:
  bool on_terminal_;
  bool visible_ = false;
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_shown_ = start_;
};

}  // namespace misere

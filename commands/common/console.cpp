#include "commands/common/console.hpp"

#include <fmt/format.h>

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"

#ifdef _WIN32
#include "commands/common/windows_console.hpp"
#else
#include <unistd.h>
#endif

namespace misere {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";

#ifdef _WIN32
using windows::is_console;
using windows::takes_escapes;
#else
bool is_console(std::FILE* stream) { return isatty(fileno(stream)) != 0; }
bool takes_escapes(std::FILE* stream) { return is_console(stream); }
#endif

void write_buffered(std::FILE* stream, std::string_view text) {
#ifdef _WIN32
  if (is_console(stream)) return windows::write_to_console(stream, text);
#endif
  std::fwrite(text.data(), 1, text.size(), stream);
}

void write(std::FILE* stream, std::string_view text, std::string_view end = {}) {
  write_buffered(stream, std::string(text).append(end));
  std::fflush(stream);
}

}  // namespace

#ifdef _WIN32

std::vector<std::string_view> start_console(int /*argc*/, char** /*argv*/) {
  static const std::vector<std::string> arguments = windows::start_console();
  return {arguments.begin(), arguments.end()};
}

std::streambuf& standard_input() { return windows::standard_input(); }

#else

std::vector<std::string_view> start_console(int argc, char** argv) {
  return {argv + 1, argv + argc};
}

std::streambuf& standard_input() { return *std::cin.rdbuf(); }

#endif

void print_line(std::string_view text) { write(stdout, text, "\n"); }
void print_buffered(std::string_view text) { write_buffered(stdout, text); }

bool wants_colour() {
#ifdef _WIN32
  // The coloured board has chess pieces, which Windows Terminal can draw and the old console can't.
  if (std::getenv("WT_SESSION") == nullptr) return false;
#endif
  const char* refusal = std::getenv("NO_COLOR");  // NOLINT(concurrency-mt-unsafe): nothing sets it
  return takes_escapes(stdout) && (refusal == nullptr || *refusal == '\0');
}

void print_error(std::string_view text) { write(stderr, text, "\n"); }

void print_warnings(const std::vector<Error>& warnings) {
  for (const Error& warning : warnings) print_error("warning: " + warning.message());
}

std::string json_text(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void print_json(const Json& object) { print_line(json_text(object)); }

void print_table(const std::vector<std::vector<std::string>>& rows) {
  std::vector<std::size_t> widths(rows.front().size());
  const auto width_of = [](const std::string& text) {
    return static_cast<std::size_t>(
        std::count_if(text.begin(), text.end(), [](char byte) { return (byte & 0xc0) != 0x80; }));
  };
  for (const std::vector<std::string>& row : rows) {
    for (std::size_t at = 0; at < row.size(); ++at)
      widths[at] = std::max(widths[at], width_of(row[at]));
  }
  for (const std::vector<std::string>& row : rows) {
    std::string text;
    for (std::size_t at = 0; at < row.size(); ++at)
      text += fmt::format("{:{}}  ", row[at], widths[at]);
    print_line(trim(text));
  }
}

bool is_typed_input() { return is_console(stdin); }
bool is_shown_output() { return is_console(stdout); }

ProgressLine::ProgressLine() : on_terminal_(takes_escapes(stderr)) {}

bool ProgressLine::is_due() const {
  return on_terminal_ && time_since(last_shown_) >= Milliseconds(250);
}

void ProgressLine::show(std::string_view text) {
  last_shown_ = Clock::now();
  visible_ = true;
  write(stderr, kEraseLine, text);
}

void ProgressLine::show_share(std::string_view task, double share) {
  if (share <= 0 || !is_due()) return;
  show(fmt::format("{}: {:.0f}%, about {:.0f} s left", task, 100 * share,
                   seconds_since(start_) * (1 - share) / share));
}

void ProgressLine::clear() {
  if (visible_) write(stderr, kEraseLine);
  visible_ = false;
}

}  // namespace misere

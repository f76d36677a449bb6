#include "protocol/cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <cstdlib>
#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"

namespace misere {
namespace {

constexpr std::string_view kEraseLine = "\r\x1b[K";

void write(std::FILE* stream, std::string_view text, std::string_view end = {}) {
  const std::string whole = std::string(text).append(end);
  std::fwrite(whole.data(), 1, whole.size(), stream);
  std::fflush(stream);
}

}  // namespace

void print_line(std::string_view text) { write(stdout, text, "\n"); }
void print_buffered(std::string_view text) { std::fwrite(text.data(), 1, text.size(), stdout); }

bool wants_colour() {
  const char* refusal = std::getenv("NO_COLOR");  // NOLINT(concurrency-mt-unsafe): nothing sets it
  return isatty(STDOUT_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
}

void print_error(std::string_view text) { write(stderr, text, "\n"); }

void print_warnings(const std::vector<Error>& warnings) {
  for (const Error& warning : warnings) print_error("warning: " + warning.message);
}

std::string json_text(const Json& object) {
  return object.dump(-1, ' ', false, Json::error_handler_t::replace);
}

void print_json(const Json& object) { print_line(json_text(object)); }

std::optional<std::string> prompt(std::string_view question) {
  constexpr std::size_t kLongestAnswer = 10'000;
  write(stdout, question);
  std::string line;
  int symbol = std::getchar();
  const bool has_ended = symbol == EOF;
  for (; symbol != EOF && symbol != '\n'; symbol = std::getchar()) {
    if (line.size() < kLongestAnswer) line += static_cast<char>(symbol);
  }
  // A terminal has shown the answer already; a transcript should too.
  if (has_ended || isatty(STDIN_FILENO) == 0) print_line(printable(trim(line)));
  return has_ended ? std::nullopt : std::optional(std::string(trim(line)));
}

bool is_word(std::string_view typed, const Message& word) {
  const std::string plain = simplified(typed);
  return plain == word(Language::kEnglish) || plain == simplified(word(Language::kHungarian));
}

ProgressLine::ProgressLine() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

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

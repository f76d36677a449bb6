#include "protocol/cli/console.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>
#include <nlohmann/json.hpp>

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
void print_error(std::string_view text) { write(stderr, text, "\n"); }

void print_json(const Json& object) {
  print_line(object.dump(-1, ' ', false, Json::error_handler_t::replace));
}

ProgressLine::ProgressLine() : on_terminal_(isatty(STDERR_FILENO) != 0) {}

void ProgressLine::show(std::string_view task, double share) {
  if (!on_terminal_ || share <= 0 || time_since(last_shown_) < Milliseconds(250)) return;
  last_shown_ = Clock::now();
  visible_ = true;
  write(stderr, kEraseLine,
        fmt::format("{}: {:.0f}%, about {:.0f} s left", task, 100 * share,
                    seconds_since(start_) * (1 - share) / share));
}

void ProgressLine::clear() {
  if (visible_) write(stderr, kEraseLine);
  visible_ = false;
}

}  // namespace misere

#include "protocol/xboard/time_control.hpp"

#include <algorithm>

#include "engine/search/time_manager.hpp"

namespace misere {
namespace {

constexpr std::int64_t kLargestNumber = 2'000'000'000;
constexpr Milliseconds kMoveTimeWithoutAClock{1000};

// "5" is minutes, and "0:30" minutes and seconds.
Result<std::int64_t> parse_base_time(std::string_view text) {
  const std::size_t colon = text.find(':');
  const auto minutes = parse_seconds("the base time", text.substr(0, colon));
  const auto seconds = parse_seconds(
      "the base time", colon == std::string_view::npos ? "0" : text.substr(colon + 1));
  if (!minutes || !seconds) {
    return Error{"the base time must be MINUTES or MINUTES:SECONDS, not " + quote(text)};
  }
  return *minutes * 60 + *seconds;
}

}  // namespace

Status TimeControl::set(std::string_view name, Words arguments) {
  if (name == "level") return set_level(arguments);
  const std::string text = join(arguments);
  if (name == "nps") return assign(nodes_per_second_, parse_integer(name, text, 0, kLargestNumber));
  const auto number =
      name == "st" ? parse_seconds(name, text)
                   : parse_integer(name, text, name == "sd" ? 1 : -kLargestNumber, kLargestNumber);
  if (!number) return number.error();
  if (name == "sd") {
    depth_ = static_cast<int>(std::min<std::int64_t>(*number, kDeepestIteration));
  } else if (name == "time") {
    remaining_ = Milliseconds(10 * std::max<std::int64_t>(*number, 0));
  } else {
    move_time_ = Milliseconds(*number);
    level_.reset();
    remaining_.reset();
  }
  return {};
}

Status TimeControl::set_level(Words arguments) {
  if (arguments.size() != 3) return Error{"expected 'level MOVES BASE INCREMENT'"};
  Level level;
  Status read = assign(level.moves, parse_integer("the moves", arguments[0], 0, kLargestNumber));
  if (read) read = assign(level.base, parse_base_time(arguments[1]));
  if (read) read = assign(level.increment, parse_seconds("the increment", arguments[2]));
  if (!read) return read;
  level_ = level;
  move_time_.reset();
  remaining_.reset();
  return {};
}

void TimeControl::new_game() {
  remaining_.reset();
  depth_.reset();
  nodes_per_second_ = 0;
}

void TimeControl::charge(Milliseconds used, int moves_made) {
  if (move_time_) remaining_.reset();
  if (!level_ && !remaining_) return;
  const Level level = level_.value_or(Level{});
  remaining_ = std::max(remaining_.value_or(level.base) - used, Milliseconds(0)) + level.increment;
  if (level.moves > 0 && moves_made % level.moves == 0) *remaining_ += level.base;
}

Limits TimeControl::limits(int moves_made) const {
  Limits limits{.depth = depth_};
  if (move_time_) {
    // Cute Chess cuts `st` down to whole seconds, but tells the truth in `time`.
    const Milliseconds remaining = remaining_.value_or(*move_time_);
    limits.move_time = move_time_->count() == 0 ? remaining : std::min(*move_time_, remaining);
  } else if (level_ || remaining_) {
    const Level level = level_.value_or(Level{});
    limits.clock = {remaining_.value_or(level.base), level.increment,
                    level.moves > 0 ? level.moves - moves_made % level.moves : 0};
  } else if (!depth_) {
    limits.move_time = kMoveTimeWithoutAClock;
  }
  const TimeBudget budget = plan_time(limits, Milliseconds(0));
  if (nodes_per_second_ == 0 || !budget.deadline) return limits;
  const double seconds =
      std::chrono::duration<double>(budget.target.value_or(*budget.deadline)).count();
  const double nodes = std::clamp(seconds * static_cast<double>(nodes_per_second_), 1.0, 1e18);
  return {.depth = depth_, .nodes = static_cast<std::uint64_t>(nodes)};
}

}  // namespace misere

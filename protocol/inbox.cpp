#include "protocol/inbox.hpp"

#include <ios>

#include "protocol/cli/console.hpp"

namespace misere {
namespace {

constexpr std::size_t kMostUnreadLines = 1024;

template <class T>
T pop(std::deque<T>& queue) {
  T message = std::move(queue.front());
  queue.pop_front();
  return message;
}

}  // namespace

void Inbox::post_input(InputMessage message) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return input_.size() < kMostUnreadLines; });
  input_.push_back(std::move(message));
  changed_.notify_all();
}

void Inbox::post_news(EngineMessage message) {
  const std::lock_guard lock(mutex_);
  news_.push_back(std::move(message));
  changed_.notify_all();
}

std::variant<EngineMessage, InputMessage> Inbox::take() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !news_.empty() || !input_.empty(); });
  if (!news_.empty()) return pop(news_);
  if (input_.size() == kMostUnreadLines) changed_.notify_all();
  return pop(input_);
}

std::optional<EngineMessage> Inbox::take_news(Clock::time_point deadline) {
  std::unique_lock lock(mutex_);
  if (!changed_.wait_until(lock, deadline, [this] { return !news_.empty(); })) return std::nullopt;
  return pop(news_);
}

void read_standard_input(Inbox& inbox) {
  std::streambuf& input = standard_input();
  InputLine line;
  try {
    for (int symbol = input.sbumpc(); symbol != EOF; symbol = input.sbumpc()) {
      if (symbol == '\n' || symbol == '\r') {
        inbox.post_input(std::exchange(line, {}));
      } else if (line.text.size() < kLongestCommand) {
        line.text += static_cast<char>(symbol);
      } else {
        line.too_long = true;
      }
    }
    inbox.post_input(std::move(line));
  } catch (const std::ios_base::failure&) {
    // Input that can't be read has ended.
  }
  inbox.post_input(EndOfInput{});
}

}  // namespace misere

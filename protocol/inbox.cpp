#include "protocol/inbox.hpp"

#include <iostream>

namespace misere {
namespace {

constexpr std::size_t kMostUnreadLines = 1024;

Message pop(std::deque<Message>& queue) {
  Message message = std::move(queue.front());
  queue.pop_front();
  return message;
}

}  // namespace

void Inbox::post_input(Message message) {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return input_.size() < kMostUnreadLines; });
  input_.push_back(std::move(message));
  changed_.notify_all();
}

void Inbox::post_news(Message message) {
  const std::lock_guard lock(mutex_);
  news_.push_back(std::move(message));
  changed_.notify_all();
}

Message Inbox::take() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return !news_.empty() || !input_.empty(); });
  if (input_.size() == kMostUnreadLines) changed_.notify_all();
  return pop(news_.empty() ? input_ : news_);
}

std::optional<Message> Inbox::take_news(Clock::time_point deadline) {
  std::unique_lock lock(mutex_);
  if (!changed_.wait_until(lock, deadline, [this] { return !news_.empty(); })) return std::nullopt;
  return pop(news_);
}

void read_standard_input(Inbox& inbox) {
  std::streambuf& input = *std::cin.rdbuf();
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

#include "protocol/client/connection.hpp"

#include <algorithm>
#include <atomic>

namespace misere::client {
namespace {

std::atomic<int> connections_made = 0;

}  // namespace

Connection::Connection(const ChildProcess::Command& command, std::string name, const Host& host)
    : name_(std::move(name)), number_(connections_made++), host_(host) {
  if (const Status started = assign(process_, ChildProcess::start(command)); !started)
    throw Abort{started.error().message()};
}

Connection::~Connection() {
  const Clock::time_point deadline = Clock::now() + Milliseconds(200);
  process_->write("quit\n", deadline);
  process_->close_input();
  process_->wait(deadline);
}

void Connection::send(const std::string& line) {
  if (host_.log) host_.log({name_, number_, true, line});
  bytes_since_sending_ = 0;
  last_exchange_ = Clock::now();
  // If this fails, waiting for the answer tells whether the engine is dead or stuck.
  process_->write(line + '\n', Clock::now() + std::chrono::seconds(1));
}

std::optional<std::string> Connection::try_receive(Clock::time_point deadline) {
  constexpr std::size_t kMostBytesInAnAnswer = 16 << 20;
  constexpr std::size_t kBytesForALine = 64;
  constexpr std::size_t kLinesKept = 3;
  constexpr Milliseconds kBetweenLooksAtStop{100};
  std::string line;
  do {
    if (host_.is_stopped && host_.is_stopped()) throw Abort{};
    const ChildProcess::Read read =
        process_->read_line(line, std::min(deadline, Clock::now() + kBetweenLooksAtStop));
    if (read == ChildProcess::Read::kClosed)
      throw Forfeit{Forfeit::Kind::kCrash, "crashes", last_lines_};
    if (read == ChildProcess::Read::kTimeout) continue;
    bytes_since_sending_ += line.size() + kBytesForALine;
    if (bytes_since_sending_ > kMostBytesInAnAnswer)
      throw Forfeit{Forfeit::Kind::kFlood, "floods its output"};
    if (host_.log) host_.log({name_, number_, false, line});
    if (last_lines_.size() == kLinesKept) last_lines_.erase(last_lines_.begin());
    last_lines_.push_back(line);
    last_exchange_ = Clock::now();
    return line;
  } while (Clock::now() < deadline);
  return std::nullopt;
}

std::string Connection::receive(Clock::time_point deadline) {
  std::optional<std::string> line = try_receive(deadline);
  if (!line) throw Forfeit{Forfeit::Kind::kHang, "hangs", last_lines_};
  return *std::move(line);
}

}  // namespace misere::client

#include "bench/match/connection.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace misere::match {

Connection::Connection(const ChildProcess::Command& command, std::string name,
                       const Surroundings& surroundings)
    : name_(std::move(name)), surroundings_(surroundings) {
  if (const Status started = assign(process_, ChildProcess::start(command)); !started)
    throw Abort{started.error().message};
}

Connection::~Connection() {
  const Clock::time_point deadline = Clock::now() + Milliseconds(200);
  process_->write("quit\n", deadline);
  process_->close_input();
  process_->wait(deadline);
}

void Connection::send(const std::string& line) {
  if (surroundings_.log) surroundings_.log(fmt::format("{} < {}", name_, line));
  bytes_since_sending_ = 0;
  // If this fails, waiting for the answer tells whether the engine is dead or stuck.
  process_->write(line + '\n', Clock::now() + std::chrono::seconds(1));
}

std::optional<std::string> Connection::try_receive(Clock::time_point deadline) {
  constexpr std::size_t kMostBytesInAnAnswer = 16 << 20;
  constexpr std::size_t kBytesForALine = 64;
  constexpr Milliseconds kBetweenLooksAtStop{100};
  std::string line;
  while (Clock::now() < deadline) {
    if (surroundings_.stop) throw Abort{};
    const ChildProcess::Read read =
        process_->read_line(line, std::min(deadline, Clock::now() + kBetweenLooksAtStop));
    if (read == ChildProcess::Read::kClosed) throw Forfeit{"crashes"};
    if (read == ChildProcess::Read::kTimeout) continue;
    bytes_since_sending_ += line.size() + kBytesForALine;
    if (bytes_since_sending_ > kMostBytesInAnAnswer) throw Forfeit{"floods its output"};
    if (surroundings_.log) surroundings_.log(fmt::format("{} > {}", name_, line));
    return line;
  }
  return std::nullopt;
}

std::string Connection::receive(Clock::time_point deadline) {
  std::optional<std::string> line = try_receive(deadline);
  if (!line) throw Forfeit{"hangs"};
  return *std::move(line);
}

}  // namespace misere::match

#pragma once

#include <mutex>
#include <set>

#include "bench/match/config.hpp"
#include "commands/common/output.hpp"

namespace misere::match {

inline constexpr Flag kLogFlag{"log", "FILE", "Add everything that is said to and by the engines",
                               Writes::kAtItsEnd};

// What a run keeps and shows of its engines' talk: --log, --debug, stderr= and the warnings. Any
// thread may call it.
class Transcript {
 public:
  explicit Transcript(const Config& config) : config_(config) {}

  // The arguments must know the engines' files as inputs.
  Status open_files(const Arguments& arguments);
  // For the engines of one thread, from 0.
  client::Host host(int table, std::function<bool()> is_stopped);
  // Each text is shown once.
  void warn(const std::string& text);
  Output* log_file() const { return log_.get(); }

 private:
  void add(int table, const client::SpokenLine& line);

  const Config& config_;
  Clock::time_point start_ = Clock::now();
  std::vector<std::shared_ptr<Output>> error_files_;  // which the engines write themselves

  std::mutex mutex_;  // for everything below
  std::shared_ptr<Output> log_;
  std::string log_closing_;  // of what it held before
  std::set<std::string> warnings_;
};

}  // namespace misere::match

#include "bench/match/transcript.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "bench/match/appending.hpp"
#include "commands/common/console.hpp"

namespace misere::match {

Status Transcript::open_files(const Arguments& arguments) {
  constexpr Flag kErrorFileFlag{"engine stderr=", "FILE", "", Writes::kAtItsEnd};
  for (const EngineConfig& engine : config_.engines) {
    const std::string& path = engine.command.error_file;
    const auto is_it = [&path](const auto& file) { return is_same_file(file->path(), path); };
    if (path.empty() || std::any_of(error_files_.begin(), error_files_.end(), is_it)) continue;
    Status claimed = assign(error_files_.emplace_back(),
                            Output::claim_path(arguments, kErrorFileFlag, path, {}));
    if (!claimed) return claimed;
  }
  const Status opened = assign(log_, Output::claim(arguments, kLogFlag));
  return opened && log_ ? assign(log_closing_, rest_of_last_line(log_->path())) : opened;
}

client::Host Transcript::host(int table, std::function<bool()> is_stopped) {
  client::Host host{std::move(is_stopped), {}, [this](const std::string& text) { warn(text); }};
  if (log_ || config_.shows_talk)
    host.log = [this, table](const client::SpokenLine& line) { add(table, line); };
  return host;
}

void Transcript::warn(const std::string& text) {
  const std::lock_guard lock(mutex_);
  if (warnings_.insert(text).second) print_error("warning: " + text);
}

void Transcript::add(int table, const client::SpokenLine& line) {
  const std::lock_guard lock(mutex_);
  if (log_) {
    log_->write(fmt::format("{}{:.3f} [{}] {} {} {}\n", std::exchange(log_closing_, {}),
                            seconds_since(start_), table + 1, line.engine, line.is_sent ? '<' : '>',
                            line.text));
  }
  if (!config_.shows_talk) return;
  // In cutechess-cli's form, whose arrows point the other way.
  for (const std::string_view text : split(line.text, '\n')) {
    (config_.prints_json ? print_error : print_line)(
        fmt::format("{} {}{}({}): {}", time_since(start_).count(), line.is_sent ? '>' : '<',
                    line.engine, line.process, text));
  }
}

}  // namespace misere::match

#include "tests/support/program.hpp"

#include <algorithm>
#include <cstdlib>
#include <stdexcept>

#include "engine/core/text.hpp"

namespace misere::test {
namespace {

// Long enough that only a hang reaches it, even under a sanitizer on a busy machine.
Clock::time_point deadline() { return Clock::now() + std::chrono::seconds(90); }

// No test, and no program that one starts, may meet the user's own tables. Nothing can be made
// there. NOLINTNEXTLINE(concurrency-mt-unsafe): before main()
[[maybe_unused]] const int kIsDataFolderHidden = setenv("XDG_DATA_HOME", "/dev/null", 1);

}  // namespace

std::string program_path(std::string_view name) {
  return MISERE_BINARY_DIR "/" + std::string(name);
}

std::string Finished::text() const { return join(lines, "\n"); }

Program::Program(std::vector<std::string> arguments) {
  if (arguments[0].find('/') == std::string::npos) arguments[0] = program_path(arguments[0]);
  auto started = ChildProcess::start({std::move(arguments), ChildProcess::Errors::kRead});
  if (!started) throw std::runtime_error(started.error().message());
  process_ = *std::move(started);
}

void Program::send_raw(const std::string& text) {
  if (!process_->write(text, deadline())) throw std::runtime_error("can't send " + quote(text));
}

Lines Program::read_until(std::string_view start) {
  Lines lines;
  const Clock::time_point end = deadline();
  for (std::string line; process_->read_line(line, end) == ChildProcess::Read::kLine;) {
    lines.push_back(line);
    if (line.starts_with(start)) return lines;
  }
  throw std::runtime_error("no line starts with " + quote(start) + " in:\n" + join(lines, "\n"));
}

std::string Program::ask(const std::string& text, std::string_view start) {
  send(text);
  return read_until(start).back();
}

Lines Program::read_for(Milliseconds time) {
  Lines lines;
  const Clock::time_point end = Clock::now() + time;
  for (std::string line; process_->read_line(line, end) == ChildProcess::Read::kLine;) {
    lines.push_back(line);
  }
  return lines;
}

Finished Program::wait() {
  const Clock::time_point end = deadline();
  Lines lines = read_for(std::chrono::duration_cast<Milliseconds>(end - Clock::now()));
  const std::optional<int> status = process_->wait(end);
  if (!status) throw std::runtime_error("the program doesn't end, after:\n" + join(lines, "\n"));
  return {*status, std::move(lines)};
}

Finished Program::finish(const std::string& input) {
  process_->write(input, deadline());
  process_->close_input();
  return wait();
}

Finished run(std::vector<std::string> arguments, const std::string& input) {
  return Program(std::move(arguments)).finish(input);
}

Finished run_line(const std::string& line, const std::string& input) {
  const std::vector<std::string_view> words = split_words(line);
  return run({words.begin(), words.end()}, input);
}

Lines starting_with(const Lines& lines, std::string_view start) {
  Lines found;
  std::copy_if(lines.begin(), lines.end(), std::back_inserter(found),
               [start](const std::string& line) { return line.starts_with(start); });
  return found;
}

std::string word_after(std::string_view line, std::string_view key) {
  const std::vector<std::string_view> words = split_words(line);
  const auto found = std::find(words.begin(), words.end(), key);
  return words.end() - found > 1 ? std::string(found[1]) : "";
}

}  // namespace misere::test

#pragma once

#include <memory>
#include <string>
#include <vector>

#include "engine/platform/child_process.hpp"

// Drives the real programs. A program that hangs makes these throw, which fails the test.
namespace misere::test {

using Lines = std::vector<std::string>;

// The path of one of our programs.
std::string program_path(std::string_view name);

struct Finished {
  int status;
  Lines lines;  // standard output and standard error together

  std::string text() const;
};

class Program {
 public:
  // A first word without a slash names one of our programs.
  explicit Program(std::vector<std::string> arguments = {"misere"});

  // Adds a newline.
  void send(const std::string& text) { send_raw(text + '\n'); }
  void send_raw(const std::string& text);
  // The lines up to and including the first that starts so.
  Lines read_until(std::string_view start);
  // Sends the text, and returns the first line that starts so.
  std::string ask(const std::string& text, std::string_view start);
  // What arrives within a short time.
  Lines read_for(Milliseconds time);

  // Waits for the end, with the input still open.
  Finished wait();
  // First sends the last input, which a program that has ended needn't read, and closes it.
  Finished finish(const std::string& input = "");
  int id() const { return process_->id(); }

 private:
  std::unique_ptr<ChildProcess> process_;
};

Finished run(std::vector<std::string> arguments, const std::string& input = "");

// The same for a command line whose words have no spaces.
Finished run_line(const std::string& line, const std::string& input = "");

Lines starting_with(const Lines& lines, std::string_view start);
// The word that follows `key` in a line, or "" if there is none.
std::string word_after(std::string_view line, std::string_view key);

}  // namespace misere::test

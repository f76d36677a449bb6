#pragma once

#include <set>
#include <string>
#include <vector>

#include "tests/support/files.hpp"
#include "tests/support/program.hpp"

namespace misere::test {

// A directory to run shell commands in. `in.pgn` has a missed win, and `in.samples` a few samples.
class Workspace {
 public:
  Workspace();

  std::string path_of(const std::string& file) const { return directory_.path_of(file); }
  void put(const std::string& file, const std::string& content) const;
  std::string get(const std::string& file) const { return read_file(path_of(file)); }

  std::vector<std::string> shell(const std::string& command) const;
  Finished run(const std::string& command) const { return test::run(shell(command)); }
  // Sends the signal once there is a file whose name starts so.
  Finished interrupt(const std::string& command, int signal, const std::string& file) const;

  // All but the inputs, with hidden ones.
  std::set<std::string> new_files() const;

 private:
  TemporaryDirectory directory_;
};

}  // namespace misere::test

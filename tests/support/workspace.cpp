#include "tests/support/workspace.hpp"

#include <fmt/format.h>

#include <csignal>
#include <thread>

#include "engine/platform/output_file.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {

Workspace::Workspace() {
  put("in.pgn", "[FEN \"1B6/8/8/8/8/8/P7/6r1 b\"]\n\n1... Rg8 *\n");
  for (const std::string kind : {"samples", "nnue", "proof", "tree"})
    put("in." + kind, read_file(source_path("tests/data/formats/v1." + kind)));
  put("in.job", read_file(source_path("tests/data/formats/v2.solver-checkpoint")));
}

void Workspace::put(const std::string& file, const std::string& content) const {
  ASSERT_TRUE(replace_file(path_of(file), content));
}

Strings Workspace::shell(const std::string& command) const {
  return {
      "/bin/sh", "-c",
      fmt::format("cd '{}'; PATH='{}':$PATH; {}", directory_.path(), program_path(""), command)};
}

Finished Workspace::interrupt(const std::string& command, int signal,
                              const std::string& file) const {
  Program program(shell("exec " + command));
  const auto is_there = [&] {
    const std::set<std::string> names = new_files();
    const auto found = names.lower_bound(file);
    return found != names.end() && found->starts_with(file);
  };
  while (!is_there()) std::this_thread::sleep_for(Milliseconds(5));
  kill(program.id(), signal);
  Finished done = program.wait();
  EXPECT_EQ(done.status, 128 + signal) << done.text();
  return done;
}

std::set<std::string> Workspace::new_files() const {
  std::set<std::string> names;
  for (const auto& file : std::filesystem::recursive_directory_iterator(directory_.path())) {
    const std::string name = file.path().lexically_relative(directory_.path()).string();
    if (!name.starts_with("in.")) names.insert(name);
  }
  return names;
}

}  // namespace misere::test

#include <map>

#include "engine/core/text.hpp"
#include "tests/support/files.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

// A folder of the engine may include itself and those with lower numbers.
const std::map<std::string, int, std::less<>> kLayers = {
    {"core", 0},    {"platform", 1}, {"messages", 1}, {"nim", 2}, {"games", 2},     {"notation", 3},
    {"storage", 3}, {"eval", 4},     {"perft", 4},    {"pgn", 4}, {"tablebase", 4}, {"proof", 4},
    {"solver", 5},  {"search", 6},   {"session", 7},  {"api", 8}};

// Calls `visit(folder, file, line)` for every line of the engine's sources.
template <class Visit>
void for_each_line(Visit visit) {
  const std::filesystem::path root = source_path("engine");
  for (const auto& entry : std::filesystem::recursive_directory_iterator(root)) {
    if (entry.path().extension() != ".cpp" && entry.path().extension() != ".hpp") continue;
    const std::filesystem::path file = entry.path().lexically_relative(root);
    if (file.parent_path() == "api/example") continue;  // a user's program
    const std::string text = read_file(entry.path());
    for (const std::string_view line : split(text, '\n')) visit(file.begin()->string(), file, line);
  }
}

TEST(Layers, IncludesPointOneWay) {
  int includes = 0;
  for_each_line([&](const std::string& folder, const auto& file, std::string_view line) {
    if (!line.starts_with("#include \"")) return;
    ++includes;
    const std::vector<std::string_view> path = split(split(line, '"')[1], '/');
    ASSERT_EQ(path[0], "engine") << file << ": " << line;
    EXPECT_TRUE(path[1] == folder || kLayers.at(std::string(path[1])) < kLayers.at(folder))
        << file << ": " << line;
  });
  EXPECT_GT(includes, 100);
}

TEST(Layers, TheEngineNeverPrints) {
  for_each_line([](const std::string& /*folder*/, const auto& file, std::string_view line) {
    for (const char* word :
         {"<iostream>", "stdout", "stderr", "fmt::print", "printf", "std::exit"}) {
      EXPECT_EQ(line.find(word), std::string_view::npos) << file << ": " << line;
    }
  });
}

}  // namespace
}  // namespace misere::test

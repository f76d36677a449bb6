#include <map>
#include <set>

#include "engine/core/text.hpp"
#include "tests/support/files.hpp"
#include "tests/support/testing.hpp"

namespace misere::test {
namespace {

// For each row of the table under a heading of docs/development.md, each cell's words in backticks.
std::vector<std::vector<Strings>> table_under(const std::string& heading) {
  const std::string page = read_file(source_path("docs/development.md"));
  const std::size_t start = page.find("| ---", page.find(heading));
  const std::string table = page.substr(start, page.find("\n\n", start) - start);
  std::vector<std::vector<Strings>> rows;
  for (const std::string_view line : split(table, '\n')) {
    if (line.starts_with("| ---")) continue;
    rows.emplace_back();
    for (const std::string_view cell : split(line.substr(1), '|')) {
      const std::vector<std::string_view> parts = split(cell, '`');
      Strings& quoted = rows.back().emplace_back();
      for (std::size_t at = 1; at < parts.size(); at += 2) quoted.emplace_back(parts[at]);
    }
  }
  return rows;
}

std::string layer_of(std::string_view path) {
  return std::string(path.substr(0, path.find('/', path.starts_with("engine/") ? 7 : 0)));
}

// Calls `visit(file, line)` for every line of C++.
template <class Visit>
void for_each_line(Visit visit) {
  const std::filesystem::path root = source_path("");
  for (std::filesystem::recursive_directory_iterator entry(root), end; entry != end; ++entry) {
    const std::string file = entry->path().lexically_relative(root).string();
    if (file.starts_with("build") || file[0] == '.' || file.ends_with("node_modules") ||
        file == "engine/api/example" || std::filesystem::exists(entry->path() / "CMakeCache.txt")) {
      entry.disable_recursion_pending();
    }
    if (!file.ends_with(".cpp") && !file.ends_with(".hpp")) continue;
    const std::string text = read_file(entry->path());
    for (const std::string_view line : split(text, '\n')) visit(file, line);
  }
}

TEST(Layout, TheManualListsEveryFolderAndIncludesPointUpItsTable) {
  std::map<std::string, std::size_t> rows;
  for (const std::vector<Strings>& row : table_under("## Layout")) {
    const std::size_t number = rows.size();
    for (const std::string& folder : row[0]) rows[folder] = number;
  }
  std::set<std::string> seen;
  for_each_line([&](const std::string& file, std::string_view line) {
    const std::string own = *seen.insert(layer_of(file)).first;
    if (!line.starts_with("#include \"") || line.find('/') == std::string_view::npos) return;
    const std::string other = layer_of(split(line, '"')[1]);
    EXPECT_TRUE(other == own || rows.at(other) < rows.at(own)) << file << ": " << line;
  });
  EXPECT_THAT(rows, SizeIs(seen.size()));
}

TEST(Layout, EachTermIsInTheFileThatTheManualNames) {
  const auto rows = table_under("## Where to find");
  EXPECT_GT(rows.size(), 20);
  for (const std::vector<Strings>& row : rows) {
    EXPECT_THAT(read_file(source_path(row[1].at(0))), HasSubstr(row[2].at(0))) << row[1][0];
  }
}

TEST(Layout, TheLibrariesLeaveTheStandardStreamsAlone) {
  for_each_line([](const std::string& file, std::string_view line) {
    if (!file.starts_with("engine/") && !file.starts_with("protocol/")) return;
    const bool is_header = line == "#include <cstdint>";  // which has "stdin" in it
    for (const char* word :
         {"<iostream>", "stdin", "stdout", "stderr", "fmt::print", "printf", "std::exit"})
      EXPECT_TRUE(is_header || line.find(word) == std::string_view::npos) << file << ": " << line;
  });
}

}  // namespace
}  // namespace misere::test

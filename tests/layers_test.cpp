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

std::string folder_of(std::string_view path) {
  return std::string(path.substr(0, path.rfind('/')));
}

std::optional<std::string> header_in(std::string_view line) {
  if (!line.starts_with("#include \"") || line.find('/') == std::string_view::npos)
    return std::nullopt;
  return std::string(split(line, '"')[1]);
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
  // A folder that has no row of its own shares its parent's.
  const auto layer_of = [&rows](std::string path) {
    while (!rows.contains(path) && path != folder_of(path)) path = folder_of(path);
    return path;
  };
  std::set<std::string> seen;
  for_each_line([&](const std::string& file, std::string_view line) {
    const std::string own = *seen.insert(layer_of(file)).first;
    if (const std::optional<std::string> header = header_in(line)) {
      const std::string other = layer_of(*header);
      EXPECT_TRUE(other == own || rows.at(other) < rows.at(own)) << file << ": " << line;
    }
  });
  EXPECT_THAT(rows, SizeIs(seen.size()));
}

TEST(Layout, FoldersAreSmallAndNoTwoIncludeEachOther) {
  std::set<std::pair<std::string, std::string>> includes;
  std::set<std::string> folders;
  for_each_line([&](const std::string& file, std::string_view line) {
    if (file.starts_with("engine/")) folders.insert(folder_of(file));
    if (const auto header = header_in(line)) includes.emplace(folder_of(file), folder_of(*header));
  });
  for (const auto& [from, to] : includes)
    EXPECT_TRUE(from == to || !includes.contains({to, from})) << from << " and " << to;
  for (const std::string& folder : folders) {
    const std::filesystem::directory_iterator entries(source_path(folder));
    const auto is_file = [](const auto& entry) { return entry.is_regular_file(); };
    EXPECT_LE(std::count_if(begin(entries), end(entries), is_file), 32) << folder;
  }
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

#include "engine/platform/input_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>

#include "engine/core/text.hpp"
#include "engine/platform/memory.hpp"
#include "engine/platform/path.hpp"

namespace misere {
namespace {

Error read_error(const std::string& path, const std::error_code& problem) {
  return {fmt::format("can't read {}: {}", quote_path(path), problem.message())};
}

}  // namespace

bool path_exists(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::exists(path_of(path), ignored);
}

Result<std::vector<std::string>> paths_in(const std::string& directory) {
  std::vector<std::string> paths;
  std::error_code problem;
  for (std::filesystem::directory_iterator file(path_of(directory), problem), end;
       !problem && file != end; file.increment(problem))
    paths.push_back(name_of(file->path()));
  std::sort(paths.begin(), paths.end());
  if (!problem) return paths;
  return Error{
      fmt::format("can't read the directory {}: {}", quote_path(directory), problem.message())};
}

bool is_regular_file(const std::string& path) {
  std::error_code ignored;
  return std::filesystem::is_regular_file(path_of(path), ignored);
}

Result<std::uint64_t> size_of_file(const std::string& path) {
  std::error_code problem;
  const std::uint64_t size = std::filesystem::file_size(path_of(path), problem);
  if (problem) return read_error(path, problem);
  return size;
}

Result<std::string> read_bytes(const std::string& path, std::uint64_t offset, std::uint64_t size) {
  std::ifstream file;
  file.rdbuf()->pubsetbuf(nullptr, 0);
  file.open(path_of(path), std::ios::binary);
  if (!file) return read_error(path, {errno, std::generic_category()});
  std::string bytes(static_cast<std::size_t>(size), '\0');
  file.seekg(static_cast<std::streamoff>(offset));
  file.read(bytes.data(), static_cast<std::streamsize>(size));
  if (!file) return Error{quote_path(path) + " is cut short"};
  return bytes;
}

Result<std::string> read_whole_file(const std::string& path) {
  const Result<std::uint64_t> size = size_of_file(path);
  if (!size) return size.error();
  if (*size > available_memory()) return Error{quote_path(path) + " doesn't fit into memory"};
  return read_bytes(path, 0, *size);
}

}  // namespace misere

#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace misere::test {

// A path from the project's root.
std::filesystem::path source_path(std::string_view path);
std::string read_file(const std::filesystem::path& path);

// A file that is removed when this is destroyed.
class TemporaryFile {
 public:
  explicit TemporaryFile(std::string_view content);
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile();

  const std::string& path() const { return path_; }
  void make_executable() const;

 private:
  std::string path_;
};

}  // namespace misere::test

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

// A directory that is removed, with its files, when this is destroyed.
class TemporaryDirectory {
 public:
  TemporaryDirectory();
  TemporaryDirectory(const TemporaryDirectory&) = delete;
  TemporaryDirectory& operator=(const TemporaryDirectory&) = delete;
  ~TemporaryDirectory();

  const std::string& path() const { return path_; }
  std::string path_of(const std::string& file) const { return path_ + '/' + file; }

 private:
  std::string path_;
};

}  // namespace misere::test

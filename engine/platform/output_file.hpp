#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/result.hpp"

namespace misere {

// A symbolic link is followed, and a device or a pipe is written through.
class OutputFile {
 public:
  // The text goes to a hidden file beside `path`, which replaces it at commit() and takes its mode.
  // So a failure or a kill leaves the old file as it was. The hidden file's name is always the
  // same, so that the next run clears what a kill has left; a FileLock keeps two runs apart.
  static Result<std::unique_ptr<OutputFile>> replacing(const std::string& path);
  static Result<std::unique_ptr<OutputFile>> appending(const std::string& path);
  // The stream stays open.
  static std::unique_ptr<OutputFile> over(std::FILE* stream, const std::string& name);

  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  // The text has left the process when this returns.
  Status write(std::string_view text);
  // A replacement is on the disk before it gets its name, so a power cut leaves one of the two.
  // `before_replacing` gets the whole replacement's path at the last moment, and may refuse.
  Status commit(const std::function<Status(const std::string&)>& before_replacing = {});

 private:
  OutputFile(std::FILE* file, std::string name) : file_(file), name_(std::move(name)) {}

  std::FILE* file_;
  std::string name_;
  bool owns_file_ = true;
  std::string target_;  // these two are empty when there is nothing to rename
  std::string temporary_;
};

// Keeps other runs from writing a file, for as long as it lives or its process does.
class FileLock {
 public:
  // Also fails if the file could not be written.
  static Result<std::unique_ptr<FileLock>> acquire(const std::string& path);

  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;
  ~FileLock();

 private:
  FileLock(int descriptor, std::string path) : descriptor_(descriptor), path_(std::move(path)) {}

  int descriptor_;
  std::string path_;
};

// Writes a whole file, or leaves the old one as it was.
Status replace_file(const std::string& path, std::string_view bytes);
// Gives the file a free name that ends in .bak or .bak.N, and returns that.
Result<std::string> move_to_backup(const std::string& path);
// With its parents, unless it exists.
Status make_directory(const std::string& path);
// On the disk where a directory is or would be. Nothing if the system doesn't tell.
std::optional<std::uint64_t> free_disk_space(const std::string& directory);

// Whether two paths lead to one regular file, or would once it is made.
bool is_same_file(const std::string& first, const std::string& second);

}  // namespace misere

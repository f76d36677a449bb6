#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <string_view>

#include "engine/core/result.hpp"

namespace misere {

class OutputFile {
 public:
  // The text goes to a new file beside `path`, and replaces it only at commit(). So a failure or a
  // kill leaves the old file as it was.
  static Result<std::unique_ptr<OutputFile>> replacing(const std::string& path);
  static Result<std::unique_ptr<OutputFile>> appending(const std::string& path);

  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  // The text has left the process when this returns.
  Status write(std::string_view text);
  Status commit();

 private:
  OutputFile(std::FILE* file, std::string path, std::string temporary_path)
      : file_(file), path_(std::move(path)), temporary_path_(std::move(temporary_path)) {}

  std::FILE* file_;
  std::string path_;
  std::string temporary_path_;  // empty when there is nothing to rename
};

// Writes a whole file, or leaves the old one as it was.
Status replace_file(const std::string& path, std::string_view bytes);

// Removes what killed programs have left while replacing `path`.
void remove_unfinished_files(const std::string& path);
// With its parents, unless it exists.
Status make_directory(const std::string& path);

// Whether two paths name one existing file.
bool is_same_file(const std::string& first, const std::string& second);

}  // namespace misere

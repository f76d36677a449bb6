#pragma once

#include <cstdio>
#include <memory>
#include <optional>
#include <string>

#include "engine/core/result.hpp"

namespace misere {

// Reads a text file of any size line by line, as UTF-8. It takes UTF-8, UTF-16 and Latin-2, with
// or without a byte-order mark, and lines that end in LF, CRLF or CR.
class TextFile {
 public:
  static constexpr std::size_t kLongestLine = 4 << 20;

  static Result<TextFile> open(const std::string& path);
  // The stream stays open.
  static TextFile over(std::FILE* stream, std::string name) { return {stream, std::move(name)}; }

  // False at the end of the file, and after a failure, which status() then gives.
  bool read_line(std::string& line);
  const Status& status() const { return status_; }

  const std::string& name() const { return name_; }
  // Of the line last read, from 1.
  std::size_t line_number() const { return line_number_; }

 private:
  enum class Encoding { kUndecided, kBytes, kUtf16Little, kUtf16Big };

  TextFile(std::FILE* file, std::string name) : file_(file), name_(std::move(name)) {}

  bool fill();
  void decode_utf16();

  std::FILE* file_;
  std::shared_ptr<std::FILE> owner_;
  std::string name_;
  Encoding encoding_ = Encoding::kUndecided;
  std::string undecoded_;
  std::string text_;
  std::size_t consumed_ = 0;  // of text_
  std::size_t line_number_ = 0;
  bool after_carriage_return_ = false;
  Status status_;
};

}  // namespace misere

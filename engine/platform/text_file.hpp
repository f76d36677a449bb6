#pragma once

#include <cstdio>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "engine/core/result.hpp"

namespace misere {

// Reads text of any size line by line, as UTF-8. Lines may end in LF, CRLF or CR.
//
// The encoding is any that iconv knows. Without one the text must be UTF-8, or UTF-16 with its
// byte-order mark, since the bytes can't tell one of the older encodings from another.
class TextFile {
 public:
  using Encoding = std::optional<std::string_view>;

  static constexpr std::size_t kLongestLine = 4 << 20;

  static Result<TextFile> open(const std::string& path, Encoding encoding = {});
  // The stream stays open.
  static Result<TextFile> over(std::FILE* stream, std::string name, Encoding encoding);
  // The text must outlive this. It is in memory already, so its lines have no limit.
  static TextFile of(std::string_view text);

  // False at the end of the file, and after a failure, which status() then gives.
  bool read_line(std::string& line);
  const Status& status() const { return status_; }

  const std::string& name() const { return name_; }
  // Of the line last read, from 1.
  std::size_t line_number() const { return line_number_; }

 private:
  class Decoder;
  // Fills some of the buffer and says how much, which is 0 only at the end.
  using Source = std::function<Result<std::size_t>(char* buffer, std::size_t size)>;

  TextFile(Source source, std::string name) : source_(std::move(source)), name_(std::move(name)) {}

  bool fill();
  Status look_at_start();
  Error error_in_line(std::string_view problem) const;

  Source source_;
  std::string name_;
  bool is_in_memory_ = false;
  std::shared_ptr<Decoder> decoder_;  // for the whole text; null for UTF-8
  std::shared_ptr<std::FILE> owned_file_;
  std::string undecoded_;
  std::string text_;
  std::size_t consumed_ = 0;  // of text_
  std::size_t line_number_ = 0;
  bool has_started_ = false;
  bool after_carriage_return_ = false;
  Status status_;
};

}  // namespace misere

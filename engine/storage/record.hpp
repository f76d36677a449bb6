#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/result.hpp"
#include "engine/rules/rules.hpp"

// Every stored file is made of records: a header with the magic number, the version, the rules,
// the length and checksums, and then the content. docs/formats.md has the layout.
namespace misere {

struct Format {
  std::string_view magic;  // eight bytes
  std::string_view name;   // for errors, such as "a network"
  int version;             // the one that is written; every earlier one is read too
};

struct Record {
  int version;
  Rules rules;
  std::string content;
};

inline constexpr std::size_t kRecordHeaderSize = 32;

std::uint64_t checksum(std::string_view bytes);
Result<std::uint64_t> checksum_of_file(const std::string& path);

// The header and the content.
std::string seal(const Format& format, Rules rules, std::string_view content);
// The bytes must be exactly one record. `name` stands for them in an error.
Result<Record> unseal(const Format& format, std::string_view bytes, const std::string& name);
// Takes the first record off `bytes`.
Result<Record> unseal_next(const Format& format, std::string_view& bytes, const std::string& name);

// Such as "'net.nnue' is damaged: its checksum is wrong".
Error damaged(const std::string& path, std::string_view how);
Error cut_short(const std::string& path);
Error overlong(const std::string& path);

// Reads the records of a file in turn.
class RecordReader {
 public:
  static Result<RecordReader> open(const Format& format, const std::string& path);

  bool at_end() const { return offset_ == size_; }
  Result<Record> next();
  // For a file that runs add to. It passes over a record that a kill has cut short. Nothing once no
  // whole record is left, and then offset() is where a later call can go on.
  Result<std::optional<Record>> next_whole();
  // Where the next record starts.
  std::uint64_t offset() const { return offset_; }
  // It must be the start of a record.
  void seek(std::uint64_t offset) { offset_ = offset; }
  std::uint64_t file_size() const { return size_; }

 private:
  RecordReader(const Format& format, std::string path, std::uint64_t size)
      : format_(format), path_(std::move(path)), size_(size) {}

  std::optional<std::uint64_t> start_of_interrupting_record() const;

  Format format_;
  std::string path_;
  std::uint64_t size_;
  std::uint64_t offset_ = 0;
  std::uint64_t claimed_size_ = 0;  // of the record that was last tried
  bool is_cut_ = false;             // by the end of the file
};

// For files of exactly one record. A failed write leaves the old file as it was.
Result<Record> read_record(const Format& format, const std::string& path);
Status write_record(const Format& format, const std::string& path, Rules rules,
                    std::string_view content);

}  // namespace misere

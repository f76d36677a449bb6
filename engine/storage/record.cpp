#include "engine/storage/record.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#define XXH_INLINE_ALL
#define XXH_DEBUGLEVEL 1  // its assertions, unless NDEBUG is set
#include <xxhash.h>

#include "engine/core/text.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/storage/bytes.hpp"

namespace misere {
namespace {

// A variant is stored as its place here.
constexpr std::array kStoredVariants = {Variant::kAntichess, Variant::kGiveaway, Variant::kSuicide};
constexpr unsigned kPromotionByFileFlag = 1;
constexpr unsigned kPawnSwapFlag = 2;
constexpr std::size_t kCheckedHeaderSize = kRecordHeaderSize - 4;

struct Header {
  int version = 0;
  Rules rules;
  std::uint64_t length = 0;
  std::uint64_t content_checksum = 0;
};

bool starts_like(const Format& format, std::string_view bytes) {
  return format.magic.starts_with(bytes.substr(0, format.magic.size()));
}

Result<Header> parse_header(const Format& format, std::string_view bytes, const std::string& name) {
  if (bytes.empty()) return Error{quote_path(name) + " is empty"};
  if (!starts_like(format, bytes)) {
    return Error{fmt::format("{} is not {} of Misere's", quote_path(name), format.name)};
  }
  ByteReader reader(bytes);
  reader.take(format.magic.size());
  Header header;
  header.version = reader.get<std::uint16_t>();
  const auto variant = reader.get<std::uint8_t>();
  const auto flags = reader.get<std::uint8_t>();
  header.length = reader.get<std::uint64_t>();
  header.content_checksum = reader.get<std::uint64_t>();
  const auto own_checksum = reader.get<std::uint32_t>();
  if (reader.overrun()) return cut_short(name);
  if (own_checksum != static_cast<std::uint32_t>(checksum(bytes.substr(0, kCheckedHeaderSize)))) {
    return damaged(name, "the checksum of a header is wrong");
  }
  if (header.version < 1 || header.version > format.version) {
    return Error{fmt::format("{} has format version {}, and this Misere reads up to version {}",
                             quote_path(name), header.version, format.version)};
  }
  if (variant >= kStoredVariants.size() || flags > (kPromotionByFileFlag | kPawnSwapFlag)) {
    return damaged(name, "its rules are unknown");
  }
  header.rules.variant = kStoredVariants[variant];
  if ((flags & kPromotionByFileFlag) != 0) header.rules.promotion = Promotion::kFile;
  if ((flags & kPawnSwapFlag) != 0) header.rules.blocked_pawn = BlockedPawn::kSwap;
  return header;
}

Result<Record> checked(const Header& header, std::string content, const std::string& name) {
  if (checksum(content) != header.content_checksum) return damaged(name, "a checksum is wrong");
  return Record{header.version, header.rules, std::move(content)};
}

}  // namespace

std::uint64_t checksum(std::string_view bytes) { return XXH64(bytes.data(), bytes.size(), 0); }

Result<std::uint64_t> checksum_of_file(const std::string& path) {
  constexpr std::uint64_t kBlockSize = 1 << 22;
  const Result<std::uint64_t> size = size_of_file(path);
  if (!size) return size.error();
  std::uint64_t sum = 0;
  for (std::uint64_t at = 0; at < *size; at += kBlockSize) {
    const Result<std::string> block = read_bytes(path, at, std::min(kBlockSize, *size - at));
    if (!block) return block.error();
    sum = XXH64(block->data(), block->size(), sum);
  }
  return sum;
}

Error damaged(const std::string& path, std::string_view how) {
  return {fmt::format("{} is damaged: {}", quote_path(path), how)};
}

Error cut_short(const std::string& path) { return {quote_path(path) + " is cut short"}; }
Error overlong(const std::string& path) { return damaged(path, "it has bytes after its end"); }

std::string seal(const Format& format, Rules rules, std::string_view content) {
  std::string bytes(format.magic);
  put(bytes, static_cast<std::uint16_t>(format.version));
  const auto variant = std::find(kStoredVariants.begin(), kStoredVariants.end(), rules.variant);
  put(bytes, static_cast<std::uint8_t>(variant - kStoredVariants.begin()));
  put(bytes,
      static_cast<std::uint8_t>((rules.promotion == Promotion::kFile ? kPromotionByFileFlag : 0) |
                                (rules.blocked_pawn == BlockedPawn::kSwap ? kPawnSwapFlag : 0)));
  put(bytes, std::uint64_t{content.size()});
  put(bytes, checksum(content));
  put(bytes, static_cast<std::uint32_t>(checksum(bytes)));
  return bytes.append(content);
}

Result<Record> unseal_next(const Format& format, std::string_view& bytes, const std::string& name) {
  const Result<Header> header = parse_header(format, bytes, name);
  if (!header) return header.error();
  if (bytes.size() - kRecordHeaderSize < header->length) return cut_short(name);
  const std::string_view content = bytes.substr(kRecordHeaderSize, header->length);
  bytes.remove_prefix(kRecordHeaderSize + content.size());
  return checked(*header, std::string(content), name);
}

Result<Record> unseal(const Format& format, std::string_view bytes, const std::string& name) {
  Result<Record> record = unseal_next(format, bytes, name);
  if (record && !bytes.empty()) return overlong(name);
  return record;
}

Result<RecordReader> RecordReader::open(const Format& format, const std::string& path) {
  const Result<std::uint64_t> size = size_of_file(path);
  if (!size) return size.error();
  return RecordReader(format, path, *size);
}

Result<Record> RecordReader::next() {
  const std::uint64_t left = size_ - offset_;
  claimed_size_ = kRecordHeaderSize;
  is_cut_ = false;
  const Result<std::string> start =
      read_bytes(path_, offset_, std::min<std::uint64_t>(left, kRecordHeaderSize));
  if (!start) return start.error();
  if (offset_ > 0 && !starts_like(format_, *start)) {
    return damaged(path_, fmt::format("no record starts at byte {}", offset_));
  }
  const Result<Header> header = parse_header(format_, *start, path_);
  is_cut_ = header ? header->length > left - kRecordHeaderSize
                   : left < kRecordHeaderSize && starts_like(format_, *start);
  if (!header) return header.error();
  claimed_size_ += std::min(header->length, left);
  if (is_cut_) return cut_short(path_);
  Result<std::string> content = read_bytes(path_, offset_ + kRecordHeaderSize, header->length);
  if (!content) return content.error();
  Result<Record> record = checked(*header, *std::move(content), path_);
  if (record) offset_ += claimed_size_;
  return record;
}

// A record that was added after a cut one starts inside the length that this one claims. Or else
// its first bytes happened to complete the cut one, which has been read with them.
std::optional<std::uint64_t> RecordReader::start_of_interrupting_record() const {
  const std::uint64_t overlap = format_.magic.size() - 1;
  const std::uint64_t first = offset_ - std::min(offset_, overlap);
  const Result<std::string> bytes =
      read_bytes(path_, first, std::min(offset_ + claimed_size_ + overlap, size_) - first);
  if (!bytes) return std::nullopt;
  std::size_t found = bytes->find(format_.magic);
  if (found == offset_ - first) found = bytes->find(format_.magic, found + 1);
  return found == std::string::npos ? std::nullopt : std::optional(first + found);
}

Result<std::optional<Record>> RecordReader::next_whole() {
  while (!at_end()) {
    Result<Record> record = next();
    if (record) return std::optional(*std::move(record));
    const std::optional<std::uint64_t> start = start_of_interrupting_record();
    if (!start && !is_cut_) return record.error();
    if (!start) break;
    offset_ = *start;
  }
  return std::optional<Record>();
}

Result<Record> read_record(const Format& format, const std::string& path) {
  Result<RecordReader> reader = RecordReader::open(format, path);
  if (!reader) return reader.error();
  Result<Record> record = reader->next();
  if (record && !reader->at_end()) return overlong(path);
  return record;
}

Status write_record(const Format& format, const std::string& path, Rules rules,
                    std::string_view content) {
  return replace_file(path, seal(format, rules, content));
}

}  // namespace misere

#include "engine/platform/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <system_error>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/platform/system.hpp"

#ifdef _WIN32
#include "engine/platform/windows_iconv.hpp"
#else
#include <iconv.h>
#endif

namespace misere {
namespace {

Error read_error(const std::string& name) {
  return {fmt::format("can't read {}: {}", quote(name), std::generic_category().message(errno))};
}

}  // namespace

class TextFile::Decoder {
 public:
  static Result<std::shared_ptr<Decoder>> from(const std::string& encoding) {
    // To iconv, an empty name means the locale's encoding.
    iconv_t handle = iconv_open("UTF-8", encoding.empty() ? "?unknown" : encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(handle) != -1)
      return std::make_shared<Decoder>(handle, encoding);
    return Error{
        fmt::format("the encoding {} is unknown; 'iconv -l' lists the names", quote(encoding))};
  }

  Decoder(iconv_t handle, std::string encoding) : handle_(handle), encoding_(std::move(encoding)) {}
  Decoder(const Decoder&) = delete;
  Decoder& operator=(const Decoder&) = delete;
  ~Decoder() { iconv_close(handle_); }

  const std::string& encoding() const { return encoding_; }

  // Leaves in `bytes` what follows the last whole and valid character.
  std::string take_from(std::string& bytes) const {
    std::string text(4 * bytes.size() + 16, '\0');
    char* in = bytes.data();
    char* out = text.data();
    std::size_t unread = bytes.size();
    std::size_t room = text.size();
    iconv(handle_, &in, &unread, &out, &room);
    bytes.erase(0, bytes.size() - unread);
    return text.erase(text.size() - room);
  }

 private:
  iconv_t handle_;
  std::string encoding_;
};

Result<TextFile> TextFile::open(const std::string& path, Encoding encoding) {
  std::FILE* stream = system::open_file(path, "rb");
  if (stream == nullptr) return read_error(path);
  const std::shared_ptr<std::FILE> owned(stream, [](std::FILE* file) { std::fclose(file); });
  Result<TextFile> file = over(stream, path, encoding);
  if (file) file->owned_file_ = owned;
  return file;
}

Result<TextFile> TextFile::over(std::FILE* stream, std::string name, Encoding encoding) {
  const auto read = [stream, name](char* buffer, std::size_t size) -> Result<std::size_t> {
    const std::size_t filled = std::fread(buffer, 1, size, stream);
    return std::ferror(stream) == 0 ? Result<std::size_t>(filled) : read_error(name);
  };
  TextFile file(read, std::move(name));
  const Status known =
      encoding ? assign(file.decoder_, Decoder::from(std::string(*encoding))) : Status();
  return known ? Result<TextFile>(std::move(file)) : known.error();
}

TextFile TextFile::of(std::string_view text) {
  const auto read = [text](char* buffer, std::size_t size) mutable {
    const std::size_t filled = text.copy(buffer, size);
    text.remove_prefix(filled);
    return filled;
  };
  TextFile file(read, "the text");
  file.is_in_memory_ = true;
  return file;
}

Error TextFile::error_in_line(std::string_view problem) const {
  return {fmt::format("{}, line {}: {}", printable(name_), line_number_ + 1, problem)};
}

Status TextFile::look_at_start() {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 5> kPackers = {
      {{"\x1f\x8b", "gzip"},
       {"\x28\xb5\x2f\xfd", "zstd"},
       {"BZh", "bzip2"},
       {"\3757zXZ", "xz"},
       {"PK\3\4", "zip"}}};
  for (const auto& [magic, packer] : kPackers) {
    if (undecoded_.starts_with(magic))
      return Error{
          fmt::format("{} is compressed with {}; unpack it first", printable(name_), packer)};
  }
  if (decoder_) return {};
  if (undecoded_.starts_with("\xff\xfe")) return assign(decoder_, Decoder::from("UTF-16LE"));
  if (undecoded_.starts_with("\xfe\xff")) return assign(decoder_, Decoder::from("UTF-16BE"));
  const std::size_t zero = undecoded_.find('\0');
  if (zero == std::string::npos) return {};
  if (zero <= 1 && undecoded_.find('\0', zero + 1) == zero + 2) {
    return error_in_line(
        fmt::format("it looks like UTF-16 without its mark; give --encoding UTF-16{}",
                    zero == 0 ? "BE" : "LE"));
  }
  // A power cut can leave zeros behind sound text.
  const std::string_view before = std::string_view(undecoded_).substr(0, zero);
  if (before.find('\n') != std::string_view::npos && is_utf8(before)) return {};
  return Error{printable(name_) + " is not text, but a binary file"};
}

bool TextFile::fill() {
  constexpr std::size_t kBlockSize = 1 << 16;
  const std::size_t kept = undecoded_.size();
  undecoded_.resize(kept + kBlockSize);
  std::size_t size = 0;
  status_ = assign(size, source_(&undecoded_[kept], kBlockSize));
  undecoded_.resize(kept + size);
  if (status_ && !std::exchange(has_started_, true)) status_ = look_at_start();
  if (!status_ || undecoded_.empty()) return false;
  text_ = decoder_ ? decoder_->take_from(undecoded_) : std::exchange(undecoded_, {});
  consumed_ = 0;
  // The lines before a fault are given first.
  if (text_.empty() && !undecoded_.empty())
    status_ = error_in_line("the text is not " + printable(decoder_->encoding()));
  return !text_.empty();
}

bool TextFile::read_line(std::string& line) {
  line.clear();
  bool ended = false;
  while (!ended && status_ && (consumed_ < text_.size() || fill())) {
    if (std::exchange(after_carriage_return_, false) && text_[consumed_] == '\n') {
      ++consumed_;
      continue;
    }
    const std::string_view rest = std::string_view(text_).substr(consumed_);
    const auto size = static_cast<std::size_t>(
        std::find_if(rest.begin(), rest.end(), [](char c) { return c == '\n' || c == '\r'; }) -
        rest.begin());
    line.append(rest.substr(0, size));
    ended = size < rest.size();
    after_carriage_return_ = ended && rest[size] == '\r';
    consumed_ += size + (ended ? 1 : 0);
    if (line.size() > kLongestLine && !is_in_memory_)
      status_ = error_in_line(fmt::format("longer than the limit of {} bytes", kLongestLine));
  }
  if (!status_ || (!ended && line.empty())) return false;
  if (!is_utf8(line)) {
    status_ = error_in_line(
        is_in_memory_ ? "it is not UTF-8"
                      : "the text is not UTF-8; try --encoding windows-1252 for Western European "
                        "letters, or --encoding windows-1250 for Central European ones");
    return false;
  }
  ++line_number_;
  if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
  return true;
}

}  // namespace misere

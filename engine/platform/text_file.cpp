#include "engine/platform/text_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <system_error>

#include "engine/core/text.hpp"
#include "engine/core/unicode.hpp"
#include "engine/platform/path.hpp"

namespace misere {
namespace {

Error read_error(const std::string& name) {
  return {fmt::format("can't read {}: {}", quote(name), std::generic_category().message(errno))};
}

}  // namespace

Result<TextFile> TextFile::open(const std::string& path) {
  std::FILE* file = open_file(path, "rb");
  if (file == nullptr) return read_error(path);
  TextFile opened(file, path);
  opened.owner_.reset(file, [](std::FILE* owned) { std::fclose(owned); });
  return opened;
}

bool TextFile::fill() {
  constexpr std::size_t kBlockSize = 1 << 16;
  const std::size_t kept = undecoded_.size();
  undecoded_.resize(kept + kBlockSize);
  const std::size_t size = std::fread(&undecoded_[kept], 1, kBlockSize, file_);
  undecoded_.resize(kept + size);
  if (std::ferror(file_) != 0) status_ = read_error(name_);
  if (size == 0 || !status_) return false;

  if (encoding_ == Encoding::kUndecided) {
    // Without a mark, UTF-16 shows in the zero byte of its first letter.
    const bool two = undecoded_.size() >= 2;
    encoding_ = Encoding::kBytes;
    if (undecoded_.starts_with("\xff\xfe") || (two && undecoded_[1] == '\0')) {
      encoding_ = Encoding::kUtf16Little;
    } else if (undecoded_.starts_with("\xfe\xff") || (two && undecoded_[0] == '\0')) {
      encoding_ = Encoding::kUtf16Big;
    }
  }
  text_.clear();
  consumed_ = 0;
  if (encoding_ == Encoding::kBytes) {
    text_.swap(undecoded_);
  } else {
    decode_utf16();
  }
  return true;
}

void TextFile::decode_utf16() {
  const std::size_t high = encoding_ == Encoding::kUtf16Big ? 0 : 1;
  const auto unit = [&](std::size_t at) {
    return char32_t{static_cast<unsigned char>(undecoded_[at + high])} << 8 |
           static_cast<unsigned char>(undecoded_[at + 1 - high]);
  };
  std::size_t at = 0;
  for (; at + 2 <= undecoded_.size(); at += 2) {
    char32_t code = unit(at);
    if ((code & 0xfc00) == 0xd800) {
      if (at + 4 > undecoded_.size()) break;  // its other half is in the next block
      if ((unit(at + 2) & 0xfc00) == 0xdc00) {
        at += 2;
        code = 0x10000 + ((code & 0x3ff) << 10) + (unit(at) & 0x3ff);
      }
    }
    append_utf8(text_, code);
  }
  undecoded_.erase(0, at);
}

bool TextFile::read_line(std::string& line) {
  line.clear();
  bool ended = false;
  while (!ended && status_ && (consumed_ < text_.size() || fill())) {
    if (consumed_ == text_.size()) continue;
    if (std::exchange(after_carriage_return_, false) && text_[consumed_] == '\n') {
      ++consumed_;
      continue;
    }
    const std::string_view rest = std::string_view(text_).substr(consumed_);
    const auto* const end =
        std::find_if(rest.begin(), rest.end(), [](char c) { return c == '\n' || c == '\r'; });
    line.append(rest.begin(), end);
    ended = end != rest.end();
    after_carriage_return_ = ended && *end == '\r';
    consumed_ += static_cast<std::size_t>(end - rest.begin()) + (ended ? 1 : 0);
    if (line.size() > kLongestLine) {
      status_ = Error{fmt::format("{}, line {}: longer than the limit of {} bytes",
                                  printable(name_), line_number_ + 1, kLongestLine)};
    }
  }
  if (!status_ || (!ended && line.empty())) return false;
  ++line_number_;
  if (line.starts_with(kByteOrderMark)) line.erase(0, kByteOrderMark.size());
  if (!is_utf8(line)) line = latin2_to_utf8(line);
  return true;
}

}  // namespace misere

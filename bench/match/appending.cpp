#include "bench/match/appending.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/platform/input_file.hpp"

namespace misere::match {
namespace {

// With its mark, or with a zero beside each letter. UTF-32 is taken for it too.
bool is_utf16(std::string_view start) {
  const bool alternates = start.size() == 4 && (start[0] == 0) != (start[1] == 0) &&
                          (start[0] == 0 ? start[2] : start[3]) == 0;
  return alternates || start.starts_with("\xff\xfe") || start.starts_with("\xfe\xff") ||
         start == std::string_view("\0\0\xfe\xff", 4);
}

// The last four bytes, which hold a whole character.
Result<std::string> last_bytes(const std::string& path) {
  if (!is_regular_file(path)) return std::string();
  const Result<std::uint64_t> size = size_of_file(path);
  if (!size) return size.error();
  const std::uint64_t count = std::min<std::uint64_t>(*size, 4);
  const Result<std::string> start = read_bytes(path, 0, count);
  if (start && is_utf16(*start)) {
    return Error{fmt::format(
        "{} is in UTF-16, which adding to it would corrupt; save it as UTF-8, or name another file",
        quote_path(path))};
  }
  return start ? read_bytes(path, *size - count, count) : start;
}

std::string rest_of_character(const std::string& text) {
  const auto lead =
      std::find_if(text.rbegin(), text.rend(), [](char byte) { return (byte & 0xc0) != 0x80; });
  const std::string cut(lead == text.rend() ? text.end() : lead.base() - 1, text.end());
  // One of these two may follow any first byte.
  for (const char byte : {'\xa0', '\x80'}) {
    for (std::string rest; rest.size() < 4; rest += byte) {
      if (is_utf8(cut + rest)) return rest;
    }
  }
  return {};
}

std::string rest_of_tag(std::string_view tag) {
  if (tag.find('"') == std::string_view::npos)
    return tag.ends_with(']') ? "" : (tag == "[" ? "Cut \"?\"]" : " \"?\"]");
  bool in_value = false;
  for (std::size_t at = 0; at < tag.size(); ++at) {
    if (tag[at] == '"') in_value = !in_value;
    if (tag[at] == '\\' && ++at == tag.size()) return "\\\"]";
  }
  return in_value ? "\"]" : (tag.ends_with('"') ? "]" : "");
}

}  // namespace

Result<std::string> rest_of_last_character(const std::string& path) {
  const Result<std::string> end = last_bytes(path);
  return end ? rest_of_character(*end) : end;
}

Result<std::string> rest_of_last_line(const std::string& path) {
  Result<std::string> end = last_bytes(path);
  if (!end || end->empty()) return end;
  return rest_of_character(*end) + (end->ends_with('\n') ? "" : "\n");
}

void PgnEnding::add_line(std::string_view line) {
  const std::string_view text = trim(line);
  const bool is_ended = line.ends_with('\n');  // a CR alone would join the LF that we add
  line_breaks_ = is_ended ? std::min(text.empty() ? line_breaks_ + 1 : 1, 2) : 0;
  rest_of_tag_.clear();
  if (text.empty() || (!in_comment_ && text[0] == '%')) return;
  in_tags_ = !in_comment_ && text[0] == '[';
  if (!in_tags_) return add_moves(text);
  in_game_ = true;
  result_.clear();
  if (!is_ended && !line.ends_with('\r')) rest_of_tag_ = rest_of_tag(line.substr(line.find('[')));
}

void PgnEnding::add_moves(std::string_view text) {
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(in_comment_ ? "}" : "{; \t"), text.size());
    const std::string_view word = in_comment_ ? "" : text.substr(0, end);
    if (in_game_ && (word == "1-0" || word == "0-1" || word == "1/2-1/2" || word == "*")) {
      result_ = word;
      in_game_ = false;
    }
    if (end == text.size() || text[end] == ';') return;
    in_comment_ = text[end] == '{';
    text.remove_prefix(end + 1);
  }
}

std::string PgnEnding::closing() const {
  const auto breaks = [this](int wanted) {
    return std::string(static_cast<std::size_t>(std::max(wanted - line_breaks_, 0)), '\n');
  };
  if (in_comment_) return in_game_ ? "} *\n\n" : "}\n\n";
  // To some readers a blank line ends the moves, and to others only a result does.
  if (in_tags_) return rest_of_tag_ + breaks(2) + "*\n\n";
  return in_game_ && line_breaks_ < 2 ? breaks(1) + "*\n\n" : breaks(2);
}

}  // namespace misere::match

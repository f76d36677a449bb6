#include "engine/core/unicode.hpp"

#include <array>

namespace misere {
namespace {

constexpr char32_t kReplacement = 0xfffd;

constexpr bool is_character(char32_t code) {
  return code <= 0x10ffff && (code < 0xd800 || code > 0xdfff);
}

}  // namespace

Character first_character(std::string_view text) {
  const char32_t lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  const std::size_t size = 2U + (lead >= 0xe0 ? 1U : 0U) + (lead >= 0xf0 ? 1U : 0U);
  if (lead < 0xc2 || lead > 0xf4 || size > text.size()) return {kReplacement, 0};
  char32_t code = lead & (0x7fU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if ((byte & 0xc0) != 0x80) return {kReplacement, 0};
    code = code << 6 | (static_cast<unsigned char>(byte) & 0x3fU);
  }
  constexpr std::array<char32_t, 3> kSmallest = {0x80, 0x800, 0x10000};
  if (code < kSmallest[size - 2] || !is_character(code)) return {kReplacement, 0};
  return {code, size};
}

bool is_utf8(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = first_character(text).size;
    if (size == 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

void append_utf8(std::string& text, char32_t code) {
  if (!is_character(code)) code = kReplacement;
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int following = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
  text += static_cast<char>(0xff80U >> following | code >> (6 * following));
  for (int byte = following - 1; byte >= 0; --byte) {
    text += static_cast<char>(0x80 | ((code >> (6 * byte)) & 0x3f));
  }
}

std::string latin2_to_utf8(std::string_view text) {
  constexpr std::u32string_view kFromA1 =
      U"Ą˘Ł¤ĽŚ§¨ŠŞŤŹ\u00adŽŻ°ą˛ł´ľśˇ¸šşťź˝žżŔÁÂĂÄĹĆÇČÉĘËĚÍÎĎ"
      U"ĐŃŇÓÔŐÖ×ŘŮÚŰÜÝŢßŕáâăäĺćçčéęëěíîďđńňóôőö÷řůúűüýţ˙";
  std::string result;
  for (const char byte : text) {
    const char32_t code = static_cast<unsigned char>(byte);
    append_utf8(result, code < 0xa1 ? code : kFromA1[code - 0xa1]);
  }
  return result;
}

}  // namespace misere

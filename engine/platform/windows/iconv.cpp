#include "engine/platform/windows_iconv.hpp"

#include <windows.h>

#include <array>
#include <cstdint>
#include <string>

#include "engine/core/text.hpp"

namespace misere {
namespace {

constexpr UINT kUtf16Little = 1200;
constexpr UINT kUtf16Big = 1201;

// 0 if the name is unknown.
UINT code_page_named(std::string_view name) {
  // A name is a start and a number, which is added to that start's base.
  constexpr std::array<std::pair<std::string_view, UINT>, 10> kStarts = {{{"windows", 0},
                                                                          {"cp", 0},
                                                                          {"ibm", 0},
                                                                          {"iso8859", 28590},
                                                                          {"latin1", 28591},
                                                                          {"latin2", 28592},
                                                                          {"koi8r", 20866},
                                                                          {"utf8", CP_UTF8},
                                                                          {"utf16le", kUtf16Little},
                                                                          {"utf16be", kUtf16Big}}};
  std::string plain = to_lower(name);
  std::erase_if(plain, [](char symbol) { return symbol == '-' || symbol == '_'; });
  for (const auto& [start, base] : kStarts) {
    if (plain == start) return base;
    const bool takes_number = plain.starts_with(start) && (base == 0 || start == "iso8859");
    if (!takes_number) continue;
    if (const auto number = parse_integer("", plain.substr(start.size()), 1, 65'535))
      return base + static_cast<UINT>(*number);
  }
  return 0;
}

// Takes whole characters off the front.
std::wstring take_wide_text(UINT page, std::string_view& bytes) {
  std::wstring text;
  if (page == kUtf16Little || page == kUtf16Big) {
    const auto byte = [&](std::size_t at) {
      return static_cast<std::uint8_t>(bytes[page == kUtf16Big ? at ^ 1 : at]);
    };
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2)
      text += static_cast<wchar_t>(byte(at) + 256 * byte(at + 1));
    if (!text.empty() && IS_HIGH_SURROGATE(text.back())) text.pop_back();
    bytes.remove_prefix(2 * text.size());
    return text;
  }
  std::size_t size = page == CP_UTF8 ? 0 : bytes.size();
  while (size < bytes.size() && first_character_size(bytes.substr(size)) > 0)
    size += first_character_size(bytes.substr(size));
  text.resize(size);
  text.resize(static_cast<std::size_t>(MultiByteToWideChar(
      page, 0, bytes.data(), static_cast<int>(size), text.data(), static_cast<int>(size))));
  bytes.remove_prefix(size);
  return text;
}

}  // namespace

iconv_t iconv_open(const char* /*to*/, const char* from) {
  const UINT page = code_page_named(from);
  CPINFO info{};
  const bool is_known = page == CP_UTF8 || page == kUtf16Little || page == kUtf16Big ||
                        (page != 0 && GetCPInfo(page, &info) != 0 && info.MaxCharSize == 1);
  return reinterpret_cast<iconv_t>(is_known ? static_cast<std::intptr_t>(page) : -1);
}

void iconv(iconv_t handle, char** in, std::size_t* unread, char** out, std::size_t* room) {
  std::string_view bytes(*in, *unread);
  const std::wstring text =
      take_wide_text(static_cast<UINT>(reinterpret_cast<std::intptr_t>(handle)), bytes);
  const int written = WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                          *out, static_cast<int>(*room), nullptr, nullptr);
  *unread = bytes.size();
  *room -= static_cast<std::size_t>(written);
}

}  // namespace misere

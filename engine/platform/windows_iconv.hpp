#pragma once

#include <cstddef>

// Windows has no iconv. This is the part that TextFile uses, on the system's code pages: from
// UTF-8, UTF-16 or an encoding of one byte a character, to UTF-8.
namespace misere {

using iconv_t = void*;

iconv_t iconv_open(const char* to, const char* from);
// The output must have room for three bytes for each of the input.
void iconv(iconv_t handle, char** in, std::size_t* unread, char** out, std::size_t* room);
inline void iconv_close(iconv_t /*handle*/) {}

}  // namespace misere

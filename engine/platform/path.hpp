#pragma once

#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

#ifdef _WIN32
#include "engine/platform/windows/system.hpp"
#endif

// A file's name is kept as UTF-8 text. On Windows the standard library would misread that, so
// every name goes through these.
namespace misere {

#ifdef _WIN32

inline std::filesystem::path path_of(std::string_view name) { return windows::widened(name); }
inline std::string name_of(const std::filesystem::path& path) {
  return windows::narrowed(path.native());
}
using windows::open_file;

#else

inline std::filesystem::path path_of(std::string_view name) { return name; }
inline std::string name_of(const std::filesystem::path& path) { return path.string(); }
// As std::fopen, for the modes "rb", "ab" and "wbx".
inline std::FILE* open_file(const std::string& name, const char* mode) {
  return std::fopen(name.c_str(), mode);
}

#endif

}  // namespace misere

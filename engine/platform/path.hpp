#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "engine/platform/system.hpp"

// A file's name is kept as UTF-8 text. On Windows the standard library would misread that, so
// every name goes through these.
namespace misere {

// Windows names an open file with a prefix that the standard library doesn't know.
inline std::string without_long_path_prefix(std::string name) {
  constexpr std::string_view kOfADrive = R"(\\?\)";
  constexpr std::string_view kOfAShare = R"(\\?\UNC\)";
  if (name.starts_with(kOfAShare)) return name.replace(0, kOfAShare.size(), R"(\\)");
  return name.starts_with(kOfADrive) ? name.substr(kOfADrive.size()) : name;
}

#ifdef _WIN32

inline std::filesystem::path path_of(std::string_view name) { return system::widened(name); }
inline std::string name_of(const std::filesystem::path& path) {
  return system::narrowed(path.native());
}

#else

inline std::filesystem::path path_of(std::string_view name) { return name; }
inline std::string name_of(const std::filesystem::path& path) { return path.string(); }

#endif

}  // namespace misere

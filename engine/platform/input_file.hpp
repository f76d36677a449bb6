#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "engine/core/result.hpp"

namespace misere {

// Between the entries of a list of paths.
#ifdef _WIN32
inline constexpr char kPathSeparator = ';';
#else
inline constexpr char kPathSeparator = ':';
#endif

bool path_exists(const std::string& path);
bool is_regular_file(const std::string& path);
// Fails for anything but a regular file.
Result<std::uint64_t> size_of_file(const std::string& path);
// The paths of all that a directory holds, sorted.
Result<std::vector<std::string>> paths_in(const std::string& directory);

// Fails unless all of the bytes are there. No file stays open, so any number of threads may read
// any number of files.
Result<std::string> read_bytes(const std::string& path, std::uint64_t offset, std::uint64_t size);
// Fails if the file doesn't fit into memory.
Result<std::string> read_whole_file(const std::string& path);

}  // namespace misere

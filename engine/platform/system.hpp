#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

// The calls that the standard library lacks. posix/ and windows/ each define them, which also keeps
// the macros of <windows.h> out of the other sources. A call that fails sets errno.
namespace misere::system {

// As std::fopen, for the modes "rb", "ab" and "wbx", and with a UTF-8 name.
std::FILE* open_file(const std::string& name, const char* mode);
// A path that leads to the file behind a standard stream, if there is one.
std::string path_behind(std::FILE* stream);
bool may_write(const std::string& name);
void copy_mode_and_owner(const std::string& from, std::FILE* to);
bool sync_to_disk(std::FILE* file);
// Opens or makes a file that one process at a time can hold, or else gives -1 and EWOULDBLOCK.
int open_locked(const std::string& name);
void remove_locked(int descriptor, const std::string& name);
// Where programs keep the user's data, or nothing if that isn't set.
std::string user_data_folder();

// `root` is where /proc and /sys are.
std::uint64_t available_memory(const std::string& root = "");
// Zeroed memory, or null.
void* allocate_pages(std::size_t size);
void free_pages(void* block, std::size_t size);
// The start of a file, for reading, or null.
const char* map_file(const std::string& name, std::size_t size);
void release_mapped_pages(const char* start, std::size_t size);
void unmap_file(const char* start, std::size_t size);

#ifdef _WIN32
// Text that isn't UTF-8 is taken to be in the system's code page, which older GUIs send.
std::wstring widened(std::string_view text);
std::string narrowed(std::wstring_view text);
#endif

}  // namespace misere::system

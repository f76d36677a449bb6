#pragma once

#include <cstdint>
#include <cstdio>
#include <string>
#include <string_view>

// The calls that need <windows.h>, whose macros are kept out of the other sources.
namespace misere::windows {

// Text that isn't UTF-8 is taken to be in the system's code page, which older GUIs send.
std::wstring widened(std::string_view text);
std::string narrowed(std::wstring_view text);

std::FILE* open_file(const std::string& name, const char* mode);

std::uint64_t available_memory();
// Zeroed memory, or null.
void* allocate_pages(std::size_t size);
void free_pages(void* block);

}  // namespace misere::windows

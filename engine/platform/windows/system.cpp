#include "engine/platform/windows/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>

#include "engine/core/unicode.hpp"

namespace misere::windows {

std::wstring widened(std::string_view text) {
  std::wstring wide(text.size(), L'\0');
  const int size = static_cast<int>(text.size());
  wide.resize(MultiByteToWideChar(is_utf8(text) ? CP_UTF8 : CP_ACP, 0, text.data(), size,
                                  wide.data(), size));
  return wide;
}

std::string narrowed(std::wstring_view text) {
  std::string bytes(3 * text.size(), '\0');
  bytes.resize(WideCharToMultiByte(CP_UTF8, 0, text.data(), static_cast<int>(text.size()),
                                   bytes.data(), static_cast<int>(bytes.size()), nullptr, nullptr));
  return bytes;
}

std::FILE* open_file(const std::string& name, const char* mode) {
  if (std::string_view(mode) != "wbx") return _wfopen(widened(name).c_str(), widened(mode).c_str());
  // The C library that every Windows has doesn't know the "x".
  const int descriptor = _wopen(widened(name).c_str(), _O_WRONLY | _O_BINARY | _O_CREAT | _O_EXCL,
                                _S_IREAD | _S_IWRITE);
  return descriptor < 0 ? nullptr : _fdopen(descriptor, "wb");
}

std::uint64_t available_memory() {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return std::min(status.ullAvailPhys, status.ullAvailVirtual);
}

void* allocate_pages(std::size_t size) {
  return VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void free_pages(void* block) { VirtualFree(block, 0, MEM_RELEASE); }

}  // namespace misere::windows

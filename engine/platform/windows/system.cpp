#include "engine/platform/system.hpp"

#include <fcntl.h>
#include <io.h>
#include <share.h>
#include <sys/stat.h>
#include <windows.h>

#include <algorithm>
#include <cerrno>

#include "engine/core/text.hpp"
#include "engine/platform/path.hpp"

namespace misere::system {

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

std::string path_behind(std::FILE* stream) {
  std::wstring path(32'768, L'\0');
  const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream)));
  if (GetFileType(handle) != FILE_TYPE_DISK) return {};
  path.resize(GetFinalPathNameByHandleW(handle, path.data(), static_cast<DWORD>(path.size()), 0));
  return without_long_path_prefix(narrowed(path));
}

bool may_write(const std::string& name) { return _waccess(widened(name).c_str(), W_OK) == 0; }

// A new file takes its folder's rights.
void copy_mode_and_owner(const std::string& /*from*/, std::FILE* /*to*/) {}

bool sync_to_disk(std::FILE* file) { return _commit(_fileno(file)) == 0; }

int open_locked(const std::string& name) {
  const int descriptor =
      _wsopen(widened(name).c_str(), _O_RDWR | _O_CREAT | _O_TEMPORARY | _O_NOINHERIT, _SH_DENYRW,
              _S_IREAD | _S_IWRITE);
  if (descriptor < 0 && GetLastError() == ERROR_SHARING_VIOLATION) errno = EWOULDBLOCK;
  return descriptor;
}

void remove_locked(int descriptor, const std::string& /*name*/) { _close(descriptor); }

std::string user_data_folder() {
  const wchar_t* folder = _wgetenv(L"LOCALAPPDATA");
  return folder != nullptr ? narrowed(folder) : std::string();
}

std::uint64_t available_memory(const std::string& /*root*/) {
  MEMORYSTATUSEX status{};
  status.dwLength = sizeof status;
  GlobalMemoryStatusEx(&status);
  return std::min(status.ullAvailPhys, status.ullAvailVirtual);
}

void* allocate_pages(std::size_t size) {
  return VirtualAlloc(nullptr, size, MEM_RESERVE | MEM_COMMIT, PAGE_READWRITE);
}

void free_pages(void* block, std::size_t /*size*/) { VirtualFree(block, 0, MEM_RELEASE); }

const char* map_file(const std::string& name, std::size_t size) {
  const int descriptor = _wopen(widened(name).c_str(), _O_RDONLY | _O_BINARY | _O_NOINHERIT);
  if (descriptor < 0) return nullptr;
  HANDLE mapping = CreateFileMappingW(reinterpret_cast<HANDLE>(_get_osfhandle(descriptor)), nullptr,
                                      PAGE_READONLY, 0, 0, nullptr);
  const void* start =
      mapping != nullptr ? MapViewOfFile(mapping, FILE_MAP_READ, 0, 0, size) : nullptr;
  if (mapping != nullptr) CloseHandle(mapping);
  _close(descriptor);
  errno = ENOMEM;
  return static_cast<const char*>(start);
}

// Unlocking pages that aren't locked takes them out of the working set.
void release_mapped_pages(const char* start, std::size_t size) {
  VirtualUnlock(const_cast<char*>(start), size);
}

void unmap_file(const char* start, std::size_t /*size*/) { UnmapViewOfFile(start); }

}  // namespace misere::system

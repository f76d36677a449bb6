#include <fcntl.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdlib>
#include <fstream>
#include <limits>
#include <optional>

#include "engine/core/text.hpp"
#include "engine/platform/system.hpp"

namespace misere::system {
namespace {

// The number that follows a word of the file, or with no word its first.
std::optional<std::uint64_t> number_in(const std::string& path, std::string_view key = {}) {
  std::ifstream file(path);
  for (std::string word; !key.empty() && file >> word && word != key;) {
  }
  std::uint64_t number = 0;
  return file >> number ? std::optional(number) : std::nullopt;
}

// The least that is left under the process's own cgroup and each above it, in either version.
std::uint64_t left_in_cgroups(const std::string& root, std::uint64_t left) {
  std::ifstream groups(root + "/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    const std::vector<std::string_view> fields = split(line, ':');
    if (fields.size() < 3 || (!fields[1].empty() && fields[1] != "memory")) continue;
    const bool is_old = !fields[1].empty();
    for (std::string group = line.substr(line.find('/'));; group.erase(group.rfind('/'))) {
      const std::string files = join(
          std::array<std::string_view, 4>{root, is_old ? "/sys/fs/cgroup/memory" : "/sys/fs/cgroup",
                                          group, "/memory."},
          "");
      if (const auto limit = number_in(files + (is_old ? "limit_in_bytes" : "max"))) {
        // The kernel gives up cached files before it kills.
        std::uint64_t room = *limit;
        for (const std::string_view cache : {"total_inactive_file", "total_active_file"})
          room += number_in(files + "stat", cache.substr(is_old ? 0 : 6)).value_or(0);
        const std::uint64_t used =
            number_in(files + (is_old ? "usage_in_bytes" : "current")).value_or(0);
        left = std::min(left, room - std::min(room, used));
      }
      if (group.empty()) break;
    }
  }
  return left;
}

}  // namespace

std::FILE* open_file(const std::string& name, const char* mode) {
  return std::fopen(name.c_str(), mode);
}

std::string path_behind(std::FILE* stream) { return "/dev/fd/" + std::to_string(fileno(stream)); }

bool may_write(const std::string& name) { return access(name.c_str(), W_OK) == 0; }

// Not every user or file system may, and then the defaults do.
void copy_mode_and_owner(const std::string& from, std::FILE* to) {
  struct stat old {};
  if (stat(from.c_str(), &old) != 0) return;
  [[maybe_unused]] const int refused = fchown(fileno(to), old.st_uid, old.st_gid);
  fchmod(fileno(to), old.st_mode & 0777);
}

bool sync_to_disk(std::FILE* file) { return fsync(fileno(file)) == 0 || errno == EINVAL; }

int open_locked(const std::string& name) {
  while (true) {
    const int descriptor = open(name.c_str(), O_RDWR | O_CREAT | O_CLOEXEC | O_NOFOLLOW, 0666);
    if (descriptor < 0) return -1;
    // A file system without locks must still take our files.
    const bool is_taken = flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK;
    // Its last holder may have removed it since we opened it.
    struct stat opened {};
    if (!is_taken && (fstat(descriptor, &opened) != 0 || opened.st_nlink > 0)) return descriptor;
    close(descriptor);
    errno = EWOULDBLOCK;
    if (is_taken) return -1;
  }
}

void remove_locked(int descriptor, const std::string& name) {
  unlink(name.c_str());
  close(descriptor);
}

std::string user_data_folder() {
  // A relative path is to be ignored, by the XDG specification.
  const auto folder_in = [](const char* variable) {
    const char* value = std::getenv(variable);  // NOLINT(concurrency-mt-unsafe): nothing sets it
    return std::string(value != nullptr && value[0] == '/' ? value : "");
  };
  if (std::string data = folder_in("XDG_DATA_HOME"); !data.empty()) return data;
  const std::string home = folder_in("HOME");
#ifdef __APPLE__
  return home.empty() ? home : home + "/Library/Application Support";
#else
  return home.empty() ? home : home + "/.local/share";
#endif
}

// Linux promises more memory than it has, so a successful mmap proves little.
std::uint64_t available_memory(const std::string& root) {
  const auto kilobytes = number_in(root + "/proc/meminfo", "MemAvailable:");
  std::uint64_t left = left_in_cgroups(
      root, kilobytes ? *kilobytes * 1024 : std::numeric_limits<std::size_t>::max() / 2);
  for (const auto& [resource, key] : {std::pair(RLIMIT_AS, "VmSize:"), {RLIMIT_DATA, "VmData:"}}) {
    rlimit limit{};
    const auto used = number_in(root + "/proc/self/status", key);
    if (!used || getrlimit(resource, &limit) != 0) continue;
    const std::uint64_t most = limit.rlim_cur;
    left = std::min(left, most - std::min(most, *used * 1024));
  }
  return left;
}

void* allocate_pages(std::size_t size) {
  void* block = mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (block == MAP_FAILED) return nullptr;  // NOLINT(performance-no-int-to-ptr): inside the macro
#ifdef MADV_HUGEPAGE
  madvise(block, size, MADV_HUGEPAGE);
#endif
  return block;
}

void free_pages(void* block, std::size_t size) { munmap(block, size); }

const char* map_file(const std::string& name, std::size_t size) {
  const int descriptor = open(name.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) return nullptr;
  const void* start = mmap(nullptr, size, PROT_READ, MAP_SHARED, descriptor, 0);
  close(descriptor);
  // NOLINTNEXTLINE(performance-no-int-to-ptr): inside the macro
  return start != MAP_FAILED ? static_cast<const char*>(start) : nullptr;
}

void release_mapped_pages(const char* start, std::size_t size) {
  madvise(const_cast<char*>(start), size, MADV_DONTNEED);
}

void unmap_file(const char* start, std::size_t size) { munmap(const_cast<char*>(start), size); }

}  // namespace misere::system

#include "engine/platform/mapped_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <system_error>

#include "engine/core/text.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/system.hpp"

namespace misere {

Result<MappedFile> MappedFile::open(const std::string& path) {
  const Result<std::uint64_t> whole = size_of_file(path);
  if (!whole) return whole.error();
  const auto size = static_cast<std::size_t>(*whole);
  errno = EFBIG;
  const char* start = size == *whole ? system::map_file(path, size) : nullptr;
  if (start == nullptr) {
    return Error{fmt::format("can't map {} into memory: {}", quote_path(path),
                             std::generic_category().message(errno))};
  }
  MappedFile file;
  file.path_ = path;
  file.start_.reset(start, [size](const char* mapped) { system::unmap_file(mapped, size); });
  file.size_ = size;
  return file;
}

bool MappedFile::has_shrunk() const {
  const Result<std::uint64_t> size = size_of_file(path_);
  return size && *size < size_;
}

void MappedFile::release_pages() const { system::release_mapped_pages(start_.get(), size_); }

}  // namespace misere

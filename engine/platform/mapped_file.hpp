#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "engine/core/result.hpp"

namespace misere {

// A file's bytes, which the system reads when they are first used. Copies share them.
class MappedFile {
 public:
  // The file must not be empty.
  static Result<MappedFile> open(const std::string& path);

  std::string_view bytes() const { return {start_.get(), size_}; }
  // Using a byte that has been cut from the file since would end the process.
  bool has_shrunk() const;
  // Takes the pages that have been read out of the process's memory. They come back when used.
  void release_pages() const;

 private:
  std::string path_;
  std::shared_ptr<const char> start_;
  std::size_t size_ = 0;
};

}  // namespace misere

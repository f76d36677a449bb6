#pragma once

#include <filesystem>

#include "protocol/client/engine_client.hpp"

namespace misere::match {

// A file that may make an engine what it is, as it was when the run started.
struct EngineFile {
  std::string quoted() const;
  // By its size and date.
  bool has_changed() const;
  // Of its content now, in hexadecimal.
  std::string fingerprint() const;

  std::string path;
  bool is_program;
  std::uintmax_t size;
  std::filesystem::file_time_type modified;
};

// Its program, and every file that its arguments, options and first lines name.
std::vector<EngineFile> files_named_by(const client::EngineConfig& engine);

}  // namespace misere::match

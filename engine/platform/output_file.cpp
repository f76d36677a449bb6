#include "engine/platform/output_file.hpp"

#include <fmt/core.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "engine/core/text.hpp"
#include "engine/platform/clock.hpp"

namespace misere {
namespace {

Error write_error(const std::string& path, int problem = errno) {
  return {fmt::format("can't write {}: {}", quote_path(path),
                      std::generic_category().message(problem))};
}

}  // namespace

Result<std::unique_ptr<OutputFile>> OutputFile::replacing(const std::string& path) {
  std::error_code ignored;
  // A device or a pipe can't be replaced, and for a directory this gives the error.
  if (std::filesystem::exists(path, ignored) && !std::filesystem::is_regular_file(path, ignored))
    return appending(path);
  std::string temporary =
      fmt::format("{}.{:x}.part", path, Clock::now().time_since_epoch().count());
  std::FILE* file = std::fopen(temporary.c_str(), "wbx");
  if (file == nullptr) return write_error(path);
  return std::unique_ptr<OutputFile>(new OutputFile(file, path, std::move(temporary)));
}

Result<std::unique_ptr<OutputFile>> OutputFile::appending(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "ab");
  if (file == nullptr) return write_error(path);
  std::setvbuf(file, nullptr, _IONBF, 0);  // so that each write is one system call
  return std::unique_ptr<OutputFile>(new OutputFile(file, path, {}));
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) std::fclose(file_);
  if (!temporary_path_.empty()) std::remove(temporary_path_.c_str());
}

Status OutputFile::write(std::string_view text) {
  const bool written =
      std::fwrite(text.data(), 1, text.size(), file_) == text.size() && std::fflush(file_) == 0;
  return written ? Status() : write_error(path_);
}

Status OutputFile::commit() {
  if (std::fclose(std::exchange(file_, nullptr)) != 0) return write_error(path_);
  std::error_code problem;
  if (!temporary_path_.empty()) std::filesystem::rename(temporary_path_, path_, problem);
  return problem ? write_error(path_, problem.value()) : Status();
}

Status replace_file(const std::string& path, std::string_view bytes) {
  const auto file = OutputFile::replacing(path);
  if (!file) return file.error();
  const Status written = (*file)->write(bytes);
  return written ? (*file)->commit() : written;
}

void remove_unfinished_files(const std::string& path) {
  const std::filesystem::path whole = std::filesystem::path(".") / path;
  const std::string start = whole.filename().string() + '.';
  std::error_code problem;
  for (std::filesystem::directory_iterator file(whole.parent_path(), problem), end;
       !problem && file != end; file.increment(problem)) {
    const std::string name = file->path().filename().string();
    if (name.starts_with(start) && name.ends_with(".part")) std::filesystem::remove(*file, problem);
  }
}

Status make_directory(const std::string& path) {
  std::error_code problem;
  std::filesystem::create_directories(path, problem);
  return problem ? write_error(path, problem.value()) : Status();
}

bool is_same_file(const std::string& first, const std::string& second) {
  std::error_code ignored;
  return std::filesystem::equivalent(first, second, ignored);
}

}  // namespace misere

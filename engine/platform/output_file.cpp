#include "engine/platform/output_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <filesystem>
#include <system_error>

#include "engine/core/text.hpp"
#include "engine/platform/clock.hpp"
#include "engine/platform/path.hpp"

namespace misere {
namespace {

Error write_error(const std::string& path,
                  std::error_code problem = {errno, std::generic_category()}) {
  return {fmt::format("can't write {}: {}", quote_path(path), problem.message())};
}

}  // namespace

Result<std::unique_ptr<OutputFile>> OutputFile::replacing(const std::string& path) {
  std::error_code ignored;
  // A device or a pipe can't be replaced, and for a directory this gives the error.
  const std::filesystem::file_status old = std::filesystem::status(path_of(path), ignored);
  if (std::filesystem::exists(old) && !std::filesystem::is_regular_file(old))
    return appending(path);
  std::string temporary =
      fmt::format("{}.{:x}.part", path, Clock::now().time_since_epoch().count());
  std::FILE* file = open_file(temporary, "wbx");
  if (file == nullptr) return write_error(path);
  return std::unique_ptr<OutputFile>(new OutputFile(file, path, std::move(temporary)));
}

Result<std::unique_ptr<OutputFile>> OutputFile::appending(const std::string& path) {
  std::FILE* file = open_file(path, "ab");
  if (file == nullptr) return write_error(path);
  std::setvbuf(file, nullptr, _IONBF, 0);  // so that each write is one system call
  return std::unique_ptr<OutputFile>(new OutputFile(file, path, {}));
}

OutputFile::~OutputFile() {
  if (file_ != nullptr) std::fclose(file_);
  std::error_code ignored;
  if (!temporary_path_.empty()) std::filesystem::remove(path_of(temporary_path_), ignored);
}

Status OutputFile::write(std::string_view text) {
  const bool written =
      std::fwrite(text.data(), 1, text.size(), file_) == text.size() && std::fflush(file_) == 0;
  return written ? Status() : write_error(path_);
}

Status OutputFile::commit() {
  if (std::fclose(std::exchange(file_, nullptr)) != 0) return write_error(path_);
  std::error_code problem;
  if (!temporary_path_.empty())
    std::filesystem::rename(path_of(temporary_path_), path_of(path_), problem);
  return problem ? write_error(path_, problem) : Status();
}

Status replace_file(const std::string& path, std::string_view bytes) {
  const auto file = OutputFile::replacing(path);
  if (!file) return file.error();
  const Status written = (*file)->write(bytes);
  return written ? (*file)->commit() : written;
}

void remove_unfinished_files(const std::string& path) {
  const std::filesystem::path whole = std::filesystem::path(".") / path_of(path);
  const std::string start = name_of(whole.filename()) + '.';
  std::error_code problem;
  for (std::filesystem::directory_iterator file(whole.parent_path(), problem), end;
       !problem && file != end; file.increment(problem)) {
    const std::string name = name_of(file->path().filename());
    if (name.starts_with(start) && name.ends_with(".part")) std::filesystem::remove(*file, problem);
  }
}

Status make_directory(const std::string& path) {
  std::error_code problem;
  std::filesystem::create_directories(path_of(path), problem);
  return problem ? write_error(path, problem) : Status();
}

bool is_same_file(const std::string& first, const std::string& second) {
  std::error_code ignored;
  return std::filesystem::equivalent(path_of(first), path_of(second), ignored);
}

}  // namespace misere

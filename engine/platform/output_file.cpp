#include "engine/platform/output_file.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/platform/path.hpp"
#include "engine/platform/system.hpp"

namespace misere {
namespace {

namespace fs = std::filesystem;

Error write_error(const std::string& path,
                  std::error_code problem = {errno, std::generic_category()}) {
  return {fmt::format("can't write {}: {}", quote_path(path), problem.message())};
}

// Unlike fs::canonical, this follows a link to a file that isn't there yet.
fs::path target_of(const std::string& name) {
  constexpr int kMostLinks = 40;
  fs::path path = path_of(name);
  std::error_code ignored;
  for (int links = 0; links < kMostLinks && fs::is_symlink(path, ignored); ++links)
    path = path.parent_path() / fs::read_symlink(path, ignored);
  return path;
}

std::string hidden_beside(const std::string& name, std::string_view ending) {
  fs::path path = target_of(name);
  return name_of(path.replace_filename(
      path_of(fmt::format(".{}.misere-{}", name_of(path.filename()), ending))));
}

}  // namespace

Result<std::unique_ptr<OutputFile>> OutputFile::replacing(const std::string& path) {
  std::error_code ignored;
  // A device or a pipe can't be replaced, and for a directory this gives the error.
  const fs::file_status old = fs::status(path_of(path), ignored);
  if (fs::exists(old) && !fs::is_regular_file(old)) return appending(path);
  const std::string temporary = hidden_beside(path, "part");
  fs::remove(path_of(temporary), ignored);
  std::FILE* file = system::open_file(temporary, "wbx");
  if (file == nullptr) return write_error(path);
  if (fs::exists(old)) system::copy_mode_and_owner(path, file);
  std::unique_ptr<OutputFile> output(new OutputFile(file, path));
  output->target_ = name_of(target_of(path));
  output->temporary_ = temporary;
  return output;
}

Result<std::unique_ptr<OutputFile>> OutputFile::appending(const std::string& path) {
  std::FILE* file = system::open_file(path, "ab");
  if (file == nullptr) return write_error(path);
  std::setvbuf(file, nullptr, _IONBF, 0);  // so that each write is one system call
  return std::unique_ptr<OutputFile>(new OutputFile(file, path));
}

std::unique_ptr<OutputFile> OutputFile::over(std::FILE* stream, const std::string& name) {
  std::unique_ptr<OutputFile> output(new OutputFile(stream, name));
  output->owns_file_ = false;
  return output;
}

OutputFile::~OutputFile() {
  if (owns_file_) std::fclose(file_);
  std::error_code ignored;
  if (!temporary_.empty()) fs::remove(path_of(temporary_), ignored);
}

Status OutputFile::write(std::string_view text) {
  const bool written =
      std::fwrite(text.data(), 1, text.size(), file_) == text.size() && std::fflush(file_) == 0;
  return written ? Status() : write_error(name_);
}

Status OutputFile::commit(const std::function<Status(const std::string&)>& before_replacing) {
  if (!temporary_.empty() && !system::sync_to_disk(file_)) return write_error(name_);
  if (std::exchange(owns_file_, false) && std::fclose(file_) != 0) return write_error(name_);
  if (temporary_.empty()) return {};
  if (Status ready = before_replacing ? before_replacing(temporary_) : Status(); !ready)
    return ready;
  std::error_code problem;
  fs::rename(path_of(temporary_), path_of(target_), problem);
  return problem ? write_error(name_, problem) : Status();
}

Result<std::unique_ptr<FileLock>> FileLock::acquire(const std::string& path) {
  if (!system::may_write(path) && errno != ENOENT) return write_error(path);
  std::string lock = hidden_beside(path, "lock");
  const int descriptor = system::open_locked(lock);
  if (descriptor >= 0) return std::unique_ptr<FileLock>(new FileLock(descriptor, std::move(lock)));
  if (errno != EWOULDBLOCK) return write_error(path);
  return Error{fmt::format("can't write {}: another run is writing it", quote_path(path))};
}

FileLock::~FileLock() { system::remove_locked(descriptor_, path_); }

Status replace_file(const std::string& path, std::string_view bytes) {
  const auto file = OutputFile::replacing(path);
  if (!file) return file.error();
  const Status written = (*file)->write(bytes);
  return written ? (*file)->commit() : written;
}

Result<std::string> move_to_backup(const std::string& path) {
  const std::string target = name_of(target_of(path));
  std::string backup = target + ".bak";
  std::error_code problem;
  for (int number = 2; fs::exists(fs::symlink_status(path_of(backup), problem)); ++number)
    backup = fmt::format("{}.bak.{}", target, number);
  fs::rename(path_of(target), path_of(backup), problem);
  return problem ? Result<std::string>(write_error(backup, problem)) : backup;
}

Status make_directory(const std::string& path) {
  std::error_code problem;
  fs::create_directories(path_of(path), problem);
  return problem ? write_error(path, problem) : Status();
}

std::optional<std::uint64_t> free_disk_space(const std::string& directory) {
  std::error_code problem;
  fs::path path = fs::absolute(path_of(directory), problem);
  while (path.has_relative_path() && !fs::exists(path, problem)) path = path.parent_path();
  const fs::space_info space = fs::space(path, problem);
  return problem || space.capacity == 0 ? std::nullopt
                                        : std::optional<std::uint64_t>(space.available);
}

bool is_same_file(const std::string& first, const std::string& second) {
  std::error_code ignored;
  if (fs::exists(path_of(first), ignored))
    return fs::is_regular_file(path_of(first), ignored) &&
           fs::equivalent(path_of(first), path_of(second), ignored);
  const auto place = [&ignored](const std::string& name) {
    return fs::weakly_canonical(fs::absolute(target_of(name), ignored), ignored);
  };
  return !first.empty() && !place(first).empty() && place(first) == place(second);
}

}  // namespace misere

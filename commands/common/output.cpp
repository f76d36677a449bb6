#include "commands/common/output.hpp"

#include <fmt/format.h>

#include <csignal>

#include "commands/common/console.hpp"
#include "engine/parts/part_folder.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/storage/record.hpp"

namespace misere {

Result<std::shared_ptr<Output>> Output::claim(const Arguments& arguments, const Flag& flag,
                                              const std::string& name) {
  const std::optional<std::string_view> value = arguments.value(flag.name);
  if (!value) return std::shared_ptr<Output>();
  return claim_path(arguments, flag, *value, name);
}

Result<std::shared_ptr<Output>> Output::claim_path(const Arguments& arguments, const Flag& flag,
                                                   std::string_view value,
                                                   const std::string& name) {
  const bool is_directory = flag.writes == Writes::kInDirectory;
  if (value.empty())
    return Error{
        fmt::format("--{} needs the name of a {}", flag.name, is_directory ? "directory" : "file")};
  const std::string path = name.empty() || is_directory ? std::string(value) : name;
  if (arguments.reads(path)) {
    return Error{fmt::format("--{} would overwrite {}, which this command reads", flag.name,
                             quote_path(path))};
  }
  if (!is_directory && PartFolder::is_a_file_of_one(path)) {
    return Error{fmt::format("--{} would overwrite {}, which belongs to a project", flag.name,
                             quote_path(path))};
  }
  for (const std::string& other : arguments.output_flags()) {
    if (other != flag.name && is_same_file(path, std::string(*arguments.value(other))))
      return Error{fmt::format("{} is named for two different files, by --{} and --{}",
                               quote_path(path), flag.name, other)};
  }
  ignore_broken_pipes();
  std::shared_ptr<Output> output(new Output(path, flag.writes, !arguments.has(kForceFlag.name)));
  if (const Status locked = output->lock(name); !locked) return locked.error();
  return output;
}

Status Output::lock(const std::string& name) {
  if (writes_ == Writes::kInDirectory) {
    if (Status made = make_directory(path_); !made) return made;
    return assign(lock_, FileLock::acquire(name_of(path_of(path_) / path_of(name))));
  }
  // The shell has opened these already, and the two ways to one file would overwrite each other.
  for (std::FILE* stream : {stdout, stderr}) {
    if (writes_ == Writes::kState || !is_same_file(path_, system::path_behind(stream))) continue;
    file_ = OutputFile::over(stream, path_);
    return {};
  }
  const bool is_stream = path_exists(path_) && !is_regular_file(path_);
  return is_stream ? assign(file_, OutputFile::appending(path_))
                   : assign(lock_, FileLock::acquire(path_));
}

bool Output::has_file() const { return lock_ && is_regular_file(path_); }

void Output::write(std::string_view text) {
  const auto open = writes_ == Writes::kAtItsEnd ? OutputFile::appending : OutputFile::replacing;
  if (status_ && !file_) status_ = assign(file_, open(path_));
  if (status_) status_ = file_->write(text);
}

Status Output::back_up_other_content(const std::string& replacement) const {
  const Result<std::uint64_t> size = size_of_file(path_);
  if (!keeps_backup_ || !size || *size == 0) return {};
  const Result<std::uint64_t> old = checksum_of_file(path_);
  const Result<std::uint64_t> ours = checksum_of_file(replacement);
  return old && ours && *old == *ours ? Status() : keep_as_backup(path_);
}

Status Output::finish() {
  if (status_ && file_) {
    status_ = file_->commit(
        [this](const std::string& replacement) { return back_up_other_content(replacement); });
  }
  file_.reset();
  return status_;
}

void ignore_broken_pipes() {
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);
#endif
}

Status finish_all(std::initializer_list<Output*> outputs) {
  Status first;
  for (Output* output : outputs) {
    const Status finished = output != nullptr ? output->finish() : Status();
    if (!finished && !first) print_warnings({finished.error()});
    if (first) first = finished;
  }
  return first;
}

Status keep_as_backup(const std::string& path) {
  const Result<std::string> backup = move_to_backup(path);
  if (!backup) return backup.error();
  print_warnings({{fmt::format("{} held something else, which is kept as {}", quote_path(path),
                               quote_path(*backup))}});
  return {};
}

}  // namespace misere

#include "commands/common/output.hpp"

#include <fmt/format.h>

#include <csignal>

#include "commands/common/console.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"

namespace misere {

Result<std::shared_ptr<Output>> Output::claim(const Arguments& arguments, const Flag& flag,
                                              const std::string& name) {
  const std::optional<std::string_view> value = arguments.value(flag.name);
  if (!value) return std::shared_ptr<Output>();
  const bool is_directory = flag.output->use == OutputKind::Use::kDirectory;
  if (value->empty())
    return Error{
        fmt::format("--{} needs the name of a {}", flag.name, is_directory ? "directory" : "file")};
  const std::string path = name.empty() || is_directory ? std::string(*value) : name;
  for (const std::string& input : arguments.inputs()) {
    if (is_same_file(path, input))
      return Error{fmt::format("--{} would overwrite {}, which this command reads", flag.name,
                               quote_path(path))};
  }
  for (const std::string& other : arguments.output_flags()) {
    if (other != flag.name && is_same_file(path, std::string(*arguments.value(other))))
      return Error{fmt::format("{} is named for two different files, by --{} and --{}",
                               quote_path(path), flag.name, other)};
  }
#ifdef SIGPIPE
  std::signal(SIGPIPE, SIG_IGN);  // a reader that has gone must not cost us this output
#endif
  std::shared_ptr<Output> output(new Output(path, *flag.output));
  if (const Status locked = output->lock(name); !locked) return locked.error();
  return output;
}

Status Output::lock(const std::string& name) {
  if (kind_.use == OutputKind::Use::kDirectory) {
    if (Status made = make_directory(path_); !made) return made;
    return assign(lock_, FileLock::acquire(name_of(path_of(path_) / path_of(name))));
  }
  // The shell has opened these already, and the two ways to one file would overwrite each other.
  for (std::FILE* stream : {stdout, stderr}) {
    if (kind_.is_own == nullptr || !is_same_file(path_, system::path_behind(stream))) continue;
    file_ = OutputFile::over(stream, path_);
    return {};
  }
  std::error_code ignored;
  const bool is_stream =
      std::filesystem::exists(path_of(path_), ignored) && !is_regular_file(path_);
  return is_stream ? assign(file_, OutputFile::appending(path_))
                   : assign(lock_, FileLock::acquire(path_));
}

bool Output::has_own_file() const {
  constexpr std::uint64_t kEnoughToTell = 1 << 16;
  const Result<std::uint64_t> size = size_of_file(path_);
  if (!size) return false;
  if (*size == 0 || kind_.is_own == nullptr) return true;
  const Result<std::string> start = read_bytes(path_, 0, std::min(*size, kEnoughToTell));
  return start && kind_.is_own(*start);
}

Status Output::back_up_other_file() const {
  return lock_ && is_regular_file(path_) && !has_own_file() ? keep_as_backup(path_) : Status();
}

Status Output::open() {
  if (kind_.use == OutputKind::Use::kReplaced) return assign(file_, OutputFile::replacing(path_));
  const Status kept = back_up_other_file();
  return kept ? assign(file_, OutputFile::appending(path_)) : kept;
}

void Output::write(std::string_view text) {
  if (status_ && !file_) status_ = open();
  if (status_) status_ = file_->write(text);
}

Status Output::cut_to(std::uint64_t size) const {
  std::error_code problem;
  std::filesystem::resize_file(path_of(path_), size, problem);
  if (!problem) return {};
  return Error{fmt::format("can't write {}: {}", quote_path(path_), problem.message())};
}

Status Output::finish() {
  if (status_ && file_ && kind_.use == OutputKind::Use::kReplaced) status_ = back_up_other_file();
  if (status_ && file_) status_ = file_->commit();
  file_.reset();
  return status_;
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

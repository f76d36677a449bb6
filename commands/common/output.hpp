#pragma once

#include <memory>

#include "commands/common/command_line.hpp"
#include "engine/platform/output_file.hpp"

namespace misere {

// What a flag writes.
struct OutputKind {
  enum class Use { kReplaced, kAppended, kDirectory };

  Use use;
  // Whether a file that starts so is the flag's own work. Any other is kept under a backup name.
  // Null if the command reads the file to resume, and so refuses a wrong one as bad input.
  bool (*is_own)(std::string_view start) = nullptr;
};

// A file or directory that this run, and no other, may write.
class Output {
 public:
  // Every flag that writes goes through this before the work starts. It refuses a path that can't
  // be written, that another run holds, or that the command also names for something else. It
  // changes no file. Null if the flag is absent.
  //
  // `name` replaces the flag's value, for a file that is named after it. In a directory, runs with
  // different names don't get in each other's way.
  static Result<std::shared_ptr<Output>> claim(const Arguments& arguments, const Flag& flag,
                                               const std::string& name = {});

  const std::string& path() const { return path_; }
  // Whether there is a file to go on from.
  bool has_own_file() const;

  // Drops the end of that file, as a kill can leave it half written.
  Status cut_to(std::uint64_t size) const;

  // After a failure nothing more is written, so that the caller can go on with its other work.
  void write(std::string_view text);
  const Status& status() const { return status_; }
  // Puts what was written in its place, or gives the first failure.
  Status finish();

 private:
  Output(std::string path, OutputKind kind) : path_(std::move(path)), kind_(kind) {}

  Status lock(const std::string& name);
  Status open();
  Status back_up_other_file() const;

  std::string path_;
  OutputKind kind_;
  std::unique_ptr<FileLock> lock_;  // none for a stream
  std::unique_ptr<OutputFile> file_;
  Status status_;
};

// Finishes all that aren't null, and gives the first failure.
Status finish_all(std::initializer_list<Output*> outputs);
// Moves the file aside, with a warning.
Status keep_as_backup(const std::string& path);

}  // namespace misere

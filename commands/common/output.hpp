#pragma once

#include <memory>

#include "commands/common/command_line.hpp"
#include "engine/platform/output_file.hpp"

namespace misere {

// A file or directory that this run, and no other, may write. It never replaces or cuts a byte that
// the run didn't write, whatever the file looks like.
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
  // The same for a flag that has a default, with the value that applies.
  static Result<std::shared_ptr<Output>> claim_path(const Arguments& arguments, const Flag& flag,
                                                    std::string_view value,
                                                    const std::string& name);

  const std::string& path() const { return path_; }
  // Whether there is a file to go on from.
  bool has_file() const;
  bool is_stream() const { return !lock_; }
  // Lets the present file go without a backup, since this run wrote it before it was stopped.
  void take_over() { keeps_backup_ = false; }

  // After a failure nothing more is written, so that the caller can go on with its other work.
  void write(std::string_view text);
  const Status& status() const { return status_; }
  // Puts what was written in its place, or gives the first failure.
  Status finish();

 private:
  Output(std::string path, Writes writes, bool keeps_backup)
      : path_(std::move(path)), writes_(writes), keeps_backup_(keeps_backup) {}

  Status lock(const std::string& name);
  Status back_up_other_content(const std::string& replacement) const;

  std::string path_;
  Writes writes_;
  bool keeps_backup_;
  std::unique_ptr<FileLock> lock_;  // none for a stream
  std::unique_ptr<OutputFile> file_;
  Status status_;
};

// So that a reader of standard output that has gone can't cost a run its files.
void ignore_broken_pipes();
// Finishes all that aren't null, and gives the first failure.
Status finish_all(std::initializer_list<Output*> outputs);
// Moves the file aside, with a warning.
Status keep_as_backup(const std::string& path);

}  // namespace misere

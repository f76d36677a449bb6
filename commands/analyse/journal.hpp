#pragma once

#include <map>

#include "commands/analyse/reviewed_game.hpp"
#include "commands/common/command_line.hpp"
#include "engine/platform/output_file.hpp"

namespace misere {

// What a run of `analyse` has done so far, so that the same command goes on after a stop or a kill.
// It is a hidden file in the present directory, which is named after the command.
class ReviewJournal {
 public:
  explicit ReviewJournal(const Arguments& arguments);

  const std::string& path() const { return path_; }
  // After a failure nothing more is kept, and the analysis goes on without it.
  const Status& status() const { return status_; }
  std::size_t earlier_reviews() const { return reviews_.size(); }

  // Gives the game the review of an earlier run, if it has one. Any thread may call this.
  bool restore(ReviewedGame& reviewed) const;
  void add(const ReviewedGame& reviewed);

  // Notes what a stopped run leaves in an output.
  void add_output(const std::string& file, std::size_t games);
  // Nothing unless the file is exactly as a stopped run has left it.
  std::optional<std::size_t> games_left_in(const std::string& file) const;

  void remove();

 private:
  Status read();
  void append(const std::string& content);

  std::string path_;
  Status status_;
  bool is_ours_ = true;  // a file that can't be read is left alone
  std::unique_ptr<OutputFile> file_;
  std::map<std::uint64_t, std::string> reviews_;  // by the checksum of the game
  std::map<std::uint64_t, std::size_t> outputs_;  // their games, by the checksum of the file
};

}  // namespace misere

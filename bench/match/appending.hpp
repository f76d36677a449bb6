#pragma once

#include <string>
#include <string_view>

#include "engine/core/result.hpp"

// What must be written first, to add to a file that may end anywhere.
namespace misere::match {

// Completes the file's last character, if that is cut UTF-8. It refuses UTF-16, which our text
// would corrupt. Empty for a file that is missing, or a stream.
Result<std::string> rest_of_last_character(const std::string& path);
// The same, and ends the last line.
Result<std::string> rest_of_last_line(const std::string& path);

// Follows PGN, or any text, just far enough to know what is open at its end.
class PgnEnding {
 public:
  // With its line break, if it has one.
  void add_line(std::string_view line);

  // The word that has ended the last game's moves; empty if there is none.
  const std::string& result() const { return result_; }
  // Closes an open tag, comment and game, and leaves a blank line.
  std::string closing() const;

 private:
  void add_moves(std::string_view text);

  bool in_comment_ = false;
  bool in_tags_ = false;
  bool in_game_ = false;
  std::string result_;
  std::string rest_of_tag_;
  int line_breaks_ = 2;  // since the last text
};

}  // namespace misere::match

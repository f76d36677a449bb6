#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/pgn/game.hpp"

namespace misere::pgn {

inline constexpr int kDeepestNesting = 100;
inline constexpr std::size_t kLongestToken = 255;
inline constexpr std::size_t kMostTokens = 100'000;
inline constexpr std::size_t kMostGameBytes = 4 << 20;

// Gives the next line without its ending, or false at the end.
using LineSource = std::function<bool(std::string&)>;

struct Token {
  enum class Kind : std::uint8_t { kMove, kNullMove, kComment, kGlyph, kOpen, kClose };

  Kind kind;
  std::string text;
  std::size_t line;
  int glyph = 0;
};

// One game's text in pieces, before any move has been judged.
struct ScannedGame {
  std::size_t first_line = 0;
  Tags tags;
  std::string position;  // a line that gives the start in place of a FEN tag
  std::vector<Token> tokens;
  std::string result;          // empty if the moves end without one
  std::optional<Error> error;  // the first, starting with its line
  std::vector<Phrase> warnings;
};

enum class Layout : std::uint8_t {
  kFree,
  // Without tags, a line that starts with no move number starts a game. No prose follows a
  // position.
  kGameALine,
};

// Cuts text into games. It takes PGN, and records that have no tags, numbers or result, or that
// have a title or prose around them. A line with a position starts a game.
class Scanner {
 public:
  Scanner(LineSource source, Layout layout) : source_(std::move(source)), layout_(layout) {}

  std::optional<ScannedGame> next();

 private:
  enum class Step { kGoOn, kGameEnds };

  // Where a blank line or a note has parted the tags.
  struct Gap {
    std::size_t tags = 0;  // before it
    std::size_t line = 0;  // after it
  };

  bool read_line();
  bool fetch_line();
  bool has_text() { return !rest_.empty() || fetch_line(); }
  ScannedGame take_game();
  void scan_afterword(ScannedGame& ended);
  bool scan_note();
  Step scan_line_start();
  bool starts_another_game() const;
  bool starts_prose() const;
  Step scan_position();
  bool continue_position();
  Step scan_fics_line(Tags tags);
  Step scan_tag();
  bool continue_tag(std::size_t first_line);
  Step add_tag(std::string_view name, std::string value);
  void scan_prose();
  void keep_prose();
  void refuse_json();
  Step scan_moves();
  void scan_comment();
  Step scan_word();
  void scan_move(std::string_view word);
  void add(Token::Kind kind, std::string_view text, int glyph = 0);
  void fail(const Phrase& problem) { fail(line_number_, problem); }
  void fail(std::size_t line, const Phrase& problem);

  LineSource source_;
  Layout layout_;
  std::string line_;
  std::string_view rest_;  // of the line
  std::size_t line_number_ = 0;
  bool at_line_start_ = false;
  int blank_lines_ = 0;  // before this one
  bool has_read_a_game_ = false;
  bool follows_position_ = false;  // the game before was one, without a result

  ScannedGame game_;
  ScannedGame next_game_;  // its tags, if they were first taken for this one's
  Gap last_gap_;
  std::string prose_;  // a title, or a comment if the game turns out to go on
  std::size_t bytes_ = 0;
  int depth_ = 0;
  bool has_moves_ = false;
};

}  // namespace misere::pgn

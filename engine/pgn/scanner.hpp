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
  std::vector<Token> tokens;
  std::string result;  // empty if the moves end without one
  std::string error;   // the first, starting with its line
};

enum class Layout : std::uint8_t {
  kFree,
  kGameALine,  // without tags, a line that starts with no move number starts a game
};

// Cuts text into games. It takes PGN, and records that have no tags, numbers or result, or that
// have a title or prose around them.
class Scanner {
 public:
  Scanner(LineSource source, Layout layout) : source_(std::move(source)), layout_(layout) {}

  std::optional<ScannedGame> next();

 private:
  enum class Step { kGoOn, kGameEnds };

  bool fetch_line();
  Step scan_line_start();
  bool starts_another_game() const;
  Step scan_tag();
  bool continue_tag(std::size_t first_line);
  void add_tag(std::string_view name, std::string value);
  void scan_prose();
  Step scan_moves();
  void scan_comment();
  Step scan_word();
  void scan_move(std::string_view word);
  void add(Token::Kind kind, std::string_view text, int glyph = 0);
  void fail(const std::string& problem);

  LineSource source_;
  Layout layout_;
  std::string line_;
  std::string_view rest_;  // of the line
  std::size_t line_number_ = 0;
  bool at_line_start_ = false;
  bool after_blank_line_ = false;

  ScannedGame game_;
  std::string prose_;  // a title, or a comment if the game turns out to go on
  std::size_t bytes_ = 0;
  int depth_ = 0;
  bool has_moves_ = false;
};

}  // namespace misere::pgn

#pragma once

#include <string>
#include <utility>
#include <vector>

#include "engine/games/game_record.hpp"
#include "engine/notation/san.hpp"

namespace misere::pgn {

// After a blank line, this starts a game even inside a comment.
inline constexpr std::string_view kStartOfAGame = "[Event \"";

struct AnnotatedMove;

struct Line {
  std::vector<std::string> comments;  // before the first move
  std::vector<AnnotatedMove> moves;
  std::vector<std::string> afterword{};  // the comments behind a variation's closing bracket
};

struct AnnotatedMove {
  Move move;                  // no move is a null move, which only a variation may have
  std::vector<int> glyphs{};  // 1 is "!", 2 is "?", and so on
  std::vector<std::string> comments{};
  std::vector<Line> variations{};  // played instead of this move
};

using Tags = std::vector<std::pair<std::string, std::string>>;

// Ignores the name's case. Empty if there is no such tag.
std::string_view tag_value(const Tags& tags, std::string_view name);

// A game whose moves are all legal.
struct Game {
  Rules rules;
  Setup start;
  Tags tags{};  // without the derived ones
  Line line{};
  std::string result = "*";

  static Game of(const GameRecord& record);
  // The main line, played to its end.
  GameRecord record() const;
};

// The position after a move of a line.
AnyPosition after(const AnyPosition& position, Move move, Rules rules);

// Whether the tag stands for the rules, the start, the result or the notation.
bool is_derived_tag(std::string_view name);

// Clean PGN that ends with a blank line. Its lines have up to 79 bytes, but a comment is
// broken only where its text is. Names and comments can't break out of their places.
std::string to_text(const Game& game, Notation notation = Notation::kEnglish);

}  // namespace misere::pgn

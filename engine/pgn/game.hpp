#pragma once

#include <string>
#include <utility>
#include <vector>

#include "engine/games/game_record.hpp"

namespace misere::pgn {

struct AnnotatedMove;

struct Line {
  std::vector<std::string> comments;  // before the first move
  std::vector<AnnotatedMove> moves;
};

struct AnnotatedMove {
  Move move;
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
  Tags tags{};  // without those that the other members stand for
  Line line{};
  std::string result = "*";

  static Game of(const GameRecord& record);
  // The main line, played to its end.
  GameRecord record() const;
};

// The tags for the switches that are off their defaults, named as the options are.
Tags switch_tags(Rules rules);
// False if the tag isn't a switch's.
Result<bool> apply_switch_tag(Rules& rules, std::string_view name, std::string_view value);

}  // namespace misere::pgn

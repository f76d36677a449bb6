#pragma once

#include <optional>

#include "engine/notation/san.hpp"
#include "engine/pgn/scanner.hpp"

namespace misere::pgn {

// What became of one game of a file. Messages name the game and the line.
struct Entry {
  Result<Game> game;
  std::vector<Phrase> warnings{};
  std::size_t number = 0;  // from 1
  // Of a game with an illegal move: the moves before it, and the rest of the game if it is in a
  // variation.
  std::optional<Game> sound_part{};
  std::string other_variant{};  // as the record names it
  std::size_t line = 0;         // where it starts
  bool has_its_end = false;     // a result, so that it is whole even if the text then fails
  bool is_position = false;     // it starts with a position's line, and has no tags

  bool is_other_variant() const { return !game && game.error().kind == Error::Kind::kOtherVariant; }
  bool is_broken() const { return !game && !is_other_variant(); }
};

// Reads games one at a time. A broken game doesn't affect the others.
class Reader {
 public:
  // `rules` are for games without tags that say otherwise. Without a notation, each game's is
  // worked out from its moves.
  Reader(LineSource source, Rules rules, std::optional<Notation> notation = {},
         Layout layout = Layout::kFree)
      : scanner_(std::move(source), layout), rules_(rules), notation_(notation) {}

  std::optional<Entry> next();

 private:
  Scanner scanner_;
  Rules rules_;
  std::optional<Notation> notation_;
  std::size_t games_ = 0;
};

// The lines of a text that outlives the source.
LineSource lines_of(std::string_view text);

}  // namespace misere::pgn

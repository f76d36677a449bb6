#pragma once

#include <array>
#include <string>
#include <vector>

#include "commands/common/console.hpp"
#include "engine/messages/message.hpp"
#include "engine/pgn/game.hpp"
#include "engine/session/review.hpp"

namespace misere {

// A game with its review, and the ways to write that down.
struct ReviewedGame {
  std::size_t number;
  pgn::Game game;
  std::array<bool, 2> marked;  // by colour: whose faults are pointed out
  Language language;
  std::vector<ReviewedMove> moves{};
  std::optional<BookExit> book_exit{};
  // Each is a game from where it branches off: at that ply of this one, in that place.
  std::vector<ReviewedGame> variations{};
  std::size_t branch_ply = 0;
  std::size_t branch_place = 0;

  // Adds the record's variations, and theirs, unless they have a null move.
  void take_variations();
  // This one, and all variations below it.
  std::vector<ReviewedGame*> lines();

  Color mover(std::size_t ply) const {
    return ply % 2 == 0 ? game.start.side_to_move : ~game.start.side_to_move;
  }
  bool is_marked(std::size_t ply) const { return marked[mover(ply)] && moves[ply].is_fault(); }
  // From White's side, in the position after the move.
  Score score_after(std::size_t ply) const;
  // From White's side.
  Score best_score(std::size_t ply) const {
    return mover(ply) == kWhite ? moves[ply].best_score : -moves[ply].best_score;
  }
  // Such as "proven win for Black" or "not proven", of the position after the move.
  std::string proof_text(std::size_t ply) const;
  // Why the best line is not as long as its score says; empty if it is.
  std::string note_on_best_line(std::size_t ply, Language wanted) const;
  // Such as "leaves the book, which plays 2. Bxb5". The game must have left it.
  std::string note_on_book_exit() const;
  std::string player(Color side) const;
  // Such as "Anna: forced 8, good 9, inaccuracy 1, mistake 0, blunder 2, missed win 1".
  std::string summary(Color side) const;

  Json json() const;
  // An EPD line for each missed win.
  std::string puzzles() const;
};

const Message& judgement_word(Judgement judgement);
// From White's side. A certain result whose distance is unknown is put in words.
std::string shown_score(Score score, Language language);
// Such as "12. e3" or "12... Rg8", for the next move of the game.
std::string numbered_move(const GameRecord& game, Move move, Language language);

}  // namespace misere

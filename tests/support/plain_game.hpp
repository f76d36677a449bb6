#pragma once

#include <array>
#include <string>
#include <vector>

#include "tests/support/games.hpp"

namespace misere::test {

// Losing chess and pawn war again, square by square and in text, sharing no code with the engine.
class PlainGame {
 public:
  // `rules` is a variant and its switches, as in "antichess Promotion=file".
  PlainGame(std::string rules, const std::string& fen);

  // In alphabetical order.
  std::vector<std::string> moves() const;
  void play(const std::string& move);
  std::string fen() const;
  // "1-0", "0-1", "1/2-1/2", or "*" while the game goes on.
  std::string result() const;

 private:
  struct Spot {
    int file;
    int rank;

    bool on_board() const { return file >= 0 && file < 8 && rank >= 0 && rank < 8; }
    std::string name() const {
      return {static_cast<char>('a' + file), static_cast<char>('1' + rank)};
    }
  };

  struct Moves {
    std::vector<std::string> captures;
    std::vector<std::string> quiet;
    std::vector<std::string> swaps;
  };

  bool has_rule(const std::string& word) const { return rules_.find(word) != std::string::npos; }
  char& at(Spot spot) { return board_[spot.rank][spot.file]; }
  char at(Spot spot) const { return board_[spot.rank][spot.file]; }
  bool is_ours(char man) const;
  bool is_theirs(char man) const { return man != '.' && !is_ours(man); }
  bool pawn_is_home() const;
  int count_men(bool ours) const;

  void add_piece_moves(Spot from, Moves& moves) const;
  void add_pawn_moves(Spot from, Moves& moves) const;
  void add_pawn_move(Spot from, Spot to, std::vector<std::string>& moves) const;
  void add_castling(Moves& moves) const;
  void drop_unusable_rights();
  std::string position() const;
  std::string result_without_moves() const;

  std::string rules_;
  std::array<std::array<char, 8>, 8> board_{};
  bool white_to_move_ = true;
  std::string castling_;
  std::string en_passant_;
  int halfmove_clock_ = 0;
  int move_number_ = 1;
  std::vector<std::string> history_;
};

// Plays one random game in the engine and in PlainGame, and compares them after every move.
void expect_same_random_game(const std::string& rules, const std::string& fen, Random& random);

}  // namespace misere::test

#include "commands/common/board_view.hpp"

#include <fmt/format.h>

namespace misere {
namespace {

// The man's picture, in the solid form that takes a colour.
std::string_view figurine(char letter, Variant variant) {
  if (variant == Variant::kRabbit) return letter == 'R' ? "R" : "h";
  // The selector after the pawn keeps it from becoming an emoji.
  constexpr std::array<std::string_view, kPieceTypeCount> kFigurines = {" ", "♟\ufe0e", "♞", "♝",
                                                                        "♜", "♛",       "♚"};
  return kFigurines[piece_type_of(letter)];
}

Bitboard last_move_squares(const GameRecord& game) {
  return game.moves().empty() ? 0 : bit(game.moves().back().from()) | bit(game.moves().back().to());
}

}  // namespace

std::string coloured_board(const GameRecord& game, Color bottom) {
  // Numbers in the palette of 256 colours.
  constexpr int kLight = 180;
  constexpr int kDark = 137;
  constexpr int kMarked = 107;
  constexpr int kWhiteMan = 231;
  constexpr int kBlackMan = 16;
  std::string text;
  for (int row = 0; row < 8; ++row) {
    const int rank = bottom == kWhite ? 7 - row : row;
    text += fmt::format("{} ", rank + 1);
    for (int column = 0; column < 8; ++column) {
      const Square square = make_square(bottom == kWhite ? column : 7 - column, rank);
      const char letter = letter_at(game.position(), square);
      const int plain = contains(kDarkSquares, square) ? kDark : kLight;
      text += fmt::format("\x1b[1;48;5;{};38;5;{}m {} ",
                          contains(last_move_squares(game), square) ? kMarked : plain,
                          color_of_letter(letter) == kWhite ? kWhiteMan : kBlackMan,
                          letter == Setup::kEmpty ? " " : figurine(letter, game.rules().variant));
    }
    text += "\x1b[0m\n";
  }
  return text + (bottom == kWhite ? "   a  b  c  d  e  f  g  h" : "   h  g  f  e  d  c  b  a");
}

}  // namespace misere

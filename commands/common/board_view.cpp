#include "commands/common/board_view.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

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

std::string svg_arrow(Move move) {
  const double right = file_of(move.to()) - file_of(move.from());
  const double down = rank_of(move.from()) - rank_of(move.to());
  return fmt::format(
      R"svg(<path fill="#15781bb0" transform="translate({} {}) rotate({:.0f})" d="M0-.8H{:.1f}v-1.7l4 2.5-4 2.5V.8H0z"/>)svg",
      10 * file_of(move.from()) + 5, 75 - 10 * rank_of(move.from()),
      std::atan2(down, right) * 180 / std::numbers::pi, 10 * std::hypot(right, down) - 4);
}

}  // namespace

std::string svg_board(const GameRecord& record, Move arrow) {
  std::string svg =
      R"(<svg viewBox="0 0 80 80" role="img" aria-label="board"><path fill="#b58863" d="M0 0h80v80H0z"/>)"
      R"(<path stroke="#f0d9b5" stroke-width="10" stroke-dasharray="10" )"
      R"(d="M0 5h80M10 15h70M0 25h80M10 35h70M0 45h80M10 55h70M0 65h80M10 75h70"/>)";
  for (const Square square : SquaresOf(~Bitboard{0})) {
    const int x = 10 * file_of(square);
    const int y = 70 - 10 * rank_of(square);
    if (contains(last_move_squares(record), square)) {
      svg += fmt::format(R"(<path fill="#9bc70070" d="M{} {}h10v10h-10z"/>)", x, y);
    }
    if (const char letter = letter_at(record.position(), square); letter != Setup::kEmpty) {
      svg += fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", x + 5, y + 8,
                         color_of_letter(letter) == kWhite ? R"( class="w")" : "",
                         figurine(letter, record.rules().variant));
    }
  }
  return svg + (arrow ? svg_arrow(arrow) : "") + "</svg>";
}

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

#include "perft/move_kind.hpp"

#include <fmt/format.h>

#include <array>

namespace misere {

std::string kind_of_move(const AnyPosition& position, Move move) {
  constexpr std::array<std::string_view, kPieceTypeCount> kNames = {
      "", "pawn", "knight", "bishop", "rook", "queen", "king"};
  const char letter = letter_at(position, move.from());
  if (letter == Setup::kEmpty) return "a move from an empty square";
  if (std::holds_alternative<RabbitPosition>(position))
    return color_of_letter(letter) == kWhite ? "the rabbit's move" : "a hound's move";
  const PieceType type = piece_type_of(letter);
  const bool meets_a_man = letter_at(position, move.to()) != Setup::kEmpty;
  const int files = std::abs(file_of(move.to()) - file_of(move.from()));
  const int ranks = std::abs(rank_of(move.to()) - rank_of(move.from()));
  if (move.promotion() != kNoPiece)
    return fmt::format("promotion to a {}{}", kNames[move.promotion()],
                       files > 0 ? " by a capture" : "");
  if (type == kKing && files == 2 && ranks == 0)
    return file_of(move.to()) > file_of(move.from()) ? "short castling" : "long castling";
  if (type == kPawn && ranks == 2) return "a pawn's double step";
  if (type == kPawn && files > 0 && !meets_a_man) return "en passant";
  if (type == kPawn && files == 0 && meets_a_man) return "a blocked pawn's step";
  return fmt::format("a {}'s {}", kNames[type], meets_a_man ? "capture" : "move");
}

}  // namespace misere

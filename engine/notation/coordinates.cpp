#include "engine/notation/coordinates.hpp"

#include "engine/messages/reading.hpp"
#include "engine/notation/move_advice.hpp"

namespace misere {

Square parse_square(std::string_view text) {
  if (text.size() != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8') {
    return kNoSquare;
  }
  return make_square(text[0] - 'a', text[1] - '1');
}

std::string move_text(Move move) {
  std::string text = square_name(move.from()) + square_name(move.to());
  if (move.promotion() != kNoPiece) text += piece_letter(move.promotion(), kBlack);
  return text;
}

std::string moves_text(std::span<const Move> moves) {
  std::vector<std::string> texts;
  for (const Move move : moves) texts.push_back(move_text(move));
  return join(texts);
}

Move spelt_move(std::string_view text) {
  if (text.size() != 4 && text.size() != 5) return {};
  const std::string lower = to_lower(text);
  const Square from = parse_square(lower.substr(0, 2));
  const Square to = parse_square(lower.substr(2, 2));
  const PieceType promotion = text.size() == 5 ? piece_type_of(lower[4]) : kNoPiece;
  if (from == kNoSquare || to == kNoSquare || (text.size() == 5 && promotion == kNoPiece))
    return {};
  return {from, to, promotion};
}

Result<Move> parse_move(const AnyPosition& position, std::string_view text) {
  const Move move = spelt_move(text);
  if (!move) return Error{say::kNotInCoordinates.with()};
  const MoveList legal = legal_moves(position);
  if (legal.contains(move)) return move;
  // Arriving wins a pawn war, so people leave the letter out.
  const Move arrival(move.from(), move.to(), kQueen);
  if (std::holds_alternative<PawnWarPosition>(position) && move.promotion() == kNoPiece &&
      legal.contains(arrival))
    return arrival;
  return why_illegal(position, move, move_text);
}

Status play_moves(GameRecord& game, Words moves, const MoveParser& parse) {
  for (std::size_t played = 0; played < moves.size(); ++played) {
    const Result<Move> move = parse(game.position(), moves[played]);
    if (!move) {
      for (std::size_t undone = 0; undone < played; ++undone) game.undo();
      return Error{say::kIllegalInList.with(quote(moves[played]), played + 1, move.error().phrase)};
    }
    game.play(*move);
  }
  return {};
}

}  // namespace misere

#include "engine/notation/move_advice.hpp"

#include <algorithm>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/messages/board.hpp"
#include "engine/messages/play.hpp"

namespace misere {

std::string list_moves(const MoveList& moves, const MoveWriter& write) {
  std::vector<std::string> texts;
  for (const Move move : moves) texts.push_back(write(move));
  std::sort(texts.begin(), texts.end());
  return join(texts);
}

std::optional<Phrase> general_obstacle(const AnyPosition& position, const MoveWriter& write) {
  const MoveList legal = legal_moves(position);
  if (legal.empty()) return say::kGameIsOver.with();
  if (std::holds_alternative<LosingPosition>(position) && is_capture(position, legal[0])) {
    return say::kCaptureIsCompulsory.with(list_moves(legal, write));
  }
  return {};
}

Error why_illegal(const AnyPosition& position, Move move, const MoveWriter& write) {
  const MoveList legal = legal_moves(position);
  const Color side = side_to_move(position);
  const char letter = letter_at(position, move.from());
  const std::string from = square_name(move.from());
  const std::string to = square_name(move.to());
  const bool has_animals = std::holds_alternative<RabbitPosition>(position);
  if (!legal.empty() && (letter == Setup::kEmpty || color_of_letter(letter) != side)) {
    if (has_animals)
      return {(side == kWhite ? say::kRabbitIsNotThere : say::kNoHoundThere).with(from)};
    return {say::kNoManThere.with(side_name(side), from)};
  }
  MoveList same_squares;
  for (const Move other : legal) {
    if (other.from() == move.from() && other.to() == move.to()) same_squares.push(other);
  }
  if (!same_squares.empty()) {
    if (same_squares[0].promotion() == kNoPiece) return {say::kNotAPromotion.with()};
    return {say::kChoosePromotion.with(list_moves(same_squares, write))};
  }
  if (const auto obstacle = general_obstacle(position, write)) return {*obstacle};
  Phrase reason = say::kCannotGoThere.with(from, to);
  if (has_animals)
    reason = side == kWhite ? say::kRabbitCannotGo.with(to) : say::kHoundCannotGo.with(from, to);
  return {reason, Error::Kind::kUnreachableSquare};
}

}  // namespace misere

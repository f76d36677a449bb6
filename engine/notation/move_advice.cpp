#include "engine/notation/move_advice.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <vector>

#include "engine/core/text.hpp"

namespace misere {

std::string list_moves(const MoveList& moves, const MoveWriter& write) {
  std::vector<std::string> texts;
  for (const Move move : moves) texts.push_back(write(move));
  std::sort(texts.begin(), texts.end());
  return join(texts);
}

std::string general_obstacle(const AnyPosition& position, const MoveWriter& write) {
  const MoveList legal = legal_moves(position);
  if (legal.empty()) return "the game is over";
  if (std::holds_alternative<LosingPosition>(position) && is_capture(position, legal[0])) {
    return "a capture is compulsory: " + list_moves(legal, write);
  }
  return {};
}

std::string why_illegal(const AnyPosition& position, Move move, const MoveWriter& write) {
  const MoveList legal = legal_moves(position);
  const Color side = side_to_move(position);
  const char letter = letter_at(position, move.from());
  if (!legal.empty() && (letter == Setup::kEmpty || color_of_letter(letter) != side)) {
    return fmt::format("{} is to move and has no man on {}", color_name(side),
                       square_name(move.from()));
  }
  MoveList same_squares;
  for (const Move other : legal) {
    if (other.from() == move.from() && other.to() == move.to()) same_squares.push(other);
  }
  if (!same_squares.empty()) {
    if (same_squares[0].promotion() == kNoPiece) return "it is not a promotion";
    return "the promotion must be one of: " + list_moves(same_squares, write);
  }
  if (std::string obstacle = general_obstacle(position, write); !obstacle.empty()) return obstacle;
  return fmt::format("the man on {} can't move to {}", square_name(move.from()),
                     square_name(move.to()));
}

}  // namespace misere

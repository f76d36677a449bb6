#include "engine/games/rabbit/position.hpp"

#include "engine/messages/reading.hpp"

namespace misere {
namespace {

constexpr char kRabbit = 'R';
constexpr char kHound = 'h';

}  // namespace

Result<RabbitPosition> RabbitPosition::from_setup(const Setup& setup, Rules /*rules*/) {
  RabbitPosition position;
  Bitboard rabbits = 0;
  for (const Square square : SquaresOf(~Bitboard{0})) {
    const char letter = setup.letters[square];
    if (letter == Setup::kEmpty) continue;
    if (letter != kRabbit && letter != kHound) {
      return Error{say::kNotAnAnimal.with(letter, square_name(square))};
    }
    (letter == kRabbit ? rabbits : position.hounds_) |= bit(square);
  }
  if (popcount(rabbits) != 1) {
    return Error{say::kRabbitCount.with(popcount(rabbits))};
  }
  if (popcount(position.hounds_) > kMostHounds) {
    return Error{say::kHoundCount.with(kMostHounds, popcount(position.hounds_))};
  }
  position.rabbit_ = first_square(rabbits);
  position.side_to_move_ = setup.side_to_move;
  return position;
}

char RabbitPosition::letter_at(Square square) const {
  if (square == rabbit_) return kRabbit;
  return contains(hounds_, square) ? kHound : Setup::kEmpty;
}

Setup RabbitPosition::to_setup() const {
  Setup setup{.side_to_move = side_to_move_};
  for (const Square square : SquaresOf(hounds_ | bit(rabbit_)))
    setup.letters[square] = letter_at(square);
  return setup;
}

}  // namespace misere

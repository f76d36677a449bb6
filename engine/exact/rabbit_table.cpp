#include "engine/exact/rabbit_table.hpp"

#include <array>

namespace misere {
namespace {

constexpr int kSquaresOfAColour = 32;

constexpr auto kBinomials = [] {
  std::array<std::array<std::size_t, RabbitPosition::kMostHounds + 1>, kSquaresOfAColour + 1>
      table{};
  for (std::size_t n = 0; n < table.size(); ++n) {
    table[n][0] = 1;
    for (std::size_t k = 1; n > 0 && k < table[n].size(); ++k)
      table[n][k] = table[n - 1][k - 1] + table[n - 1][k];
  }
  return table;
}();

// The number of a set of squares of one colour, among all such sets of its size.
std::size_t number_of(Bitboard squares) {
  std::size_t number = 0;
  std::size_t count = 0;
  for (const Square square : SquaresOf(squares)) number += kBinomials[square / 2][++count];
  return number;
}

// The side that can't move loses, so an odd number of plies left is a win for the side to move.
Score score_of_plies(int plies) { return plies % 2 != 0 ? win_in(plies) : loss_in(plies); }

}  // namespace

Score RabbitTable::score(const RabbitPosition& position) {
  if (position.rabbit_is_home())
    return score_of(position.final_outcome(), position.side_to_move(), 0);
  const Colours colours{contains(kDarkSquares, position.rabbit()),
                        popcount(position.hounds() & kDarkSquares),
                        popcount(position.hounds() & ~kDarkSquares)};
  if (colours != colours_) {
    const auto& sets = kBinomials[kSquaresOfAColour];
    plies_.assign(sets[colours.dark_hounds] * sets[colours.light_hounds] * kSquaresOfAColour * 2,
                  0);
    colours_ = colours;
  }
  return score_of_plies(plies_left(position));
}

std::size_t RabbitTable::index_of(const RabbitPosition& position) const {
  const std::size_t hounds = number_of(position.hounds() & kDarkSquares) *
                                 kBinomials[kSquaresOfAColour][colours_.light_hounds] +
                             number_of(position.hounds() & ~kDarkSquares);
  return (hounds * kSquaresOfAColour + position.rabbit() / 2U) * 2 + position.side_to_move();
}

int RabbitTable::plies_left(const RabbitPosition& position) {
  std::uint8_t& entry = plies_[index_of(position)];
  if (entry == 0) {
    MoveList moves;
    generate_moves(position, moves);
    Score best = loss_in(0);
    for (const Move move : moves)
      best = std::max(best, score_of_plies(1 + plies_left(position.after(move))));
    entry = static_cast<std::uint8_t>(plies_to_end(best) + 1);
    ++solved_;
  }
  return entry - 1;
}

}  // namespace misere

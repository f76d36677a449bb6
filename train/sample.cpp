#include "train/sample.hpp"

#include <cmath>

#include "engine/core/random.hpp"
#include "engine/rules/pawn_moves.hpp"
#include "engine/storage/bytes.hpp"

namespace misere::train {
namespace {

constexpr unsigned kBlackFlag = 8;

}  // namespace

Sample::Sample(const LosingPosition& position, Score score, Move best)
    : score_(static_cast<std::int16_t>(score)),
      is_suicide_(position.rules().variant == Variant::kSuicide) {
  const Color us = position.side_to_move();
  const Board board = position.board().seen_by(us);
  occupied_ = board.occupied();
  int index = 0;
  for (const Square square : SquaresOf(occupied_)) {
    const unsigned code =
        board.type_at(square) | (contains(board.men(kBlack), square) ? kBlackFlag : 0);
    men_[index / 2] |= static_cast<std::uint8_t>(code << (index % 2 * 4));
    ++index;
  }
  if (best) {
    best_ = {relative_square(us, best.from()), relative_square(us, best.to()), best.promotion()};
  }
  set_sequel(expected_result(score), GameResult::kUnknown);
}

Board Sample::board() const {
  Board board;
  int index = 0;
  for (const Square square : SquaresOf(occupied_)) {
    const unsigned code = man(index++);
    board.put(code >= kBlackFlag ? kBlack : kWhite, static_cast<PieceType>(code % kBlackFlag),
              square);
  }
  return board;
}

Key Sample::key() const {
  const Board own = board();
  return std::min(own.hash(), own.turned(Symmetry(Symmetry::kFlipFiles)).hash()) ^
         (is_suicide_ ? 1 : 0);
}

void Sample::set_sequel(double td_return, GameResult result) {
  td_return_ = static_cast<std::uint16_t>(std::lround(td_return * kCertain));
  result_ = result;
}

void Sample::write(std::string& bytes) const {
  put(bytes, occupied_);
  put_all(bytes, men_);
  put(bytes, score_);
  put(bytes, td_return_);
  put_move(bytes, best_);
  put(bytes, static_cast<std::uint8_t>(result_));
  put(bytes, is_suicide_);
}

bool Sample::read(ByteReader& bytes) {
  occupied_ = bytes.get<Bitboard>();
  bytes.get_all(men_);
  score_ = bytes.get<std::int16_t>();
  td_return_ = bytes.get<std::uint16_t>();
  best_ = get_move(bytes);
  result_ = static_cast<GameResult>(bytes.get<std::uint8_t>());
  is_suicide_ = bytes.get<std::uint8_t>() != 0;
  if (bytes.overrun() || men() > kMostMen || result_ > GameResult::kUnknown) return false;
  int index = 0;
  unsigned sides = 0;
  for (const Square square : SquaresOf(occupied_)) {
    const unsigned code = man(index++);
    const unsigned type = code % kBlackFlag;
    const unsigned least = contains(kLastRanks, square) ? kKnight : kPawn;
    if (type < least || type > kKing) return false;
    sides |= 1U << code / kBlackFlag;
  }
  return sides == 3;
}

}  // namespace misere::train

#pragma once

#include <algorithm>
#include <cassert>
#include <optional>

#include "engine/games/losing/movegen.hpp"

namespace misere {

// A position's worth for the side to move, with the 50-move count at zero.
struct TableValue {
  static constexpr int kWin = 2;
  static constexpr int kCursedWin = 1;  // drawn by the 50-move rule; its negative is a blessed loss
  static constexpr int kMostPlies = 255;

  int wdl = 0;
  // To the next capture or pawn move, or to the end of the game; 0 in a draw. A result that is
  // cursed only after that move counts 100 more, so every cursed result has over 100.
  int plies = 0;

  static TableValue of_finished(const LosingPosition& position) {
    return {position.final_outcome().sign_for(position.side_to_move()) * kWin, 0};
  }

  // The worth of the move that led here, for the side that made it.
  TableValue before_move(bool resets_clock) const {
    assert(std::abs(wdl) <= kWin && plies >= 0 && plies <= kMostPlies);
    if (wdl == 0) return {};
    if (resets_clock) return {-wdl, std::abs(wdl) == kWin ? 1 : kFiftyMovePlies + 1};
    return TableValue{-wdl, std::min(plies + 1, kMostPlies)}.with_clock(0);
  }

  // The worth when `clock` plies of the 50 moves are gone.
  TableValue with_clock(int clock) const {
    const bool is_cursed = std::abs(wdl) == kWin && plies > 0 && clock + plies > kFiftyMovePlies;
    return {is_cursed ? wdl / 2 : wdl, plies};
  }

  // The winner hurries and the loser stalls.
  bool is_better_than(const TableValue& other) const {
    if (wdl != other.wdl) return wdl > other.wdl;
    return wdl > 0 ? plies < other.plies : plies > other.plies;
  }

  bool operator==(const TableValue&) const = default;
};

// How much of a value a table is asked for. It keeps the plies of losses only.
enum class TableDetail { kResult, kPlies };

struct TableMove {
  Move move;
  TableValue value;
};

// The best move, or no move and the result if the game is over. `value_of(child)` may fail, and
// need not give the plies of a child whose 50-move count is zero.
template <class ValueOf>
std::optional<TableMove> best_by_successors(const LosingPosition& position, ValueOf value_of) {
  MoveList moves;
  generate_moves(position, moves);
  if (moves.empty()) return TableMove{{}, TableValue::of_finished(position)};
  std::optional<TableMove> best;
  for (const Move move : moves) {
    const LosingPosition child = position.after(move);
    const std::optional<TableValue> reply = value_of(child);
    if (!reply) return std::nullopt;
    const TableValue value = reply->before_move(child.halfmove_clock() == 0);
    if (!best || value.is_better_than(best->value)) best = {move, value};
  }
  return best;
}

// The results of the 64 positions of a row.
struct ResultRow {
  Bitboard won = 0;
  Bitboard lost = 0;
  Bitboard cursed = 0;

  int wdl(Square lane) const {
    const int size = contains(cursed, lane) ? TableValue::kCursedWin : TableValue::kWin;
    return (contains(won, lane) ? size : 0) - (contains(lost, lane) ? size : 0);
  }

  void set(Bitboard lanes, int wdl) {
    assert(((won | lost | cursed) & lanes) == 0);
    if (wdl > 0) won |= lanes;
    if (wdl < 0) lost |= lanes;
    if (std::abs(wdl) == TableValue::kCursedWin) cursed |= lanes;
  }

  ResultRow turned(Symmetry symmetry) const {
    return {symmetry(won), symmetry(lost), symmetry(cursed)};
  }
};

}  // namespace misere

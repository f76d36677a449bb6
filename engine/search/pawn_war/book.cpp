#include "engine/search/pawn_war/book.hpp"

#include <algorithm>
#include <vector>

#include "engine/games/pawn_war/pawn_board.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"

namespace misere {
namespace {

std::vector<Key> book_keys() {
  const auto start = std::get<PawnWarPosition>(new_game({Variant::kPawnWar}).position());
  std::vector<Key> keys;
  for (const std::string_view line : pawn_war_book_lines()) {
    PawnWarPosition position = start;
    for (const std::string_view word : split_words(line))
      position = position.after(spelt_move(word));
    keys.push_back(PawnBoard::of(position).key());
  }
  std::sort(keys.begin(), keys.end());
  return keys;
}

}  // namespace

std::span<const std::string_view> pawn_war_book_lines() {
  static const std::vector<std::string_view> lines = {
#include "engine/search/pawn_war/book.inc"
  };
  return lines;
}

bool is_lost_by_book(const PawnWarPosition& position) {
  static const std::vector<Key> keys = book_keys();
  return position.rules().en_passant && position.rules().stuck == Stuck::kLoses &&
         !position.is_won() &&
         std::binary_search(keys.begin(), keys.end(), PawnBoard::of(position).key());
}

}  // namespace misere

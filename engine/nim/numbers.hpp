#pragma once

#include <span>

#include "engine/nim/game.hpp"

// Lists of numbers, as people type and read them.
namespace misere::nim {

inline constexpr std::size_t kMostHeapsShown = 30;

// "3 5 7", "3,5,7", "3, 5, 7" and "3-5-7" are the same.
Result<std::vector<Count>> parse_numbers(std::string_view text, Language language);
// At least one heap, and at most `most`.
Result<Position> parse_heaps(std::string_view text, std::size_t most, Language language);
// A heap's number and an amount. The number may be left out if only one heap has over `dead_size`.
Result<Move> parse_heap_move(const Position& position, std::string_view text, Count dead_size,
                             const Game& game);

// Cut short with "..." after kMostHeapsShown.
std::string numbers_text(std::span<const Count> numbers, std::string_view separator);

// The sum, or `most` + 1 if it is larger than `most`.
Count capped_sum(std::span<const Count> numbers, Count most);

// The first `most` moves that have an amount of 1 up to `largest(heap)`, the smallest first.
std::vector<Move> moves_by_amount(const Position& position, std::size_t most,
                                  Count (*largest)(Count));

}  // namespace misere::nim

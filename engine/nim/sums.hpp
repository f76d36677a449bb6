#pragma once

#include <functional>
#include <span>

#include "engine/nim/game.hpp"

// What the games whose heaps or rows are independent of each other have in common.
namespace misere::nim {

std::vector<Part> parts_of(std::span<const Count> sizes,
                           const std::function<Count(Count)>& value_of);

// Explains a normal-play position by the values of its parts. `heading` has a place for their list.
std::string explain_values(std::span<const Count> parts,
                           const std::function<Count(Count)>& value_of, const Message& heading,
                           Language language);

// Fills in `wins` and `winning` by asking `mover_wins` about the position after each move.
void find_misere_wins(const Game& game, const Position& position, Analysis& analysis,
                      const std::function<bool(const Position&)>& mover_wins);

std::string explain_search(const Analysis& analysis, Language language);

}  // namespace misere::nim

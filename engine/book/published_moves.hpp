#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "engine/games/game_record.hpp"

namespace misere {

// A move of antichess that others have proven to win. We have no proof of it.
struct PublishedMove {
  LosingPosition position() const;

  std::string_view after;  // from the start position
  std::string_view move;
  std::string_view source;
};

std::span<const PublishedMove> published_moves();
// It follows transpositions, and gives nothing under other rules.
std::optional<PublishedMove> published_move(const GameRecord& game);
// The side that has such a move, or has played one and has had no choice since.
std::optional<Color> published_winner(GameRecord game);

}  // namespace misere

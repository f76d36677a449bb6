#pragma once

#include <span>

#include "engine/nim/game.hpp"

namespace misere::nim {

Count nim_sum(std::span<const Count> heaps);

// Nim itself: any number from one heap.
class HeapsGame : public Game {
 public:
  using Game::Game;

  Result<Position> parse(std::string_view text) const override;
  Result<Move> parse_move(const Position& position, std::string_view text) const override;
  double move_count(const Position& position) const override;
  std::vector<Move> moves(const Position& position, std::size_t most) const override;
  Position after(Position position, Move move) const override;
  Analysis analyse(const Position& position) override;
  Breakdown breakdown(const Position& position) override;
  std::string rules_text() const override;
  std::string how_to_move() const override;
  std::string move_text(const Position& position, Move move) const override;
  std::string explain(const Position& position, const Analysis& analysis) override;
};

}  // namespace misere::nim

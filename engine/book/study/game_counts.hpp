#pragma once

#include <optional>
#include <unordered_map>

#include "engine/pgn/game.hpp"

namespace misere {

// How often people have played each move, and how their games ended. It follows transpositions.
class GameCounts {
 public:
  // From the mover's side. A game without a result counts only among the games.
  struct Counts {
    std::uint32_t games = 0;
    std::uint32_t wins = 0;
    std::uint32_t draws = 0;
    std::uint32_t losses = 0;
  };

  // Counts the first plies of each game.
  explicit GameCounts(std::size_t plies = 30) : plies_(plies) {}
  // Counts the moves of one position, however late it comes.
  explicit GameCounts(const LosingPosition& position);

  // Its main line, if it is of losing chess. A move that a game repeats counts once.
  void add(const pgn::Game& game);

  bool empty() const { return counts_.empty(); }
  Counts of(const LosingPosition& position, Move move) const;

 private:
  std::size_t plies_;
  std::optional<Key> only_;
  std::unordered_map<Key, Counts> counts_;
};

}  // namespace misere

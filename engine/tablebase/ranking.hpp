#pragma once

#include <atomic>
#include <span>
#include <vector>

#include "engine/games/game_record.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {

struct RankedMove {
  Move move;
  TableValue value;
  // False if a third repetition further ahead than was looked may still turn it into a draw, or
  // for a draw, if a way around the repetitions may still win.
  bool is_sure = true;
};

// Those that would end the game by occurring once more. None in a game other than losing chess.
std::vector<LosingPosition> positions_seen_twice(const GameRecord& game);

// Every move with its worth in a game, the best first, or why the tables can't tell. No table knows
// the game's past, so this searches as far as a position that was `seen_twice` can lie ahead.
Result<std::vector<RankedMove>> rank_moves(const Tablebase& tables, const LosingPosition& position,
                                           int halfmove_clock,
                                           std::span<const LosingPosition> seen_twice = {});

// The same for a game's position, after making the tables that it lacks if they may be made.
Result<std::vector<RankedMove>> rank_moves_on_demand(const Tablebase& tables,
                                                     const GameRecord& game,
                                                     const std::atomic<bool>* stop = nullptr);
// The best moves of both sides to the end of the game, or as far as the tables go.
std::vector<Move> best_line_on_demand(const Tablebase& tables, GameRecord game,
                                      const std::atomic<bool>* stop = nullptr);

}  // namespace misere

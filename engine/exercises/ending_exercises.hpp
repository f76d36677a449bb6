#pragma once

#include <atomic>
#include <unordered_set>

#include "engine/core/random.hpp"
#include "engine/exercises/exercise.hpp"
#include "engine/tablebase/ranking.hpp"

namespace misere::exercises {

// Finds exercises of losing chess with certain men. The endgame tables decide every move.
class EndingExercises {
 public:
  struct Order {
    Rules rules;
    Material material;
    Aim aim;
    std::optional<int> level;  // without one, the hardest come first
    std::uint64_t seed;
  };

  // It gives up once `stop` is set.
  EndingExercises(std::shared_ptr<const Tablebase> tables, const Order& order,
                  const std::atomic<bool>* stop = nullptr)
      : tables_(std::move(tables)),
        order_(order),
        stop_(stop),
        level_(order.level.value_or(kLevels)),
        random_(order.seed) {}

  // Nothing if it was stopped, or if very many positions have given none.
  Result<std::optional<BoardExercise>> next();

 private:
  using Moves = std::vector<RankedMove>;

  void scatter(Board& board, bool pawns);
  Result<std::optional<BoardExercise>> examine(const LosingPosition& position);
  std::optional<BoardExercise> to_win(const GameRecord& game, const Moves& moves) const;
  std::optional<BoardExercise> to_hold(const GameRecord& game, const Moves& moves) const;

  std::shared_ptr<const Tablebase> tables_;
  Order order_;
  const std::atomic<bool>* stop_;
  int level_;
  Random random_;
  std::unordered_set<Key> used_;
};

}  // namespace misere::exercises

#pragma once

#include <atomic>
#include <unordered_set>

#include "engine/core/random.hpp"
#include "engine/exercises/exercise.hpp"
#include "engine/session/options.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {

// Finds exercises with certain men by the endgame tables, which decide every move.
class EndingExercises {
 public:
  // Without a level, the hardest come first.
  static Result<EndingExercises> create(const Settings& settings, std::string_view material,
                                        std::optional<int> level, std::uint64_t seed);

  // Nothing if it was stopped, or if very many positions have given none.
  Result<std::optional<exercises::BoardExercise>> next(const std::atomic<bool>& stop);

 private:
  EndingExercises(std::shared_ptr<const Tablebase> tables, Rules rules, Material material,
                  std::optional<int> level, std::uint64_t seed)
      : tables_(std::move(tables)),
        rules_(rules),
        material_(material),
        level_(level.value_or(exercises::kLevels)),
        may_lower_level_(!level),
        random_(seed) {}

  void scatter(Board& board, bool pawns);
  Result<std::optional<exercises::BoardExercise>> examine(const LosingPosition& position,
                                                          const std::atomic<bool>& stop);

  std::shared_ptr<const Tablebase> tables_;
  Rules rules_;
  Material material_;
  int level_;
  bool may_lower_level_;
  Random random_;
  std::unordered_set<Key> used_;
};

}  // namespace misere

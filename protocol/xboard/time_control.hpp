#pragma once

#include <optional>

#include "engine/core/text.hpp"
#include "engine/search/limits.hpp"

namespace misere {

// What `level`, `st`, `sd`, `nps` and `time` have said.
class TimeControl {
 public:
  // `name` is one of those five.
  Status set(std::string_view name, Words arguments);
  void new_game();
  // Keeps the clock for a caller that never sends `time`.
  void charge(Milliseconds used, int moves_made);

  // `moves_made` counts the moves of the side that is to move.
  Limits limits(int moves_made) const;

 private:
  struct Level {
    int moves = 0;
    Milliseconds base{0};
    Milliseconds increment{0};
  };

  Status set_level(Words arguments);

  std::optional<Level> level_;
  std::optional<Milliseconds> move_time_;
  std::optional<Milliseconds> remaining_;
  std::optional<int> depth_;
  std::int64_t nodes_per_second_ = 0;
};

}  // namespace misere

#pragma once

#include <optional>

#include "engine/rules/score.hpp"
#include "engine/search/limits.hpp"

namespace misere {

struct TimeBudget {
  // What an ordinary move deserves. The search stretches or cuts it as its doubt grows or fades.
  std::optional<Milliseconds> target;
  // The search stops here whatever it is doing.
  std::optional<Milliseconds> deadline;
};

// `overhead` is the time that each move loses between the engine and the clock.
TimeBudget plan_time(const Limits& limits, Milliseconds overhead);

// Decides after each iteration whether another is worth its time. A best move that is stable and
// has taken most of the nodes gets less than the target, and a falling score more.
class TimeManager {
 public:
  struct Iteration {
    Move best;
    Score score;
    int depth;
    bool is_only_move;
    double share_of_nodes;   // that went into the best move
    double share_of_target;  // that has passed
  };

  bool should_stop(const Iteration& iteration);

 private:
  Move best_{};
  Score score_ = kDraw;
  int same_move_ = 0;    // iterations in a row
  int same_result_ = 0;  // iterations in a row with one forced result
};

}  // namespace misere

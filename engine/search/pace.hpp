#pragma once

#include "engine/search/deepening.hpp"

namespace misere {

// Judges after each iteration whether another is worth its time on the clock.
class Pace {
 public:
  bool is_enough(const Deepening& deepening, std::uint64_t nodes, double share_of_target);

 private:
  Move best_{};
  Score score_ = kDraw;
  int same_move_ = 0;    // iterations in a row
  int same_result_ = 0;  // iterations in a row with one forced result
};

}  // namespace misere

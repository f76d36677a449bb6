#pragma once

#include <optional>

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

}  // namespace misere

#pragma once

#include <cstdint>
#include <vector>

#include "engine/games/rabbit/position.hpp"
#include "engine/rules/score.hpp"

namespace misere {

// The exact result and length of rabbit games, with the winner hurrying and the loser stalling.
// The first question solves everything that can follow from it.
class RabbitTable {
 public:
  // A forced result, counted from this position.
  Score score(const RabbitPosition& position);
  // How many positions have been solved so far.
  std::uint64_t size() const { return solved_; }

 private:
  // Nobody ever changes the colour of their square, so a table serves one mix of colours.
  struct Colours {
    bool rabbit_on_dark = false;
    int dark_hounds = -1;
    int light_hounds = -1;

    bool operator==(const Colours&) const = default;
  };

  std::size_t index_of(const RabbitPosition& position) const;
  int plies_left(const RabbitPosition& position);

  Colours colours_;
  std::vector<std::uint8_t> plies_;  // plus one; 0 is unsolved
  std::uint64_t solved_ = 0;
};

}  // namespace misere

#pragma once

#include <cstdint>
#include <vector>

#include "engine/nim/game.hpp"

namespace misere::nim {

// The Sprague-Grundy values of the heaps of Grundy's game, worked out as far as they are asked for.
class GrundyValues {
 public:
  // Up to here every value fits a byte.
  static constexpr Count kLargestHeap = 1 << 21;

  void extend_to(Count heap);
  Count operator[](Count heap) const { return values_[heap]; }

 private:
  std::uint8_t next_value() const;

  std::vector<std::uint8_t> values_ = {0};
  std::vector<std::uint32_t> rare_heaps_;
};

}  // namespace misere::nim

#pragma once

#include <optional>

#include "engine/core/random.hpp"
#include "engine/search/quick_search.hpp"

namespace misere::train {

// What the tables or a search say of a position.
struct Label {
  Move move;
  Score score;
  std::optional<int> table_wdl{};

  bool is_exact() const { return table_wdl || is_certain(score); }
};

// There must be a move.
Label label_of(QuickSearch& search, const LosingPosition& position,
               std::span<const Key> recent_keys, Random& random);

}  // namespace misere::train

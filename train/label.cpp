#include "train/label.hpp"

#include "engine/tablebase/tablebase.hpp"
#include "train/playout.hpp"

namespace misere::train {
namespace {

// A search without tables is led to a win by its getting nearer, and may never finish a long one.
Score score_of(TableValue value) {
  const Score size = std::abs(value.wdl) == TableValue::kWin ? 200 + 8000 / (8 + value.plies) : 50;
  if (value.wdl == 0) return kDraw;
  return value.wdl > 0 ? size : -size;
}

Move drawing_move(const Tablebase& tables, const LosingPosition& position, Random& random) {
  const MoveList moves = legal_moves(position);
  MoveList drawing;
  for (const Move move : moves) {
    if (tables.wdl(position.after(move)) == 0) drawing.push(move);
  }
  return random_move(drawing.empty() ? moves : drawing, random);
}

}  // namespace

Label label_of(QuickSearch& search, const LosingPosition& position,
               std::span<const Key> recent_keys, Random& random) {
  const Tablebase* tables = search.nets_and_tables().tablebase.get();
  const std::optional<int> wdl = tables != nullptr ? tables->wdl(position) : std::nullopt;
  if (wdl == 0) return {drawing_move(*tables, position, random), kDraw, wdl};
  if (const auto best = wdl ? tables->best_move(position) : Error{}) {
    return {best->move, score_of(best->value), wdl};
  }
  const SearchResult found = search.search(position, recent_keys);
  return {found.best, found.score};
}

}  // namespace misere::train

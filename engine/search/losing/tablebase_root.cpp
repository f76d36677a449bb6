#include "engine/search/losing/tablebase_root.hpp"

#include <algorithm>

namespace misere {
namespace {

Score score_of(TableValue value) {
  if (value.wdl == 0) return kDraw;
  const bool is_spoilt = std::abs(value.wdl) == TableValue::kSpoiltWin;
  const Score size = is_spoilt ? 40 - value.plies / 8 : tablebase_win_in(value.plies);
  return value.wdl > 0 ? size : -size;
}

}  // namespace

std::optional<TablebaseRoot> TablebaseRoot::of(const Tablebase& tables,
                                               const LosingPosition& root) {
  if (popcount(root.board().occupied()) > tables.most_men() || !Tablebase::suits(root)) {
    return std::nullopt;
  }
  TablebaseRoot known(tables, root);
  MoveList moves;
  generate_moves(root, moves);
  for (const Move move : moves) {
    const Result<TableValue> value = tables.value_of_move(root, move);
    if (!value) return std::nullopt;
    // Past the limit the game goes on only because nobody has claimed the draw.
    const int clock = root.halfmove_clock() < kFiftyMovePlies ? root.halfmove_clock() : 0;
    known.moves_.push_back({move, score_of(value->with_clock(clock)), std::nullopt});
    known.best_score_ = std::max(known.best_score_, known.moves_.back().score);
  }
  return known;
}

std::size_t TablebaseRoot::place_of(Move move) const {
  return std::find_if(moves_.begin(), moves_.end(),
                      [move](const Known& known) { return known.move == move; }) -
         moves_.begin();
}

Score TablebaseRoot::score(Move move) const { return moves_[place_of(move)].score; }

std::span<const Move> TablebaseRoot::replies(Move move) {
  constexpr std::size_t kLongestLine = 5;
  std::optional<std::vector<Move>>& line = moves_[place_of(move)].replies;
  if (line) return *line;
  line.emplace();
  for (LosingPosition position = root_.after(move); line->size() < kLongestLine;) {
    const Result<TableMove> best = tablebase_->best_move(position);
    if (!best || !best->move) break;
    line->push_back(best->move);
    position = position.after(best->move);
  }
  return *line;
}

}  // namespace misere

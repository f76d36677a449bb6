#include "engine/search/losing/tablebase_root.hpp"

#include <algorithm>

namespace misere {
namespace {

Score score_of(const RankedMove& move) {
  const TableValue value = move.value;
  if (value.wdl == 0) return kDraw;
  const bool is_cursed = std::abs(value.wdl) == TableValue::kCursedWin;
  const Score win = move.is_sure ? tablebase_win_in(value.plies) : kLikelyWin - value.plies;
  const Score size = is_cursed ? TablebaseRoot::kLargestCursedScore - value.plies / 8 : win;
  return value.wdl > 0 ? size : -size;
}

}  // namespace

std::optional<TablebaseRoot> TablebaseRoot::of(const Tablebase& tables, const LosingPosition& root,
                                               std::span<const LosingPosition> seen_twice) {
  if (popcount(root.board().occupied()) > tables.most_men() || !Tablebase::suits(root)) {
    return std::nullopt;
  }
  // Past the limit the game goes on only because nobody has claimed the draw.
  const int clock = root.halfmove_clock() < kFiftyMovePlies ? root.halfmove_clock() : 0;
  const Result<std::vector<RankedMove>> moves = rank_moves(tables, root, clock, seen_twice);
  if (!moves || moves->empty()) return std::nullopt;
  TablebaseRoot known(tables, root, seen_twice);
  for (const RankedMove& move : *moves)
    known.moves_.push_back({move.move, score_of(move), std::nullopt});
  return known;
}

std::size_t TablebaseRoot::place_of(Move move) const {
  return std::find_if(moves_.begin(), moves_.end(),
                      [move](const Known& known) { return known.move == move; }) -
         moves_.begin();
}

Score TablebaseRoot::score(Move move) const { return moves_[place_of(move)].score; }

std::optional<Score> TablebaseRoot::refined(Move move, bool starts_a_pass, Score alpha,
                                            const Search& search) {
  constexpr Score kLargestDrawnScore = 4;
  const Score entry = score(move);
  if (entry == kDraw && alpha < kLargestDrawnScore) {
    const Score estimate = search(move, -kInfinite, kInfinite);
    return std::clamp(estimate / 64, -kLargestDrawnScore, kLargestDrawnScore);
  }
  if (is_certain_win(entry)) {
    const Score floor = std::max(alpha, kProvenWin);
    if (const Score found = search(move, floor, kInfinite); found > floor) return found;
  }
  const auto sees_the_end = [&](const Known& known) {
    return is_loss(search(known.move, -kProvenWin - 1, -kProvenWin));
  };
  if (starts_a_pass) {
    sees_every_end_ = is_certain_loss(moves_.front().score) &&
                      std::all_of(moves_.begin(), moves_.end(), sees_the_end);
  }
  if (sees_every_end_ && alpha < -kProvenWin) {
    if (const Score found = search(move, alpha, -kProvenWin); is_loss(found)) return found;
  }
  return std::nullopt;
}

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
    // The tables' own line may not be the game's.
    const auto is_here = [&](const LosingPosition& seen) { return seen.key() == position.key(); };
    if (std::any_of(seen_twice_.begin(), seen_twice_.end(), is_here)) {
      line->clear();
      break;
    }
  }
  return *line;
}

}  // namespace misere

#include "engine/tablebase/ranking.hpp"

#include <algorithm>
#include <array>
#include <unordered_map>

#include "engine/tablebase/made_tables.hpp"

namespace misere {
namespace {

// A sure win comes before a quicker one that isn't.
bool ranks_above(const RankedMove& left, const RankedMove& right) {
  if (left.value.wdl == right.value.wdl && left.is_sure != right.is_sure)
    return left.is_sure == (left.value.wdl >= 0);
  return left.value.is_better_than(right.value);
}

Result<std::vector<RankedMove>> moves_by_the_tables(const Tablebase& tables,
                                                    const LosingPosition& position) {
  std::vector<RankedMove> ranked;
  MoveList moves;
  generate_moves(position, moves);
  for (const Move move : moves) {
    const Result<TableValue> value = tables.value_of_move(position, move);
    if (!value) return value.error();
    ranked.push_back({move, *value});
  }
  std::stable_sort(ranked.begin(), ranked.end(), ranks_above);
  return ranked;
}

// The winner gets nearer to the next capture or pawn move with every ply. So once it is as near as
// any position that was seen twice, none of those can come up, and the tables are right again.
class RepetitionSearch {
 public:
  RepetitionSearch(const Tablebase& tables, std::span<const LosingPosition> seen_twice)
      : tables_(tables) {
    for (const LosingPosition& position : seen_twice) {
      known_[position.key()] = {};
      const Result<TableMove> best = tables.best_move(position);
      if (!best || best->value.wdl == 0) continue;
      const Color mover = position.side_to_move();
      int& nearest = nearest_[best->value.wdl > 0 ? mover : ~mover];
      nearest = std::min(nearest, best->value.plies);
    }
  }

  // Corrects what the tables say of a move.
  RankedMove worth_of(const LosingPosition& position, const RankedMove& move, int ply) {
    constexpr int kPliesAlwaysSearched = 1;
    const LosingPosition child = position.after(move.move);
    if (child.halfmove_clock() == 0 || move.value.wdl == 0) return move;
    if (!known_.contains(child.key())) {
      const Color winner = move.value.wdl > 0 ? position.side_to_move() : child.side_to_move();
      if (move.value.plies - 1 <= nearest_[winner]) return move;
      if (ply >= kPliesAlwaysSearched && positions_left_ <= 0)
        return {move.move, move.value, false};
      --positions_left_;
      known_[child.key()].is_sure = false;  // a line that comes back here gains nothing
      const RankedMove best = best_of(child, ply + 1);
      known_[child.key()] = best;
    }
    const RankedMove& reply = known_[child.key()];
    return {move.move, reply.value.before_move(false), reply.is_sure};
  }

 private:
  // A repetition only ever draws, so it makes no win better and no loss worse.
  RankedMove best_of(const LosingPosition& position, int ply) {
    const Result<std::vector<RankedMove>> moves = moves_by_the_tables(tables_, position);
    if (!moves) return {{}, {}, false};
    std::optional<RankedMove> best;
    bool are_all_sure = true;
    for (const RankedMove& move : *moves) {
      if (best && best->is_sure && best->value.wdl >= 0 && !move.value.is_better_than(best->value))
        break;
      const RankedMove worth = worth_of(position, move, ply);
      are_all_sure = are_all_sure && worth.is_sure;
      if (!best || ranks_above(worth, *best)) best = worth;
    }
    assert(best);
    // One sure move settles a win, and a draw of the side that the tables have lost.
    if (best->value.wdl <= 0 && moves->front().value.wdl > 0) best->is_sure = are_all_sure;
    return *best;
  }

  const Tablebase& tables_;
  std::array<int, 2> nearest_ = {TableValue::kMostPlies, TableValue::kMostPlies};  // by winner
  std::unordered_map<Key, RankedMove> known_;
  int positions_left_ = 150;  // a few milliseconds' worth
};

}  // namespace

std::vector<LosingPosition> positions_seen_twice(const GameRecord& game) {
  std::vector<Key> keys = game.keys_seen_twice();
  if (keys.empty() || !std::holds_alternative<LosingPosition>(game.position())) return {};
  std::vector<LosingPosition> positions;
  for (GameRecord earlier = game; !keys.empty(); earlier.undo()) {
    const auto& position = earlier.losing();
    if (std::erase(keys, position.key()) > 0) positions.push_back(position);
  }
  return positions;
}

Result<std::vector<RankedMove>> rank_moves(const Tablebase& tables, const LosingPosition& position,
                                           int halfmove_clock,
                                           std::span<const LosingPosition> seen_twice) {
  Result<std::vector<RankedMove>> moves = moves_by_the_tables(tables, position);
  if (!moves) return moves;
  RepetitionSearch search(tables, seen_twice);
  for (RankedMove& move : *moves) {
    if (!seen_twice.empty()) move = search.worth_of(position, move, 0);
    move.value = move.value.with_clock(halfmove_clock);
  }
  std::stable_sort(moves->begin(), moves->end(), ranks_above);
  return moves;
}

Result<std::vector<RankedMove>> rank_moves_on_demand(const Tablebase& tables,
                                                     const GameRecord& game,
                                                     const std::atomic<bool>* stop) {
  const auto& position = game.losing();
  const auto may_go_on = [stop] { return stop == nullptr || !*stop; };
  if (tables.may_make(position) &&
      tables.made()->make(position, may_go_on) == MadeTables::Outcome::kTooLarge) {
    return Error{"TablebaseCache is too small to make " +
                 Material::of(position.board()).of_table().name()};
  }
  if (const Result<TableMove> best = tables.best_move(position); !best) return best.error();
  return rank_moves(tables, position, position.halfmove_clock(), positions_seen_twice(game));
}

std::vector<Move> best_line_on_demand(const Tablebase& tables, GameRecord game,
                                      const std::atomic<bool>* stop) {
  std::vector<Move> line;
  while (!game.outcome()) {
    const Result<std::vector<RankedMove>> moves = rank_moves_on_demand(tables, game, stop);
    if (!moves) break;
    line.push_back(moves->front().move);
    game.play(line.back());
  }
  return line;
}

}  // namespace misere

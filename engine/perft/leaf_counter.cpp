#include "engine/perft/leaf_counter.hpp"

#include "engine/games/losing/move_count.hpp"
#include "engine/games/pawn_war/movegen.hpp"

namespace misere {
inline namespace MISERE_PATH {
namespace {

// A game may count its last two plies without listing them.
template <class Position>
concept CountsBySets = requires(const Position& position) {
  counts_by_sets(position);
};

template <Color Us, Game Position>
[[gnu::flatten, gnu::noinline]] std::uint64_t count_three_plies(const Position& position,
                                                                const MoveList& moves) {
  std::uint64_t leaves = 0;
  for (const Move move : moves) {
    const Position child = position.template bare_after<Us>(move);
    MoveList rest;
    int count = count_replies<~Us>(child, rest);
    for (const Move reply : rest) count += count_moves<Us>(child.template bare_after<~Us>(reply));
    leaves += static_cast<std::uint64_t>(count);
  }
  return leaves;
}

template <Game Position>
class LeafCounter {
 public:
  LeafCounter(const PerftTable& table, const std::atomic<bool>& stop)
      : table_(table), stop_(stop) {}

  std::uint64_t count(const Position& position, int depth) const {
    if (depth == 0) return 1;
    if (depth < 3 || !table_.enabled()) return expand(position, depth);
    const Key key = PerftTable::key_of(position.key(), depth);
    if (const auto known = table_.find(key)) return *known;
    const std::uint64_t leaves = expand(position, depth);
    table_.store(key, leaves);
    return leaves;
  }

 private:
  std::uint64_t expand(const Position& position, int depth) const {
    MoveList moves;
    generate_moves(position, moves);
    if (depth == 1) return static_cast<std::uint64_t>(moves.size());
    if constexpr (CountsBySets<Position>) {
      if (depth == 3 && counts_by_sets(position)) {
        return position.side_to_move() == kWhite ? count_three_plies<kWhite>(position, moves)
                                                 : count_three_plies<kBlack>(position, moves);
      }
    }
    std::uint64_t leaves = 0;
    for (const Move move : moves) {
      if (stop_.load(std::memory_order_relaxed)) break;
      leaves = add_leaves(leaves, count(position.after(move), depth - 1));
    }
    return leaves;
  }

  const PerftTable& table_;
  const std::atomic<bool>& stop_;
};

}  // namespace
}  // namespace MISERE_PATH

template <CpuPath Path>
std::uint64_t count_leaves(const AnyPosition& position, int depth, const PerftTable& table,
                           const std::atomic<bool>& stop) {
  return std::visit(
      [&]<class Position>(const Position& game) {
        return LeafCounter<Position>(table, stop).count(game, depth);
      },
      position);
}

template std::uint64_t count_leaves<kThisPath>(const AnyPosition&, int, const PerftTable&,
                                               const std::atomic<bool>&);

}  // namespace misere

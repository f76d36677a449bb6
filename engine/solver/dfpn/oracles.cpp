#include "engine/solver/dfpn/oracles.hpp"

#include <algorithm>

#include "engine/tablebase/ranking.hpp"

namespace misere::solver {
namespace {

// A guess, which makes a proof prefer a short win of its own.
constexpr float kSizeOfAnOracleProof = 100;

int fewest_men_to_ask(const ProofBook* proofs) {
  // Deep in a search the opening book would cost more probes than it saves nodes.
  constexpr int kFewestMenOfAnOpening = 26;
  if (proofs == nullptr) return INT32_MAX;
  if (proofs->has_positions()) return 0;
  return proofs->has_opening_book() ? kFewestMenOfAnOpening : INT32_MAX;
}

}  // namespace

Oracles::Oracles(const GameRecord& game, const Tablebase* tablebase, const ProofBook* proofs)
    : seen_twice_(game.keys_seen_twice()),
      positions_seen_twice_(positions_seen_twice(game)),
      root_(game.losing()),
      tablebase_(tablebase),
      proofs_(proofs),
      demand_(tablebase != nullptr && tablebase->made() != nullptr
                  ? std::make_unique<TableDemand>(*tablebase)
                  : nullptr),
      tablebase_men_(tablebase != nullptr ? tablebase->most_men() : 0),
      has_four_men_on_disk_(tablebase != nullptr && tablebase->most_men_on_disk() >= 4),
      fewest_men_to_ask_(seen_twice_.empty() ? fewest_men_to_ask(proofs) : 0) {}

bool Oracles::is_free_of_history(const Goal& goal) const {
  const Board& board = goal.position.board();
  return seen_twice_.empty() || board.men(kPawn) != root_.board().men(kPawn) ||
         popcount(board.occupied()) != popcount(root_.board().occupied());
}

bool Oracles::is_seen_twice(const LosingPosition& position) const {
  // The root is its own last occurrence.
  return position.halfmove_clock() > root_.halfmove_clock() &&
         std::count(seen_twice_.begin(), seen_twice_.end(), position.key()) > 0;
}

std::optional<NodeValue> Oracles::value_of(const std::optional<ProofBook::Entry>& entry,
                                           const Goal& goal) {
  if (!entry) return std::nullopt;
  if (entry->winner != goal.attacker) return NodeValue::disproven(kFiftyMovePlies, entry->move);
  if (entry->plies_to_reset > goal.plies_left) return std::nullopt;
  return NodeValue::proven(entry->plies_to_reset, kSizeOfAnOracleProof, entry->move);
}

std::optional<NodeValue> Oracles::look_up(const Goal& goal) const {
  const LosingPosition& position = goal.position;
  if (repeats_the_game(goal)) return NodeValue::disproven();
  if (!is_free_of_history(goal)) return std::nullopt;
  if (proofs_ != nullptr) {
    if (const std::optional<NodeValue> known = value_of(proofs_->find(position), goal))
      return known;
  }
  if (tablebase_ == nullptr || position.halfmove_clock() != 0) return std::nullopt;
  const std::optional<int> wdl = tablebase_->wdl(position);
  if (!wdl) return std::nullopt;
  const bool is_won = (goal.is_attackers_turn() ? *wdl : -*wdl) == TableValue::kWin;
  return is_won ? NodeValue::proven(kFiftyMovePlies, kSizeOfAnOracleProof) : NodeValue::disproven();
}

std::optional<NodeValue> Oracles::table_value(const Goal& goal) const {
  if (popcount(goal.position.board().occupied()) > tablebase_men_) return std::nullopt;
  const Result<TableMove> best = tablebase_->best_move(goal.position);
  if (!best) return std::nullopt;
  const int clock = kFiftyMovePlies - goal.plies_left;
  const auto is_won = [&goal](TableValue value) {
    return (goal.is_attackers_turn() ? value.wdl : -value.wdl) == TableValue::kWin;
  };
  RankedMove found{best->move, best->value.with_clock(clock)};
  // The game's past can only spoil a win.
  if (best->move && is_won(found.value) && !is_free_of_history(goal)) {
    const auto moves = rank_moves(*tablebase_, goal.position, clock, positions_seen_twice_);
    if (!moves) return std::nullopt;
    const auto is_told = [](const RankedMove& move) { return move.is_sure; };
    found = moves->front();
    const bool rests_on_all = goal.is_attackers_turn() != is_won(found.value);
    if (rests_on_all ? !std::all_of(moves->begin(), moves->end(), is_told) : !found.is_sure)
      return std::nullopt;
    // A detour that is too long for the 50 moves may not be the shortest.
    if (std::abs(found.value.wdl) == TableValue::kCursedWin) return std::nullopt;
  }
  if (is_won(found.value))
    return NodeValue::proven(found.value.plies, kSizeOfAnOracleProof, found.move);
  return NodeValue::disproven(goal.plies_left, found.move);
}

std::optional<NodeValue> Oracles::look_up_on_demand(const Goal& goal,
                                                    const Deadline& deadline) const {
  if (!Tablebase::suits(goal.position) || !is_free_of_history(goal)) return std::nullopt;
  if (const std::optional<NodeValue> known = table_value(goal)) return known;
  return demand_->note_expansion(goal.position, deadline) ? table_value(goal) : std::nullopt;
}

std::optional<NodeValue> Oracles::find_with_move(const Goal& goal) const {
  if (const std::optional<NodeValue> known = table_value(goal)) return known;
  if (proofs_ == nullptr || !is_free_of_history(goal)) return std::nullopt;
  return value_of(proofs_->find_with_move(goal.position), goal);
}

}  // namespace misere::solver

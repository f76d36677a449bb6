#include "engine/solver/distributed/saved_search.hpp"

#include <algorithm>

namespace misere::solver {

void play_forced_captures(GameRecord& game) {
  while (!game.outcome()) {
    const MoveList moves = legal_moves(game.losing());
    if (moves.size() > 1 || !game.losing().is_capture(moves[0])) return;
    game.play(moves[0]);
  }
}

Result<SavedSearch> SavedSearch::open(Checkpoint saved, const NetsAndTables& nets_and_tables,
                                      std::shared_ptr<const PartFolder> parts) {
  constexpr std::uint64_t kMegabytes = 128;
  auto pool = DfpnPool::create(saved.game, nets_and_tables, kMegabytes, 1);
  if (!pool) return pool.error();
  if (const Status restored = saved.restore(**pool); !restored) return restored.error();
  return SavedSearch(std::move(saved), *std::move(pool), std::move(parts));
}

SavedSearch::SavedSearch(Checkpoint saved, std::unique_ptr<DfpnPool> pool,
                         std::shared_ptr<const PartFolder> parts)
    : saved_(std::move(saved)), pool_(std::move(pool)), parts_(std::move(parts)) {
  for (const Claim& claim : saved_.claims) claims_.add(claim);
  const auto [white, black] = goals_of(saved_.game.losing());
  const NodeValue of_white = pool_->assess(white);
  const NodeValue of_black = pool_->assess(black);
  // The search has given most of its work to the side that it believes in.
  const auto rank_of = [](const NodeValue& value) {
    return std::tuple(value.is_proven(), !value.is_disproven(), value.work, value.odds());
  };
  attacker_ = rank_of(of_black) > rank_of(of_white) ? kBlack : kWhite;
  nodes_of_an_expansion_ = static_cast<double>(saved_.effort.nodes) /
                           std::max(double{of_white.work} + of_black.work, 1.0);
}

// Only the top of a proof is saved, but all that follows from a proven position is won too.
std::optional<Color> SavedSearch::winner_by_the_way(GameRecord game) const {
  std::array<bool, 2> has_kept_to_it = {true, true};
  while (!game.moves().empty()) {
    const Move played = game.moves().back();
    game.undo();
    for (const Goal& goal : goals_of(game.losing())) {
      const NodeValue value =
          pool_->table().find(goal.key(), goal.plies_left).value_or(NodeValue());
      bool& has_kept = has_kept_to_it[goal.attacker];
      if (goal.is_attackers_turn() && legal_moves(goal.position).size() > 1)
        has_kept = has_kept && value.is_proven() && value.move == played;
      if (has_kept && value.is_proven()) return goal.attacker;
    }
  }
  return std::nullopt;
}

bool SavedSearch::knows(const GameRecord& game) const {
  if (game.rules() != saved_.game.rules()) return false;
  return position(game).nodes > 0 || winner_by_the_way(game) || (parts_ && parts_->follow(game));
}

SearchedPosition SavedSearch::position(const GameRecord& game) const {
  const Color mover = game.side_to_move();
  GameRecord end = game;
  play_forced_captures(end);
  SearchedPosition known;
  std::optional<Color> winner;
  for (const Goal& goal : goals_of(end.losing())) {
    const std::optional<Outcome> outcome = end.outcome();
    NodeValue value = outcome ? NodeValue::disproven() : pool_->assess(goal);
    if (outcome && outcome->winner == goal.attacker) value = NodeValue::proven(0, 0);
    known.nodes += static_cast<std::uint64_t>(std::min(value.work * nodes_of_an_expansion_, 1e18));
    if (goal.attacker == attacker_) known.attack = value;
    if (value.is_proven()) std::tie(winner, known.size) = std::pair(goal.attacker, value.size);
    if (value.is_disproven())
      (goal.attacker == mover ? known.range.most : known.range.least) = Verdict::kDrawn;
  }
  auto followed = parts_ ? parts_->follow(game) : std::nullopt;
  if (parts_ && !followed) followed = parts_->follow(end);
  if (followed) std::tie(winner, known.size) = std::pair(followed->winner, followed->size);
  if (!winner && !end.outcome()) winner = winner_by_the_way(end);
  if (winner) {
    const Verdict verdict = winner == mover ? Verdict::kWon : Verdict::kLost;
    known.range = {verdict, verdict};
  }
  return known;
}

std::vector<Move> SavedSearch::line_of(GameRecord game, Move move) const {
  constexpr std::size_t kLongestLine = 20;
  const std::size_t start = game.moves().size();
  for (Move next = move; next && game.moves().size() < start + kLongestLine;) {
    game.play(next);
    play_forced_captures(game);
    if (game.outcome()) break;
    const Goal goal = Goal::of(game.losing(), attacker_);
    const auto followed = parts_ ? parts_->follow(game) : std::nullopt;
    next = followed && !followed->line.empty() ? followed->line.front() : pool_->assess(goal).move;
    if (next) continue;
    float most_work = 0;
    for (const KnownChild& child : known_children(pool_->table(), goal)) {
      if (child.value.work > most_work)
        std::tie(next, most_work) = std::pair(child.move, child.value.work);
    }
  }
  return {game.moves().begin() + static_cast<std::ptrdiff_t>(start), game.moves().end()};
}

Result<Checkpoint> SavedSearch::branch(const GameRecord& game) const {
  Checkpoint below(game);
  below.effort.nodes = position(game).nodes;
  if (below.effort.nodes > 0) {
    below.effort.expansions = static_cast<std::uint64_t>(static_cast<double>(below.effort.nodes) /
                                                         nodes_of_an_expansion_);
  }
  below.steering = saved_.steering;
  below.take_top(pool_->table());
  Claims own;
  const Status visited = below.visit_top([&](const SavedNode& node) {
    if (const Claim* claim = claims_.find(node.goal.position)) own.add(*claim);
  });
  if (!visited) return visited.error();
  below.claims = own.all();
  return below;
}

void SearchedMove::add_to(BookMove& known) const {
  if (size > 0 && known.size == 0) known.size = size;
  if (!verdict() || known.proven) return;
  known.proven = verdict();
  known.score = static_cast<int>(*verdict()) * kProvenWin;
  known.published_by = {};
}

std::vector<SearchedMove> SavedSearch::moves(const GameRecord& game) const {
  std::vector<SearchedMove> moves;
  if (game.outcome()) return moves;
  GameRecord next = game;
  for (const Move move : legal_moves(game.losing())) {
    next.play(move);
    const Steer* steer = pool_->steering().find(game.losing(), move);
    moves.push_back({position(next), move,
                     steer != nullptr ? std::optional(steer->is_preferred) : std::nullopt});
    moves.back().range = -moves.back().range;
    next.undo();
  }
  const auto rank_of = [](const SearchedMove& move) {
    return std::tuple(move.range.most, move.range.least, move.nodes, move.size);
  };
  std::stable_sort(moves.begin(), moves.end(), [&](const auto& left, const auto& right) {
    return rank_of(left) > rank_of(right);
  });
  return moves;
}

}  // namespace misere::solver

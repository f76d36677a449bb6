#include "train/cost_labeller.hpp"

#include <cmath>
#include <unordered_map>

#include "engine/nnue/cost.hpp"
#include "engine/notation/fen.hpp"

namespace misere::train {
namespace {

using solver::Goal;
using solver::NodeValue;

constexpr float kHopelessLogCost = 14;

Rules rules_of(bool is_suicide) { return {is_suicide ? Variant::kSuicide : Variant::kAntichess}; }

Goal goal_of(const Sample& sample, Color attacker) {
  return Goal::of(LosingPosition::of(sample.board(), kWhite, rules_of(sample.is_suicide())),
                  attacker);
}

bool is_quiet(const Goal& goal) { return !LosingMoveGenerator(goal.position).must_capture(); }

// The estimated costs of the open leaves of the cheapest proof in a search's tree, added up. The
// proof numbers can't tell which that is, since they flatter a choice of captures.
class OpenCost {
 public:
  explicit OpenCost(solver::DfpnPool& pool) : pool_(pool) {}

  float of(const Goal& goal, const NodeValue& value) {
    if (!value.is_open()) return value.is_proven() ? 0 : kNoWin;
    const float own = is_quiet(goal) ? std::exp(pool_.log_cost(goal)) : kNoWin;
    if (value.work == 0) {
      int steps = kStepsOfCaptures;
      return is_quiet(goal) ? own : of_captures(goal, steps);
    }
    // Until it is replaced, that estimate also ends a cycle.
    if (const auto [known, is_new] = costs_.try_emplace(goal.key(), own); !is_new)
      return known->second;
    const float cost = goal.is_attackers_turn() ? of_best_move(goal, own) : of_all_moves(goal);
    return costs_[goal.key()] = cost;
  }

 private:
  static constexpr float kNoWin = 1e13F;
  static constexpr int kStepsOfCaptures = 16;

  float of_all_moves(const Goal& goal) {
    float sum = 0;
    for (const Move move : legal_moves(goal.position)) {
      const Goal next = solver::ForcedSequence(goal, move).goal;
      if (sum < kNoWin) sum += of(next, pool_.assess(next));
    }
    return sum;
  }

  // The moves that the search has deferred count only if the others look too costly.
  float of_best_move(const Goal& goal, float expected) {
    constexpr float kSlack = 3;
    float least = kNoWin;
    std::vector<Goal> deferred;
    for (const Move move : legal_moves(goal.position)) {
      const Goal next = solver::ForcedSequence(goal, move).goal;
      if (const auto known = pool_.table().find(next.key(), next.plies_left)) {
        least = std::min(least, of(next, *known));
      } else {
        deferred.push_back(next);
      }
    }
    if (least <= kSlack * expected && expected < kNoWin) return least;
    for (const Goal& next : deferred) least = std::min(least, of(next, pool_.assess(next)));
    return least;
  }

  // When the steps run out, the captures that were seen stand for the rest.
  float of_captures(const Goal& goal, int& steps) {
    const MoveList moves = legal_moves(goal.position);
    float least = kNoWin;
    float sum = 0;
    int seen = 0;
    for (; seen < moves.size() && (seen == 0 || steps > 0); ++seen, --steps) {
      const Goal next = solver::ForcedSequence(goal, moves[seen]).goal;
      const NodeValue value = pool_.assess(next);
      const float cost =
          value.is_open() && !is_quiet(next) ? of_captures(next, steps) : of(next, value);
      least = std::min(least, cost);
      sum += cost;
    }
    return goal.is_attackers_turn()
               ? least
               : sum * static_cast<float>(moves.size()) / static_cast<float>(seen);
  }

  solver::DfpnPool& pool_;
  std::unordered_map<Key, float> costs_;
};

}  // namespace

Result<CostLabeller> CostLabeller::create(const NetsAndTables& nets_and_tables) {
  CostLabeller labeller;
  labeller.nets_and_tables_ = nets_and_tables;
  for (const bool is_suicide : {false, true}) {
    const GameRecord game = new_game(rules_of(is_suicide));
    for (const bool uses_tables : {false, true}) {
      const NetsAndTables own{.tablebase = uses_tables ? nets_and_tables.tablebase : nullptr,
                              .costs = nets_and_tables.costs};
      const Status made = assign(labeller.solver_for(is_suicide, uses_tables),
                                 solver::DfpnPool::create(game, own, 1, 1));
      if (!made) return made.error();
    }
  }
  return labeller;
}

void CostLabeller::label(const Sample& start, Random& random, std::vector<CostSample>& samples) {
  constexpr std::uint64_t kExpansions = 128;
  // Near the 50-move limit a cost would say more about the clock than about the position.
  constexpr int kFewestPliesLeft = 60;
  const auto one_in = [&random](int count) { return random.below(count) == 0; };
  solver::DfpnPool& pool = *solver_for(start.is_suicide(), !one_in(2));
  const Goal root = goal_of(start, (start.score() > 0) != one_in(16) ? kWhite : kBlack);
  // Self-play spends most of its time in endings, and a hard proof little.
  if (random.below(24) >= start.men()) return;
  pool.table().clear();
  if (!pool.assess(root).is_open() || (pool.log_cost(root) > kHopelessLogCost && !one_in(6)))
    return;

  std::vector<Goal> expanded;
  const auto note = [&expanded](const Goal& goal, float work_before, float /*work_after*/) {
    if (work_before == 0) expanded.push_back(goal);
  };
  pool.run({root}, {.expansions = kExpansions, .observe = note});
  OpenCost open_cost(pool);
  for (const Goal& goal : expanded) {
    const std::optional<NodeValue> value = pool.table().find(goal.key(), goal.plies_left);
    if (!value || value->work == 0 || goal.plies_left < kFewestPliesLeft || !is_quiet(goal))
      continue;
    const float log_cost = std::log(value->work + open_cost.of(goal, *value));
    samples.push_back({Sample(goal.position, kDraw, Move()), pool.oracles().cost_head_set(goal),
                       std::min(log_cost, cost::kLargestLog)});
  }
}

Result<std::vector<Sample>> CostLabeller::starts_below(const Sample& start,
                                                       std::uint64_t expansions) {
  constexpr int kFewestMen = 20;
  constexpr float kEasyLogCost = 9;
  constexpr float kWorkOfAStart = 16;
  constexpr std::uint64_t kMegabytes = 8;
  std::vector<Sample> starts;
  const Goal root = goal_of(start, start.score() > 0 ? kWhite : kBlack);
  if (start.men() < kFewestMen || legal_moves(root.position).empty()) return starts;
  const float log_cost = solver_for(start.is_suicide(), true)->log_cost(root);
  if (log_cost < kEasyLogCost || log_cost > kHopelessLogCost) return starts;

  const auto pool = solver::DfpnPool::create(new_game(rules_of(start.is_suicide())),
                                             nets_and_tables_, kMegabytes, 1);
  if (!pool) return pool.error();
  const auto note = [&starts](const Goal& goal, float work_before, float work_after) {
    if (work_before < kWorkOfAStart && work_after >= kWorkOfAStart && is_quiet(goal))
      starts.emplace_back(goal.position, goal.is_attackers_turn() ? 1 : -1, Move());
  };
  (*pool)->run({root}, {.expansions = expansions, .observe = note});
  return starts;
}

}  // namespace misere::train

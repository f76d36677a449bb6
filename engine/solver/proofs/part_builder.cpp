#include "engine/solver/proofs/part_builder.hpp"

#include <algorithm>

#include "engine/tablebase/tablebase.hpp"

namespace misere::solver {
namespace {

bool is_a_won_ending(const Tablebase* tables, const Goal& goal) {
  const LosingPosition& position = goal.position;
  if (tables == nullptr || goal.plies_left < kFiftyMovePlies ||
      popcount(position.board().occupied()) > tables->most_men() || legal_moves(position).empty())
    return false;
  return tables->wdl(position) == (goal.is_attackers_turn() ? 1 : -1) * TableValue::kWin;
}

}  // namespace

PartBuilder::PartBuilder(DfpnPool& pool, ProofBuilder::Plan plan, Claims& claims, Keep keep,
                         std::uint64_t most_positions)
    : pool_(pool), plan_(std::move(plan)), claims_(claims), keep_(std::move(keep)) {
  // Tables in memory would have to be made again by whoever verifies the part.
  if (const auto& tables = pool.nets_and_tables().tablebase) tables_ = tables->on_disk();
  plan_.most_nodes = most_positions;
  plan_.cite = [this](const Goal& goal) -> std::optional<int> {
    if (const Claim* claim = claims_.find_win(goal.position, goal.attacker, goal.plies_left))
      return claim->plies_to_reset;
    return is_a_won_ending(tables_.get(), goal) ? std::optional(kFiftyMovePlies) : std::nullopt;
  };
}

Status PartBuilder::build(const Goal& goal) {
  const GameRecord game = game_starting_at(goal.position);
  const Goal root{game.losing(), goal.attacker, goal.plies_left};
  // What doesn't fit is built again, once its largest finished branches are parts of their own.
  for (;;) {
    auto builder = std::make_unique<ProofBuilder>(pool_, plan_);
    const Result<Proof::Node> node = builder->add(root);
    std::vector<ProofBuilder::Finished> finished = builder->finished();
    if (!node && finished.empty())
      return Error{"a part wasn't finished: " + node.error().message()};
    Proof nodes = ProofBuilder::nodes_of(std::move(builder), game, goal.attacker);
    if (node) {
      nodes.prune_to(*node);
      return keep(std::move(nodes), root);
    }
    std::sort(finished.begin(), finished.end(),
              [](const auto& left, const auto& right) { return left.nodes > right.nodes; });
    for (const auto& [branch, at, size] : finished) {
      if (size < finished.front().nodes / 4) break;
      if (claims_.find_win(branch.position, branch.attacker, branch.plies_left) != nullptr)
        continue;
      if (Status kept = keep(nodes.below(at, game_starting_at(branch.position)), branch); !kept)
        return kept;
    }
  }
}

Status PartBuilder::keep(Proof proof, const Goal& goal) {
  const float work = pool_.table().find(goal.key(), goal.plies_left).value_or(NodeValue()).work;
  const Result<Part> part =
      to_part(std::move(proof), goal.plies_left, work, {claims_, tables_.get()});
  if (!part) return Error{"a part is false " + part.error().message()};
  Status kept = keep_(*part);
  if (kept) claims_.add(part->head.claim);
  return kept;
}

}  // namespace misere::solver

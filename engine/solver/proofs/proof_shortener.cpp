#include "engine/solver/proofs/proof_shortener.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/solver/proofs/proof_builder.hpp"
#include "engine/solver/proofs/proof_rebuilding.hpp"

namespace misere::solver {
namespace {

// For each node, about how many positions would go with it: one that several nodes lead to is
// shared out among them (area flow).
std::vector<float> shares_of(const Proof& proof) {
  std::vector<float> parents(proof.size());
  for (Proof::Node node = 0; node < proof.size(); ++node) {
    for (const Proof::Branch& branch : proof.branches(node)) ++parents[branch.next];
  }
  std::vector<float> shares(proof.size(), 1);
  for (Proof::Node node = 0; node < proof.size(); ++node) {
    for (const Proof::Branch& branch : proof.branches(node))
      shares[node] += shares[branch.next] / parents[branch.next];
  }
  return shares;
}

// Tries the attacker's other moves from the root down, the largest branches first.
class ShorteningRound {
 public:
  // `effort` is in expansions for each position of the branch that is to go.
  ShorteningRound(const Proof& proof, DfpnPool& pool, const Deadline& deadline, float effort)
      : proof_(proof), pool_(pool), deadline_(deadline), effort_(effort) {}

  WinningMoves run() && {
    visit(Goal::of(proof_.game().losing(), proof_.winner()), proof_.root());
    return std::move(choices_);
  }

 private:
  void visit(const Goal& goal, Proof::Node node) {
    constexpr float kSmallestBranch = 50;
    if (shares_[node] < kSmallestBranch || is_visited_[node] || deadline_.has_passed()) return;
    is_visited_[node] = true;
    std::vector<Proof::Branch> branches(proof_.branches(node).begin(), proof_.branches(node).end());
    assert(!goal.is_attackers_turn() || branches.size() == 1);
    if (goal.is_attackers_turn() && replace(goal, branches[0].move, shares_[node])) return;
    std::stable_sort(branches.begin(), branches.end(), [this](auto left, auto right) {
      return shares_[left.next] > shares_[right.next];
    });
    for (const Proof::Branch& branch : branches) visit(goal.after(branch.move), branch.next);
  }

  [[gnu::noinline]] bool replace(const Goal& goal, Move played, float share) {
    constexpr float kLeadOfTheBestMove = 1.5F;
    MoveList moves = legal_moves(goal.position);
    moves.keep_before(std::remove(moves.begin(), moves.end(), played));
    const auto end = pool_.expansions() + static_cast<std::uint64_t>(effort_ * share) + 1;
    while (!moves.empty() && pool_.expansions() < end && !deadline_.has_passed()) {
      std::vector<std::pair<NodeValue, Move>> tries;
      for (const Move move : moves)
        tries.emplace_back(pool_.assess(ForcedSequence(goal, move).goal), move);
      std::stable_sort(tries.begin(), tries.end(), [](const auto& left, const auto& right) {
        return std::pair(left.first.numbers.proof, left.first.size) <
               std::pair(right.first.numbers.proof, right.first.size);
      });
      auto [value, move] = tries[0];
      if (value.is_open()) {
        Task task{ForcedSequence(goal, move).goal};
        if (tries.size() > 1)
          task.threshold.proof = tries[1].first.numbers.proof * kLeadOfTheBestMove;
        value = pool_.run(task, {end - pool_.expansions(), deadline_});
      }
      if (value.is_proven() && is_cheaper(goal, move, share)) return true;
      if (!value.is_open()) moves.keep_before(std::remove(moves.begin(), moves.end(), move));
    }
    return false;
  }

  // Spells out the win by `move`, and keeps its choices unless it grows nearly as large.
  bool is_cheaper(const Goal& goal, Move move, float share) {
    constexpr float kLargestShare = 0.9F;
    const WinningMove first{goal.key(), move, static_cast<std::uint8_t>(goal.plies_left)};
    std::vector<WinningMove> made;
    ProofBuilder::Plan plan{.deadline = deadline_,
                            .most_nodes = static_cast<std::uint64_t>(kLargestShare * share)};
    plan.advise = [&first](const Goal& at) {
      return at.key() == first.key && at.plies_left == first.plies ? std::optional(first)
                                                                   : std::nullopt;
    };
    plan.on_choice = [&made](const WinningMove& choice) { made.push_back(choice); };
    if (!std::make_unique<ProofBuilder>(pool_, std::move(plan))->add(goal)) return false;
    for (const WinningMove& choice : made) choices_.add(choice);
    return true;
  }

  const Proof& proof_;
  DfpnPool& pool_;
  Deadline deadline_;
  float effort_;
  std::vector<float> shares_ = shares_of(proof_);
  std::vector<bool> is_visited_ = std::vector<bool>(proof_.size());
  WinningMoves choices_;
};

}  // namespace

Result<Proof> shorten(Proof proof, const std::string& name, const SolveOptions& options) {
  constexpr int kRounds = 10;
  constexpr float kFirstEffort = 1.0F / 32;
  const auto deadline = Deadline::after(options.time, options.stop);
  // Earlier proofs would count as free, though this one would have to spell them out.
  NetsAndTables nets_and_tables = options.nets_and_tables;
  nets_and_tables.proofs = nullptr;
  const auto pool =
      DfpnPool::create(proof.game(), nets_and_tables, options.hash_megabytes, options.threads);
  if (!pool) return pool.error();
  std::optional<ProofBook> moves;
  for (int round = 0; round < kRounds && (round == 0 || !deadline.has_passed()); ++round) {
    if (!moves) {
      Result<std::vector<ProofBook::Entry>> entries = ProofBook::entries_of(proof);
      if (!entries) return Error{quote_path(name) + ' ' + entries.error().message()};
      moves.emplace(*std::move(entries));
    }
    if (options.on_progress)
      options.on_progress({.attacker = proof.winner(), .proof_positions = proof.size()});
    const float effort = kFirstEffort * static_cast<float>(1 << round);
    const WinningMoves choices = ShorteningRound(proof, **pool, deadline, effort).run();
    if (choices.empty()) continue;
    // What has been found is worth the wait, even after a stop.
    Result<Proof> rebuilt = rebuild_proof(proof.game(), proof.winner(), {choices, *moves},
                                          {.threads = options.threads});
    if (!rebuilt) return rebuilt;
    if (rebuilt->size() >= proof.size()) continue;
    proof = *std::move(rebuilt);
    moves.reset();
  }
  return proof;
}

}  // namespace misere::solver

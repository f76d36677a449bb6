#pragma once

#include "engine/solver/dfpn/and_or_node.hpp"
#include "engine/solver/dfpn/estimator.hpp"
#include "engine/solver/dfpn/search_path.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {

// Makes a node's children and gives them their first values. That costs a network evaluation each,
// so it is lazy: an OR node defers the moves that offer nothing, since most wins are chains of
// offers, and an AND node first samples a few defences.
class Expander {
 public:
  Expander(SharedState& shared, const SearchPath& path)
      : shared_(shared), path_(path), estimator_(shared.costs, shared.oracles, shared.rules) {}

  Estimator& estimator() { return estimator_; }
  std::uint64_t nodes() const { return estimator_.count(); }

  [[gnu::always_inline]] std::optional<NodeValue> probe(const Goal& goal) const {
    if (shared_.oracles.repeats_the_game(goal)) return NodeValue::disproven();
    // The game is over, whatever is known of this position with time left.
    if (goal.plies_left <= 0) return std::nullopt;
    return shared_.table.find(goal.key(), goal.plies_left);
  }

  // Gives the node its first children, or returns a value that ends the visit without any.
  [[gnu::noinline]] std::optional<NodeValue> expand(const Goal& goal, AndOrNode& node,
                                                    ProofNumbers threshold, float work) {
    const LosingMoveGenerator generator(goal.position);
    MoveList moves;
    generator.must_capture() ? generator.add_captures(moves) : generator.add_quiet_moves(moves);
    assert(!moves.empty() && node.is_or_node == goal.is_attackers_turn());
    if (shared_.steering.has(goal.position)) [[unlikely]] {
      add_steered_children(goal, node, moves);
      return std::nullopt;
    }
    if (!node.is_or_node && work == 0) {
      const std::optional<ProofNumbers> guess = sample_defences(goal, moves);
      if (guess && guess->proof >= threshold.proof) return NodeValue{*guess, 1};
    }
    children_[path_.size()].clear();
    if (node.is_or_node && !generator.must_capture() && work < kWorkThatExpandsAllMoves) {
      const NodeValue whole = estimator_.estimate(goal);
      if (whole.is_open()) {
        node.deferred = {whole.numbers.proof * kPatienceWithOffers + kProofOfQuietMoves,
                         whole.numbers.disproof * kDisproofOfQuietMoves};
        keep_offers(goal, moves, true);
      }
    }
    add_children(goal, node, moves);
    return std::nullopt;
  }

  [[gnu::noinline]] void add_deferred_moves(const Goal& goal, AndOrNode& node) {
    assert(node.has_deferred_moves() && node.children.size() == children_[path_.size()].size());
    MoveList moves;
    generate_moves(goal.position, moves);
    keep_offers(goal, moves, false);
    node.deferred = AndOrNode::kNoMoves;
    add_children(goal, node, moves);
  }

  // Transpositions and other threads change the values of the other children too.
  void refresh(const AndOrNode& node, const Child& except) const {
    prefetch(node.children);
    for (Child& child : node.children) {
      if (!child.value.is_open() || &child == &except) continue;
      if (const std::optional<NodeValue> known = probe(child.goal)) child.value = *known;
    }
  }

 private:
  // A prefetch waits for its address to be translated, and only those close together wait at once.
  [[gnu::always_inline]] void prefetch(std::span<const Child> children) const {
    for (const Child& child : children) shared_.table.prefetch(child.goal.key());
  }

  // The network is slower than the table, and most positions are met again.
  NodeValue estimate(const Goal& goal) {
    const NodeValue value = estimator_.estimate(goal);
    if (value.is_open()) shared_.table.keep_estimate(goal.key(), value.numbers);
    return value;
  }

  std::optional<ProofNumbers> sample_defences(const Goal& goal, const MoveList& moves) {
    const int count = kSampledDefences;
    if (moves.size() < 2 * count) return std::nullopt;
    std::vector<Child>& sample = children_[path_.size()];
    sample.clear();
    for (int at = 0; at < count; ++at)
      sample.emplace_back(goal, moves[(2 * at + 1) * moves.size() / (2 * count)]);
    prefetch(sample);
    ProofNumbers numbers{0, ProofNumbers::kInfinity};
    for (const Child& child : sample) {
      const std::optional<NodeValue> known = probe(child.goal);
      const ProofNumbers one = (known ? *known : estimate(child.goal)).numbers;
      numbers = {numbers.proof + one.proof, std::min(numbers.disproof, one.disproof)};
    }
    numbers.proof *= kProofBySample * static_cast<float>(moves.size()) / static_cast<float>(count);
    numbers.disproof = std::max(numbers.disproof * kDisproofBySample, ProofNumbers::kLeast);
    const bool is_open = numbers.proof > 0 && numbers.proof < ProofNumbers::kInfinity / 100;
    return is_open ? std::optional(numbers) : std::nullopt;
  }

  [[gnu::noinline]] void add_steered_children(const Goal& goal, AndOrNode& node,
                                              const MoveList& moves) {
    children_[path_.size()].clear();
    add_children(goal, node, moves);
    for (Child& child : node.children)
      child.is_held_back = shared_.steering.holds_back(goal.position, child.move);
  }

  // Keeps the offers, or the others.
  static void keep_offers(const Goal& goal, MoveList& moves, bool wanted) {
    const Bitboard attacked = Reach(goal.position.board(), ~goal.attacker).all();
    const auto is_unwanted = [&](Move move) {
      return goal.position.is_offer(move, attacked) != wanted;
    };
    moves.keep_before(std::remove_if(moves.begin(), moves.end(), is_unwanted));
  }

  // Ends at a child that decides its parent, and keeps only that. All are looked up before any is
  // evaluated (enhanced transposition cutoff).
  void add_children(const Goal& goal, AndOrNode& node, const MoveList& moves) {
    std::vector<Child>& children = children_[path_.size()];
    const std::size_t first = children.size();
    for (const Move move : moves) children.emplace_back(goal, move);
    const std::span<Child> added = std::span(children).subspan(first);
    prefetch(added);
    node.children = children;
    const auto decides = [&node](Child& child) {
      if (node.is_decided_by(child)) node.children = {&child, 1};
      return node.is_decided_by(child);
    };
    for (Child& child : added) {
      std::optional<NodeValue> known = probe(child.goal);
      if (!(known && known->is_solved()) && path_.repeats(child.goal))
        known = NodeValue::repeating();
      if (!known) continue;
      child.value = *known;
      child.is_assessed = true;
      if (decides(child)) return;
    }
    for (Child& child : added) {
      if (child.is_assessed) continue;
      child.value = estimate(child.goal);
      if (decides(child)) return;
    }
  }

  SharedState& shared_;
  const SearchPath& path_;
  Estimator estimator_;
  std::array<std::vector<Child>, SearchPath::kLongest + 1> children_;  // by the length of the path
};

}  // namespace MISERE_PATH
}  // namespace misere::solver

#include "engine/proof/verifier.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/games/losing/movegen.hpp"
#include "engine/notation/coordinates.hpp"

namespace misere {
namespace {

class Verifier {
 public:
  Verifier(const Proof& proof, const OnVerifiedNode& on_node, const OnOpenLeaf& on_leaf)
      : proof_(proof),
        on_node_(on_node),
        on_leaf_(on_leaf),
        seen_twice_(proof.game().keys_seen_twice()),
        nodes_(proof.size()) {
    for (Proof::Node node = 0; node < proof.size(); ++node) {
      for (const Proof::Branch& branch : proof.branches(node)) {
        if (branch.next < node) nodes_[branch.next].add_parent();
      }
    }
    const auto is_shared = [](const NodeState& state) { return state.is_shared; };
    shared_.reserve(
        static_cast<std::size_t>(std::count_if(nodes_.begin(), nodes_.end(), is_shared)));
  }

  // A line may be longer than a stack is deep.
  Result<std::uint64_t> run() {
    Status status = enter(proof_.game().losing(), proof_.root());
    while (status && !path_.empty()) {
      const Visit& visit = path_.back();
      status = visit.done < proof_.branches(visit.node).size() ? follow_branch() : leave();
    }
    if (status) return count_;
    return Error{fault_text(line_, status.error())};
  }

 private:
  struct NodeState {
    void add_parent() { is_shared = std::exchange(has_parent, true); }

    std::uint32_t position = 0;  // its place among the shared ones
    std::uint8_t plies_to_reset = 0;
    bool has_parent = false;
    bool is_shared = false;
    bool is_checked = false;
  };

  struct Visit {
    LosingPosition position;
    Proof::Node node;
    std::size_t done = 0;
    int plies_to_reset = 0;
  };

  Status follow_branch() {
    Visit& visit = path_.back();
    const Proof::Branch branch = proof_.branches(visit.node)[visit.done++];
    const LosingPosition next = visit.position.after(branch.move);
    line_.push_back(branch.move);
    if (branch.next >= visit.node) return Error{"the proof runs in a cycle"};
    const NodeState& state = nodes_[branch.next];
    if (!state.is_checked) return enter(next, branch.next);
    assert(state.is_shared);
    if (!is_same_position(next, shared_[state.position]))
      return Error{"the proof goes on with another position"};
    return come_back_from(next, state.plies_to_reset);
  }

  Status enter(const LosingPosition& position, Proof::Node node) {
    MoveList legal;
    generate_moves(position, legal);
    Visit visit{position, node};
    const bool is_open =
        on_leaf_ && !path_.empty() && !legal.empty() && proof_.branches(node).empty();
    Status status = is_open ? assign(visit.plies_to_reset, on_leaf_(position, node))
                            : check_moves(position, legal, proof_.branches(node), proof_.winner());
    if (status) status = check_repetition(position);
    if (status) path_.push_back(visit);
    return status;
  }

  Status leave() {
    const Visit visit = path_.back();
    path_.pop_back();
    NodeState& state = nodes_[visit.node];
    assert(!state.is_checked && line_.size() == path_.size());
    state.is_checked = true;
    state.plies_to_reset = static_cast<std::uint8_t>(visit.plies_to_reset);
    if (state.is_shared) {
      state.position = static_cast<std::uint32_t>(shared_.size());
      shared_.push_back(visit.position);
    }
    ++count_;
    if (on_node_) on_node_({visit.position, visit.node, visit.plies_to_reset});
    return come_back_from(visit.position, visit.plies_to_reset);
  }

  Status come_back_from(const LosingPosition& position, int plies_to_reset) {
    const int clock = position.halfmove_clock();
    if (plies_to_reset > 0 && clock > kFiftyMovePlies - plies_to_reset)
      return Error{"the 50-move rule draws before the proof has won"};
    if (path_.empty()) return {};
    int& most = path_.back().plies_to_reset;
    most = std::max(most, clock == 0 ? 1 : plies_to_reset + 1);
    line_.pop_back();
    return {};
  }

  Status check_repetition(const LosingPosition& position) const {
    const std::size_t reach = std::min<std::size_t>(position.halfmove_clock(), path_.size());
    for (std::size_t back = 4; back <= reach; back += 2) {
      if (is_same_position(path_[path_.size() - back].position, position))
        return Error{"the proof runs in a cycle"};
    }
    const auto repeats = std::count(seen_twice_.begin(), seen_twice_.end(), position.key());
    if (repeats > (path_.empty() ? 1 : 0)) return Error{"the game is drawn by repetition"};
    return {};
  }

  const Proof& proof_;
  const OnVerifiedNode& on_node_;
  const OnOpenLeaf& on_leaf_;
  std::vector<Key> seen_twice_;
  std::vector<NodeState> nodes_;
  std::vector<LosingPosition> shared_;
  std::vector<Visit> path_;
  std::vector<Move> line_;
  std::uint64_t count_ = 0;
};

}  // namespace

// Not by their keys, which a forger could make equal.
bool is_same_position(const LosingPosition& left, const LosingPosition& right) {
  return left.board().differences(right.board()) == 0 &&
         left.side_to_move() == right.side_to_move() && left.en_passant() == right.en_passant() &&
         left.castling_rights() == right.castling_rights();
}

Status check_moves(const LosingPosition& position, const MoveList& legal,
                   std::span<const Proof::Branch> branches, Color winner) {
  for (const Proof::Branch& branch : branches) {
    if (legal.contains(branch.move)) continue;
    const bool is_move = branch.move.promotion() <= kKing;
    return Error{
        fmt::format("the move {} is illegal",
                    move_text(is_move ? branch.move : Move(branch.move.from(), branch.move.to())))};
  }
  if (legal.empty()) {
    const Outcome outcome = position.final_outcome();
    return outcome.winner == winner ? Status() : Error{describe(outcome)};
  }
  if (position.side_to_move() == winner) {
    if (branches.size() == 1) return {};
    return Error{fmt::format("{} needs one move, and has {}", color_name(winner), branches.size())};
  }
  for (const Move move : legal) {
    const auto is_it = [move](const Proof::Branch& branch) { return branch.move == move; };
    if (std::none_of(branches.begin(), branches.end(), is_it))
      return Error{fmt::format("the defence {} is missing", move_text(move))};
  }
  if (branches.size() == static_cast<std::size_t>(legal.size())) return {};
  return Error{"a defence is there twice"};
}

std::string fault_text(const std::vector<Move>& line, const Error& fault) {
  return (line.empty() ? "at the root" : "after " + moves_text(line)) + ": " + fault.message();
}

Result<std::uint64_t> verify(const Proof& proof, const OnVerifiedNode& on_node,
                             const OnOpenLeaf& on_leaf) {
  if (proof.size() == 0) return Error{"the proof is empty"};
  return Verifier(proof, on_node, on_leaf).run();
}

}  // namespace misere

#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "engine/games/game_record.hpp"

namespace misere {

// A strategy that wins a losing-chess position: one move wherever the winner is to move, and every
// move wherever the loser is, down to the end of the game. A node is a position, however it is
// reached. It comes after the nodes that it leads to, so the root is the last.
class Proof {
 public:
  using Node = std::uint32_t;

  struct Branch {
    Move move;
    Node next;
  };

  // How much lies below a node.
  struct Extent {
    float moves = 0;          // with no transposition shared
    std::uint32_t plies = 0;  // of the longest line
  };

  static constexpr std::uint64_t kMostMoves = 4'000'000'000;
  static constexpr float kCountless = 1e30F;  // where an extent stops growing

  // The game's present position is the root.
  Proof(GameRecord game, Color winner) : game_(std::move(game)), winner_(winner) {}

  const GameRecord& game() const { return game_; }
  Color winner() const { return winner_; }

  Node size() const { return static_cast<Node>(starts_.size() - 1); }
  Node root() const { return size() - 1; }
  std::size_t move_count() const { return branches_.size(); }
  std::span<const Branch> branches(Node node) const {
    assert(node < size() && starts_[node] <= starts_[node + 1]);
    return std::span(branches_).subspan(starts_[node], starts_[node + 1] - starts_[node]);
  }

  Node add(std::span<const Branch> branches);

  void reserve(std::size_t nodes, std::size_t moves);

  // These three need every branch to lead to an earlier node. `of_leaves` is what lies beyond each.
  std::vector<Extent> extents(std::vector<Extent> of_leaves = {}) const;
  // What can be reached from `node`, whose game that is.
  Proof below(Node node, GameRecord game) const;
  // Keeps only what can be reached from `node`, which becomes the root.
  void prune_to(Node node);

  std::vector<Branch> hardest_first(Node node, const std::vector<Extent>& extents) const;

 private:
  GameRecord game_;
  Color winner_;
  std::vector<std::uint32_t> starts_{0};
  std::vector<Branch> branches_;
};

}  // namespace misere

#pragma once

#include <optional>
#include <unordered_map>
#include <vector>

#include "engine/proof/proof.hpp"

namespace misere::solver {

// The part of a verified proof that is worth learning, as a tree in which no position is continued
// twice. Each of its lines ends with a move of the winner's, or with the game.
class StudyTree {
 public:
  using Index = std::size_t;
  static constexpr Index kRoot = 0;
  // Anyone finds such a win at the board.
  static constexpr std::uint32_t kMovesOfANearWin = 3;

  // A move, and the position after it.
  struct Step {
    LosingPosition position;
    Proof::Node node;
    Move move{};
    Index parent = kRoot;
    std::size_t ply = 0;
    std::vector<Index> children{};  // the hardest defence first
    std::size_t moves = 1;          // this one and all below
    // Why a line stops here. With neither, the win is near or there was no room.
    bool is_rest_forced = false;
    std::optional<Index> transposes_to{};
  };

  explicit StudyTree(const Proof& proof) : proof_(proof), extents_(proof.extents()) {}

  // Starts afresh, and adds the defences of the hardest positions until they make so many moves.
  void grow_to(std::size_t moves);

  const Step& operator[](Index index) const { return steps_[index]; }
  // Of the winner's, at most.
  std::uint32_t moves_to_win(Index index) const { return extents_[steps_[index].node].plies / 2; }

 private:
  Index add(Index parent, Proof::Branch branch);
  // Adds the winner's move if it is to move, and returns the last step.
  Index answer(Index index);
  // Whether the loser has only captures, or only one move, until the end.
  bool is_forced(const LosingPosition& position, Proof::Node node);

  const Proof& proof_;
  std::vector<Proof::Extent> extents_;
  std::unordered_map<Proof::Node, bool> is_forced_;
  std::vector<Step> steps_;
};

}  // namespace misere::solver

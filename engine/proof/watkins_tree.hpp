#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/platform/mapped_file.hpp"
#include "engine/proof/proof.hpp"

namespace misere {

// A proof in the form in which Mark Watkins has published his: a tree of moves, with links for
// transpositions, whose leaves may be left to endgame tables. The file is mapped and nothing in it
// is trusted, so each call checks what it reads. Any number of threads may use one.
class WatkinsTree {
 public:
  using Index = Proof::Node;  // 0 is the root, which nothing leads to

  // The move that leads to a position, and the ways on from it. An index of 0 stands for none, and
  // any other may lie outside the tree.
  struct Node {
    Move move;  // none where a side passes, since it has no move
    bool is_solved;
    Index child;
    Index sibling;
    std::optional<Index> link;  // to the node that has this position's children
  };

  // His largest tables had so many men.
  static constexpr int kMostMenOfALeaf = 6;
  // In plies. Checking and writing a tree take stack for each.
  static constexpr std::size_t kLongestLine = 1000;

  // By its first bytes. It may still be cut short or damaged.
  static bool is_one(const std::string& path);
  static Result<WatkinsTree> open(const std::string& path);

  // Its present position is the root.
  const GameRecord& game() const { return game_; }
  Color winner() const { return winner_; }
  Index size() const { return size_; }
  const MappedFile& file() const { return file_; }

  // The index must be below size().
  Node node(Index index) const;
  // The node itself, or the one that its links lead to. Nothing if they lead nowhere.
  std::optional<Index> resolve(Index index) const;
  // Of a node that is no link, without passes. Each is inside the tree, and after the one before.
  Result<std::vector<Proof::Branch>> children(Index index) const;
  // The last of those that is not after `target`, and so the only one that may have it below.
  std::optional<Proof::Branch> child_towards(Index index, Index target) const;

  // Nothing unless the game has followed the tree, and the tree says that its position is won.
  // Otherwise up to `most` legal moves from there, with the first defence wherever the loser is to
  // move. Only the positions on that line are checked, and not what lies below them.
  std::optional<std::vector<Move>> line_from(const GameRecord& game, std::size_t most) const;

 private:
  WatkinsTree(MappedFile file, GameRecord game, Index size)
      : file_(std::move(file)), game_(std::move(game)), size_(size) {}

  std::optional<Color> find_winner() const;
  std::optional<Index> find(const GameRecord& game) const;
  // Nothing if the node is no sound claim of a win in that position.
  std::optional<std::vector<Proof::Branch>> claim_at(Index index,
                                                     const LosingPosition& position) const;

  MappedFile file_;
  GameRecord game_;
  Index size_;
  Color winner_ = kWhite;
};

}  // namespace misere

#pragma once

#include "engine/exact/verdict.hpp"
#include "engine/parts/part_folder.hpp"
#include "engine/solver/distributed/checkpoint.hpp"

namespace misere::solver {

// A search knows no position whose only move is a capture.
void play_forced_captures(GameRecord& game);

// How a position stands in a search.
struct SearchedPosition {
  std::optional<Verdict> verdict() const {
    return range.is_exact() ? std::optional(range.least) : std::nullopt;
  }

  VerdictRange range{};
  std::uint64_t nodes = 0;  // reckoned from its share of the expansions
  float size = 0;           // of its proof as a tree; an estimate until that is a part
  NodeValue attack{};       // the value of the win that the search works on
};

// Its range is the mover's.
struct SearchedMove : SearchedPosition {
  // Gives the book's entry a result that it lacks, and the size.
  void add_to(BookMove& known) const;

  Move move;
  std::optional<bool> is_preferred;  // nothing unless it is steered
};

// A checkpoint or a project, opened to be looked at.
class SavedSearch {
 public:
  // `parts` may be null.
  static Result<SavedSearch> open(Checkpoint saved, const NetsAndTables& nets_and_tables,
                                  std::shared_ptr<const PartFolder> parts = {});

  const Checkpoint& checkpoint() const { return saved_; }
  DfpnPool& pool() const { return *pool_; }
  // The side whose win is proven, or looks likelier.
  Color attacker() const { return attacker_; }

  // Whether it has worked on the game's position, or has a part for it.
  bool knows(const GameRecord& game) const;
  // For the side to move, in any game under the same rules.
  SearchedPosition position(const GameRecord& game) const;
  // Wins, open moves and then the others, each by their work.
  std::vector<SearchedMove> moves(const GameRecord& game) const;
  // The move, and the start of what follows: a proof's hardest line, or else that of the most work.
  std::vector<Move> line_of(GameRecord game, Move move) const;
  // The search below a position, with its claims, its share of the effort and all steering.
  Result<Checkpoint> branch(const GameRecord& game) const;

 private:
  SavedSearch(Checkpoint saved, std::unique_ptr<DfpnPool> pool,
              std::shared_ptr<const PartFolder> parts);

  std::optional<Color> winner_by_the_way(GameRecord game) const;

  Checkpoint saved_;
  std::unique_ptr<DfpnPool> pool_;
  std::shared_ptr<const PartFolder> parts_;
  Claims claims_;
  Color attacker_ = kWhite;
  double nodes_of_an_expansion_ = 0;
};

}  // namespace misere::solver

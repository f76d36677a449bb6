#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "engine/book/opening_tree.hpp"
#include "engine/book/proof_book.hpp"
#include "engine/exact/verdict.hpp"

namespace misere {

// What the book knows of a move, from the mover's side.
struct BookMove {
  // Whether it has a score, a proof or a source.
  bool is_known() const { return score || !published_by.empty(); }
  // By a stored proof, which the engine can follow.
  bool has_proof() const { return is_stored; }
  // A stored proof bounds the plies to the end, unless it is a Watkins tree.
  bool has_distance() const { return score && is_decided(*score); }
  // The score, unless a proof stands behind it.
  std::optional<Score> estimate() const { return proven ? std::nullopt : score; }

  Move move;
  // From a stored proof, the most plies to the end. From the tree, an estimate, or ±kProvenWin
  // where the solver has decided.
  std::optional<Score> score{};
  std::optional<Verdict> proven{};
  std::string_view published_by{};  // who has proven the win, if we haven't
  int plies_to_reset = 0;           // of a stored win: to the next capture or pawn move
  bool is_stored = false;
  float size = 0;  // the moves of its stored proof as a tree, where they are known
};

struct BookPosition {
  // The first move, if the book knows no other to be possibly better.
  const BookMove* choice() const;
  const BookMove& operator[](Move move) const;
  // Whether the book knows a move to be worse than its first.
  bool is_worse(Move move) const;

  // Every legal move: proven wins, a published one, estimates, unknown moves, and proven losses.
  std::vector<BookMove> moves{};
  // The tree's effort, if it has weighed all moves.
  std::uint64_t nodes = 0;
  // If a stored proof says that every move loses: the longest that it can take.
  std::optional<Score> ceiling{};
};

// The first move of a game that the book knows to be worse than its own.
struct BookExit {
  std::size_t ply;  // from 0
  Move book_move;
};

// All that is known before a search: stored proofs, published moves and the opening tree.
class Book {
 public:
  // Either may be null. If the proofs have the built-in ones, the published moves count too, and so
  // does the built-in tree where `tree` is silent. Both must outlive the book.
  Book(const ProofBook* proofs, const OpeningTree* tree) : proofs_(proofs), tree_(tree) {}

  // It minds the game's repetitions and its 50-move count.
  BookPosition look_up(const GameRecord& game) const;
  // The move and its best continuation, by the source that knows it.
  std::vector<Move> line_of(GameRecord game, const BookMove& move) const;
  std::optional<BookExit> exit_of(const GameRecord& game) const;

 private:
  bool is_own() const { return proofs_ != nullptr && proofs_->has_opening_book(); }
  const OpeningTree* tree_for(const GameRecord& game) const;
  void add_proofs(const GameRecord& game, BookPosition& known) const;

  const ProofBook* proofs_;
  const OpeningTree* tree_;
};

}  // namespace misere

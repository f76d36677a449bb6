#pragma once

#include <memory>
#include <string>
#include <unordered_map>

#include "engine/session/session.hpp"
#include "engine/tablebase/tablebase.hpp"
#include "tests/support/files.hpp"
#include "tests/support/games.hpp"

namespace misere::test {

// A session at a position. `rules` may set any option, as in "suicide Threads=2".
std::unique_ptr<Session> session_of(const std::string& rules, const std::string& fen = "",
                                    const std::string& moves = "");

// The exact score if the game is decided within `plies`, and otherwise a draw, by plain minimax.
Score minimax(GameRecord& game, int plies, int ply = 0);

// Exact scores of games that can't repeat, by trying every move and remembering the answers.
class ExactScores {
 public:
  Score of(const AnyPosition& position);
  // For the side that makes the move, counted from before it.
  Score after(const AnyPosition& position, Move move);

 private:
  std::unordered_map<Key, Score> known_;
};

// With a proof, a small table and, unless there is another, a time that only a hang would reach.
Solution solved(const GameRecord& game, SolveOptions options = {});
// The game must be won or lost.
Proof proof_of(const GameRecord& game);

// Endgame tables that `misere tb generate` has made in a directory of their own.
class TestTables {
 public:
  // `flags` says which, as in "--material KvN".
  explicit TestTables(const std::string& flags);

  const std::string& directory() const { return directory_.path(); }
  std::string path_of(const std::string& file) const { return directory_.path_of(file); }
  std::shared_ptr<const Tablebase> open(std::size_t cache_megabytes = 16) const;

 private:
  TemporaryDirectory directory_;
};

}  // namespace misere::test

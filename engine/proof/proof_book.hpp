#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/proof/proof.hpp"

namespace misere {

// The positions of some proofs, for any number of threads.
class ProofBook {
 public:
  static constexpr std::string_view kExtension = ".proof";

  struct Entry {
    Key key;
    Move move;                    // the winning move, or the longest defence
    std::uint16_t plies;          // the most to the end of the game
    std::uint8_t plies_to_reset;  // the most to the next capture or pawn move
    Color winner;
  };

  // `paths` lists proofs, and directories of them. Each is verified, and a bad one fails the call.
  static Result<std::shared_ptr<const ProofBook>> open(const std::string& paths);

  // Whatever the position's clock is. Following the entries never repeats a position.
  std::optional<Entry> find(const LosingPosition& position) const;
  // Only if neither the 50-move rule nor a repetition of the game so far can spoil the win.
  std::optional<Entry> find_win(const GameRecord& game) const;
  // The moves of the entries, to the end of the game.
  std::vector<Move> line_from(LosingPosition position) const;

 private:
  Status add(const std::string& path);

  std::vector<Entry> entries_;  // by key
};

}  // namespace misere

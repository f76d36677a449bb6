#pragma once

#include <optional>
#include <vector>

#include "engine/games/variants.hpp"

namespace misere {

// A game of any variant, from its first position to the present one.
class GameRecord {
 public:
  static Result<GameRecord> start(const Setup& setup, Rules rules);

  Rules rules() const { return rules_; }
  const AnyPosition& position() const { return positions_.back(); }
  // The same, in a game of losing chess.
  const LosingPosition& losing() const { return std::get<LosingPosition>(position()); }
  const std::vector<Move>& moves() const { return moves_; }
  Color side_to_move() const { return misere::side_to_move(position()); }

  // The position after `ply` moves, with its move number.
  Setup setup_at(std::size_t ply) const;
  Setup setup() const { return setup_at(moves_.size()); }

  // The keys of the positions that could still recur, oldest first, ending with the present one.
  std::vector<Key> recent_keys() const;
  // Those of them that would end the game by occurring once more.
  std::vector<Key> keys_seen_twice() const;

  // The result, if the rules have decided it. A draw by repetition or by 50 moves leaves the
  // moves legal, because some referees wait for a claim.
  std::optional<Outcome> outcome() const;
  bool is_dead_draw() const;
  // As outcome(), and a dead draw ends the game too. This is for when we are the referee.
  std::optional<Outcome> refereed_outcome() const;

  // The move must be legal.
  void play(Move move);
  // There must be a move to take back.
  void undo();

 private:
  GameRecord(const AnyPosition& position, Rules rules, int first_move_number)
      : rules_(rules), first_move_number_(first_move_number), positions_{position} {}

  int halfmove_clock() const;

  Rules rules_;
  int first_move_number_;
  std::vector<AnyPosition> positions_;
  std::vector<Move> moves_;
};

}  // namespace misere

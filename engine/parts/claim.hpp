#pragma once

#include <string>
#include <unordered_map>

#include "engine/games/game_record.hpp"
#include "engine/storage/bytes.hpp"

namespace misere {

// The game that starts at a position, with its 50-move count at zero.
GameRecord game_starting_at(const LosingPosition& position);
// What the part of a position is called. It depends on neither the clock nor the release.
std::uint64_t part_name_of(const LosingPosition& position);

// What a part proves: a win from its root, wherever so many plies of the 50 moves are left.
struct Claim {
  std::uint64_t name() const { return part_name_of(position); }
  void put_into(std::string& bytes) const;
  // The error is the bare reason.
  static Result<Claim> from(ByteReader& bytes, Rules rules);

  LosingPosition position;  // with its count at zero
  Color winner;
  int plies_to_reset;
  Move move{};     // the winner's, if it is to move
  float size = 0;  // its moves as a tree, with those of the parts that it cites
  float work = 0;  // the expansions that finding it took
};

// At most one for a position. Any number of threads may read them.
class Claims {
 public:
  // Of two for one position, the one that needs fewer plies stays.
  void add(const Claim& claim);
  // Whatever the position's clock is. Null if there is none.
  const Claim* find(const LosingPosition& position) const;
  const Claim* find_win(const LosingPosition& position, Color winner, int plies_left) const;

  std::size_t size() const { return by_key_.size(); }
  // Ordered by key.
  std::vector<Claim> all() const;

 private:
  std::unordered_map<Key, Claim> by_key_;
};

}  // namespace misere

#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <misere/result.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace misere::v1 {

// As the flags of `misere nim`. A switch that the game doesn't have is an error.
struct NimRules {
  bool misere = false;       // whoever moves last loses: take, heaps, grundy and circle
  std::uint64_t max = 0;     // the largest step of take, 21 and 100; 0 for the game's own
  std::uint64_t target = 0;  // the last number of 21 and 100; 0 for the game's own
  int players = 2;           // of 21 and 100
};

struct NimMove {
  std::size_t place = 0;     // from 0: the heap, or the first of the counters taken from a ring
  std::uint64_t amount = 0;  // taken or added; in grundy, the smaller part

  bool operator==(const NimMove& other) const {
    return place == other.place && amount == other.amount;
  }
  bool operator!=(const NimMove& other) const { return !(*this == other); }
};

// The exact truth, for the player to move.
struct NimAnalysis {
  bool wins = false;
  std::optional<NimMove> best{};  // nothing if the game is over
  std::vector<NimMove> winning{};
  std::optional<std::uint64_t> value{};  // the Grundy value, as in normal play
  // In candy, how many more the mover and the other will get.
  std::optional<std::array<std::uint64_t, 2>> candies{};
};

// One of the games take, heaps, 21, 100, grundy, circle and candy, being played.
class Nim {
 public:
  // The position is written as for `misere nim`: "3 5 7", or a ring such as "_.___..___".
  static Result<Nim> create(std::string_view game, std::string_view position = {},
                            const NimRules& rules = {});

  // A game that was moved from can only be assigned to or destroyed.
  Nim(Nim&& other) noexcept;
  Nim& operator=(Nim&& other) noexcept;
  ~Nim();

  // The heaps; or the one count; or for a ring, 1 for each counter and 0 for each gap.
  std::vector<std::uint64_t> position() const;
  // Players are numbered from 0, in the order of play.
  int player_to_move() const;
  // Nothing while the game goes on.
  std::optional<int> winner() const;
  // The smallest first. A large heap has too many to list them all.
  std::vector<NimMove> legal_moves(std::size_t most = 10'000) const;

  Status play(NimMove move);
  Status undo();

  // It keeps what it has worked out, so later calls are quick.
  NimAnalysis analyse();
  // Who wins, how and why, for a person to read.
  std::string explain();

 private:
  struct State;
  explicit Nim(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

}  // namespace misere::v1

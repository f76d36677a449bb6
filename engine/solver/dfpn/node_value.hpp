#pragma once

#include <cstdint>

#include "engine/core/move.hpp"
#include "engine/rules/game.hpp"

namespace misere::solver {

// Estimates of the work that it takes to prove a win, and to disprove it.
struct ProofNumbers {
  static constexpr float kLeast = 1e-9F;  // while a goal is open
  static constexpr float kInfinity = 1e30F;

  bool reach(ProofNumbers threshold) const {
    return proof >= threshold.proof || disproof >= threshold.disproof;
  }

  float proof = kInfinity;
  float disproof = kInfinity;
};

// What is known about one side's win in a position. That side is the attacker, and a draw is a
// success for the defender.
struct NodeValue {
  enum class State : std::uint8_t {  // checkpoints store these numbers
    kOpen,
    kProven,
    kDisproven,
    // Every try led to a repetition. That depends on the path to the position (graph-history
    // interaction), so it proves nothing.
    kRepeating,
  };

  static NodeValue proven(int plies, float size, Move move = {}) {
    return {{0, ProofNumbers::kInfinity}, 0, size, move, State::kProven, narrow(plies)};
  }
  static NodeValue disproven(int plies = kFiftyMovePlies, Move move = {}) {
    return {{ProofNumbers::kInfinity, 0}, 0, 0, move, State::kDisproven, narrow(plies)};
  }
  static NodeValue repeating() {
    return {{ProofNumbers::kInfinity, 0}, 0, 0, {}, State::kRepeating};
  }

  bool is_open() const { return state == State::kOpen; }
  bool is_proven() const { return state == State::kProven; }
  bool is_disproven() const { return state == State::kDisproven; }
  bool is_repeating() const { return state == State::kRepeating; }
  bool is_solved() const { return is_proven() || is_disproven(); }
  // How much likelier a proof looks than a disproof.
  double odds() const {
    return (double{numbers.disproof} + ProofNumbers::kLeast) /
           (double{numbers.proof} + ProofNumbers::kLeast);
  }
  // The proof number is zero exactly in a proof, and the disproof number once none is in sight.
  bool is_consistent() const {
    return numbers.proof >= 0 && numbers.disproof >= 0 && plies <= kFiftyMovePlies &&
           (numbers.proof == 0) == is_proven() &&
           (numbers.disproof == 0) == (is_disproven() || is_repeating());
  }
  // Whether a solved value is true with so many plies of the 50 moves left.
  bool holds_with(int plies_left) const {
    assert(is_solved());
    return is_proven() ? plies <= plies_left : plies >= plies_left;
  }

  ProofNumbers numbers{};
  float work = 0;  // the positions that were expanded for it
  float size = 0;  // of a proof, as a tree
  Move move{};     // that decides a solved value, if one does
  State state = State::kOpen;
  // A proof needs so many plies of the 50 moves, and a disproof holds with up to so many left.
  std::uint8_t plies = 0;

 private:
  static std::uint8_t narrow(int plies) {
    assert(plies >= 0);
    return static_cast<std::uint8_t>(std::min(plies, kFiftyMovePlies));
  }
};

}  // namespace misere::solver

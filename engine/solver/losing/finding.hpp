#pragma once

#include <cstdint>

#include "engine/core/move.hpp"
#include "engine/games/game.hpp"

namespace misere::solver {

// Estimates of the work that it takes to prove a win, and to refute it.
struct ProofNumbers {
  static constexpr float kLeast = 1e-9F;  // while a goal is open
  static constexpr float kEndless = 1e30F;

  bool reach(ProofNumbers limit) const {
    return proof >= limit.proof || disproof >= limit.disproof;
  }

  float proof = kEndless;
  float disproof = kEndless;
};

// What is known about one side's win in a position. That side is the attacker, and a draw is a
// success for the defender.
struct Finding {
  enum class State : std::uint8_t {
    kOpen,
    kProven,
    kRefuted,
    // Every try led to a repetition. That depends on the way to the position, so it proves nothing.
    kStuck,
  };

  static Finding proven(int plies, float size, Move move = {}) {
    return {{0, ProofNumbers::kEndless}, 0, size, move, State::kProven, narrow(plies)};
  }
  static Finding refuted(int plies = kFiftyMovePlies, Move move = {}) {
    return {{ProofNumbers::kEndless, 0}, 0, 0, move, State::kRefuted, narrow(plies)};
  }
  static Finding stuck() { return {{ProofNumbers::kEndless, 0}, 0, 0, {}, State::kStuck}; }

  bool is_open() const { return state == State::kOpen; }
  bool is_proven() const { return state == State::kProven; }
  bool is_refuted() const { return state == State::kRefuted; }
  bool is_stuck() const { return state == State::kStuck; }
  bool is_certain() const { return is_proven() || is_refuted(); }
  // Whether a certain finding is true with so many plies of the 50 moves left.
  bool holds_with(int plies_left) const {
    return is_proven() ? plies <= plies_left : plies >= plies_left;
  }

  ProofNumbers numbers{};
  float effort = 0;  // the positions that were expanded for it
  float size = 0;    // of a proof, as a tree
  Move move{};       // that decides a certain finding, if one does
  State state = State::kOpen;
  // A proof needs so many plies of the 50 moves, and a refutation holds with up to so many left.
  std::uint8_t plies = 0;

 private:
  static std::uint8_t narrow(int plies) {
    return static_cast<std::uint8_t>(std::min(plies, kFiftyMovePlies));
  }
};

}  // namespace misere::solver

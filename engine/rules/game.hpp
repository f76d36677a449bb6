#pragma once

#include <concepts>
#include <optional>

#include "engine/core/move.hpp"
#include "engine/core/result.hpp"
#include "engine/core/zobrist.hpp"
#include "engine/rules/outcome.hpp"
#include "engine/rules/rules.hpp"
#include "engine/rules/setup.hpp"

namespace misere {

// What perft, notation and the game record need from a board game's position.
// Positions are small values that are copied, never unmade, and know nothing of their history.
template <class Position>
concept Game = requires(const Position& position, const Setup& setup, Rules rules, Move move,
                        MoveList& moves) {
  { Position::from_setup(setup, rules) } -> std::same_as<Result<Position>>;
  { position.to_setup() } -> std::same_as<Setup>;
  // The man's FEN letter, or Setup::kEmpty.
  { position.letter_at(move.from()) } -> std::same_as<char>;
  { position.side_to_move() } -> std::same_as<Color>;
  { position.key() } -> std::same_as<Key>;
  // Plies since a move that can't be taken back; no position before that one can recur.
  { position.halfmove_clock() } -> std::same_as<int>;
  { position.is_capture(move) } -> std::same_as<bool>;
  { position.after(move) } -> std::same_as<Position>;
  // Adds the legal moves to an empty list. A finished game has none.
  generate_moves(position, moves);
  // How the game ended, for a position without moves.
  { position.final_outcome() } -> std::same_as<Outcome>;
  // Play may go on, but nobody can win any more.
  { position.is_dead_draw() } -> std::same_as<bool>;
};

inline constexpr int kFiftyMovePlies = 100;

}  // namespace misere

#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "engine/core/attacks.hpp"
#include "engine/core/random.hpp"
#include "engine/games/game_record.hpp"
#include "engine/notation/fen.hpp"

// Taking moves back in losing chess, to find a position that leads to a given one.
namespace misere::exercises {

struct Retraction {
  GameRecord game;  // without moves
  Move move;        // leads to the given position
};

// The men that a side had at the start, and has no longer.
inline std::string lost_men(const Setup& setup, Color side) {
  std::string men = side == kWhite ? "PPPPPPPPNNBBRRQK" : "ppppppppnnbbrrqk";
  for (const char letter : setup.letters) {
    if (letter == Setup::kEmpty || color_of_letter(letter) != side || men.empty()) continue;
    // A promoted man was a pawn.
    const std::size_t place = men.find(letter);
    men.erase(place == std::string::npos ? 0 : place, 1);
  }
  return men;
}

// The captures, or else the quiet steps, that the side which has just moved may have made. The
// rules have the last word.
inline std::vector<std::pair<Square, Square>> possible_steps(const LosingPosition& position,
                                                             bool captures) {
  const Board& board = position.board();
  const Color side = ~position.side_to_move();
  std::vector<std::pair<Square, Square>> steps;
  for (const Square to : SquaresOf(board.men(side))) {
    const PieceType type = board.type_at(to);
    const Bitboard origins = type == kPawn && !captures
                                 ? advance(~side, bit(to))
                                 : attacks_of(~side, type, to, board.occupied());
    for (const Square from : SquaresOf(origins & ~board.occupied())) steps.emplace_back(from, to);
  }
  return steps;
}

// Takes the step back, and puts a victim or nothing in the man's place. Nothing unless the rules
// allow the move from there.
inline std::optional<Retraction> retracted(const Setup& later, Rules rules,
                                           std::pair<Square, Square> step, char victim) {
  const auto [from, to] = step;
  Setup setup{.letters = later.letters, .side_to_move = ~later.side_to_move};
  setup.letters[from] = std::exchange(setup.letters[to], victim);
  const Result<GameRecord> earlier = GameRecord::start(setup, rules);
  if (!earlier) return std::nullopt;
  for (const Move move : legal_moves(earlier->position())) {
    if (move.from() == from && move.to() == to && !earlier->refereed_outcome() &&
        setup_of(position_after(earlier->position(), move)).letters == later.letters)
      return Retraction{*earlier, move};
  }
  return std::nullopt;
}

// Every capture that leads to the game's position, and was the only legal move.
inline std::vector<Retraction> forced_captures_before(const GameRecord& game) {
  const Setup later = game.setup();
  std::string victims = lost_men(later, later.side_to_move);
  victims.erase(std::unique(victims.begin(), victims.end()), victims.end());
  std::vector<Retraction> found;
  for (const auto& step : possible_steps(game.losing(), true)) {
    for (const char victim : victims) {
      std::optional<Retraction> each = retracted(later, game.rules(), step, victim);
      if (!each) continue;
      // Another victim would leave the same captures.
      if (legal_moves(each->game.position()).size() > 1) break;
      found.push_back(*std::move(each));
    }
  }
  return found;
}

// A move that leads to the game's position, or nothing if a few tries find none.
inline std::optional<Retraction> random_move_before(const GameRecord& game, bool captures,
                                                    Random& random) {
  constexpr int kMostTries = 20;
  const auto any_of = [&random](const auto& items) {
    return items[random.below(static_cast<int>(items.size()))];
  };
  const Setup later = game.setup();
  const auto steps = possible_steps(game.losing(), captures);
  const std::string victims =
      captures ? lost_men(later, later.side_to_move) : std::string{Setup::kEmpty};
  for (int tries = 0; tries < kMostTries && !steps.empty() && !victims.empty(); ++tries) {
    const auto step = any_of(steps);
    if (auto found = retracted(later, game.rules(), step, any_of(victims))) return found;
  }
  return std::nullopt;
}

}  // namespace misere::exercises

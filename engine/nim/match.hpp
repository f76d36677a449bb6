#pragma once

#include "engine/core/random.hpp"
#include "engine/nim/game.hpp"

namespace misere::nim {

inline constexpr int kPerfectLevel = 20;

// One game being played, by any front end. A call that fails changes nothing.
class Match {
 public:
  // Level 0 moves at random, and each level finds the best move a little more often.
  Match(std::unique_ptr<Game> game, Position start, int level, std::uint64_t seed)
      : game_(std::move(game)),
        start_(std::move(start)),
        position_(start_),
        level_(level),
        random_(seed) {}

  Game& game() const { return *game_; }
  const Position& start() const { return start_; }
  const std::vector<Move>& moves() const { return moves_; }
  const Position& position() const { return position_; }
  bool is_over() const { return game_->is_over(position_); }
  std::size_t moves_played() const { return moves_.size(); }

  // Seats are numbered from 0, in the order of play.
  int seat_to_move() const { return seat_at(moves_.size()); }
  // The game must be over.
  int winning_seat() const;
  // What a seat has taken so far; these are its candies.
  Count taken_by(int seat) const;

  // These return the move in words.
  Result<std::string> play(std::string_view move);
  Result<std::string> play_for_computer();
  Status undo();

 private:
  int seat_at(std::size_t move) const {
    return static_cast<int>(move % static_cast<std::size_t>(game_->rules().players));
  }
  std::string record(Move move);

  std::unique_ptr<Game> game_;
  Position start_;
  Position position_;
  std::vector<Move> moves_;
  int level_;
  Random random_;
};

}  // namespace misere::nim

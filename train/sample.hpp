#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "engine/games/losing/position.hpp"
#include "engine/rules/score.hpp"
#include "engine/storage/bytes.hpp"

namespace misere::train {

enum class GameResult : std::uint8_t { kLost, kDrawn, kWon, kUnknown };

// A position without a capture, turned so that White is to move, and what was learnt about it.
class Sample {
 public:
  static constexpr std::size_t kStoredSize = 32;
  static constexpr int kMostMen = 32;

  Sample() = default;
  // `best` may be no move. The position must have at most kMostMen men.
  Sample(const LosingPosition& position, Score score, Move best);

  Board board() const;
  int men() const { return popcount(occupied_); }
  bool is_suicide() const { return is_suicide_; }
  // The same for the same position and its mirror image.
  Key key() const;

  Score score() const { return score_; }
  Move best_move() const { return best_; }
  // The expected result, from 0 to 1, by the scores that followed in the game.
  float td_return() const { return static_cast<float>(td_return_) / kCertain; }
  GameResult result() const { return result_; }
  void set_sequel(double td_return, GameResult result);

  void write(std::string& bytes) const;
  // False if the bytes are no sample.
  [[nodiscard]] bool read(ByteReader& bytes);

 private:
  static constexpr float kCertain = 65535;

  unsigned man(int index) const { return (men_[index / 2] >> (index % 2 * 4)) & 15; }

  Bitboard occupied_ = 0;
  std::array<std::uint8_t, kMostMen / 2> men_{};  // from a1 up, four bits each
  std::int16_t score_ = 0;
  std::uint16_t td_return_ = 0;
  Move best_{};
  GameResult result_ = GameResult::kUnknown;
  bool is_suicide_ = false;
};

// What a search has found of the cost of one side's win.
struct CostSample {
  Sample position;
  int head_set;
  float log_cost;
};

}  // namespace misere::train

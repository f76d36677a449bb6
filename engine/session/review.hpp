#pragma once

#include <array>
#include <functional>
#include <string_view>
#include <vector>

#include "engine/session/session.hpp"

namespace misere {

enum class Judgement : std::uint8_t { kForced, kGood, kInaccuracy, kMistake, kBlunder, kMissedWin };

inline constexpr std::array<std::string_view, 6> kJudgementNames = {
    "forced", "good", "inaccuracy", "mistake", "blunder", "missed win"};

constexpr std::string_view judgement_name(Judgement judgement) {
  return kJudgementNames[static_cast<std::size_t>(judgement)];
}

// Scores are for the side that moves, from before its move.
struct ReviewedMove {
  Move move;
  Score score;
  std::vector<Move> best_line;
  Score best_score;
  Judgement judgement = Judgement::kGood;
  std::optional<Verdict> proven{};       // after the move
  std::optional<Verdict> best_proven{};  // before it
  std::vector<Move> winning_moves{};     // of a missed win: all that are proven, if asked for

  bool is_fault() const { return judgement > Judgement::kGood; }
  // By how much the expected result fell, from 0 to 1.
  double cost() const {
    return std::max(expected_result(best_score) - expected_result(score), 0.0);
  }
};

struct ReviewOptions {
  Limits limits;  // a time or nodes for each move, which the solver and the search share
  bool finds_all_wins = false;
  std::function<void()> after_each_move{};
};

// Judges every move of a game. The session must have the game's rules. Once the limits' `stop` is
// set, the result is empty.
std::vector<ReviewedMove> review(Session& session, const GameRecord& game,
                                 const ReviewOptions& options);

}  // namespace misere

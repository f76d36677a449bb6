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
  Judgement judgement;

  bool is_fault() const { return judgement > Judgement::kGood; }
};

// Judges every move of a game, with `limits` for each search. The session must have the game's
// rules. Once `stop` is set, the result is empty.
std::vector<ReviewedMove> review(Session& session, GameRecord game, const Limits& limits,
                                 const std::atomic<bool>& stop,
                                 const std::function<void()>& after_each_move = {});

}  // namespace misere

#include "engine/nim/match.hpp"

#include "engine/core/text.hpp"
#include "engine/messages/play.hpp"
#include "engine/nim/advice.hpp"

namespace misere::nim {

int Match::winning_seat() const {
  const Rules& rules = game_->rules();
  // Where the last move loses, the one before it is the winning one.
  const int moves_back = rules.last_move_loses() ? 2 : 1;
  return (seat_to_move() + rules.players - moves_back) % rules.players;
}

Count Match::taken_by(int seat) const {
  Count taken = 0;
  for (std::size_t move = 0; move < moves_.size(); ++move) {
    if (seat_at(move) == seat) taken += moves_[move].amount;
  }
  return taken;
}

Result<std::string> Match::play(std::string_view move) {
  if (is_over()) return Error{say::kGameIsOver(game_->language())};
  const Result<Move> parsed = game_->parse_move(position_, trim(move));
  if (!parsed) return parsed.error();
  return record(*parsed);
}

Result<std::string> Match::play_for_computer() {
  if (is_over()) return Error{say::kGameIsOver(game_->language())};
  if (random_.below(kPerfectLevel) < level_) {
    return record(best_move(*game_, position_, game_->analyse(position_)).value());
  }
  constexpr std::size_t kMostConsidered = 1000;
  const std::vector<Move> moves = game_->moves(position_, kMostConsidered);
  return record(moves[static_cast<std::size_t>(random_.below(static_cast<int>(moves.size())))]);
}

Status Match::undo() {
  if (moves_.empty()) return Error{say::kNothingToUndo(game_->language())};
  moves_.pop_back();
  position_ = start_;
  for (const Move move : moves_) position_ = game_->after(std::move(position_), move);
  return {};
}

std::string Match::record(Move move) {
  std::string text = game_->move_text(position_, move);
  position_ = game_->after(std::move(position_), move);
  moves_.push_back(move);
  return text;
}

}  // namespace misere::nim

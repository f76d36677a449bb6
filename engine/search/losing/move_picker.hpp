#pragma once

#include <array>
#include <utility>

#include "engine/search/losing/history.hpp"
#include "engine/search/parameters.hpp"

namespace misere {
inline namespace MISERE_PATH {

struct Candidate {
  int priority;
  int history;
  Move move;
  PieceTo piece_to;
  MoveKind kind;
};

// Hands out a position's moves, the most promising first.
class MovePicker {
 public:
  struct Hints {
    Move tt_move;
    Move killer;
    bool captures;
    Bitboard attacked;  // by the other side; it matters only to quiet moves
  };

  // The TT move is often enough, so the others are rated only when they are wanted.
  MovePicker(const LosingPosition& position, const MoveList& moves, const Hints& hints,
             const History& history, const History::Context& context,
             const losing::Parameters& parameters)
      : position_(position),
        moves_(moves),
        hints_(hints),
        history_(history),
        context_(context),
        parameters_(parameters) {
    if (hints.tt_move && moves.contains(hints.tt_move))
      candidates_[size_++] = candidate_of(hints.tt_move);
  }

  // Null after the last. Most nodes need few moves, so nothing is sorted ahead.
  [[gnu::always_inline]] const Candidate* next() {
    if (given_ == size_ && !has_all_) add_the_rest();
    if (given_ == size_) return nullptr;
    int best = given_;
    int highest = candidates_[best].priority;
    for (int index = given_ + 1; index < size_; ++index) {
      const int priority = candidates_[index].priority;
      best = priority > highest ? index : best;
      highest = std::max(priority, highest);
    }
    std::swap(candidates_[given_], candidates_[best]);
    return &candidates_[given_++];
  }

  // These two drop moves that have not been handed out.
  void drop_all_moves() {
    size_ = given_;
    has_all_ = true;
  }

  void drop_safe_moves() {
    if (std::exchange(has_dropped_safe_moves_, true)) return;
    if (!has_all_) add_the_rest();
    int kept = given_;
    for (int index = given_; index < size_; ++index) {
      candidates_[kept] = candidates_[index];
      kept += candidates_[index].kind != MoveKind::kSafe ? 1 : 0;
    }
    size_ = kept;
  }

  // The moves handed out so far.
  const Candidate* begin() const { return candidates_.data(); }
  const Candidate* end() const { return candidates_.data() + given_; }

 private:
  [[gnu::always_inline]] Candidate candidate_of(Move move) const {
    const bool offers = position_.is_offer(move, hints_.attacked);
    const MoveKind quiet_kind = offers ? MoveKind::kOffer : MoveKind::kSafe;
    const MoveKind kind = hints_.captures ? MoveKind::kCapture : quiet_kind;
    const PieceTo piece_to = piece_to_of(position_, move);
    const int history = history_.score(context_, move, piece_to, kind);
    const int offer_bonus = (hints_.attacked & bit(move.to())) != 0
                                ? parameters_.offer_bonus
                                : parameters_.standing_offer_bonus;
    const int priority =
        history + parameters_.gain_weight * history_.gain(context_.side, move, kind) +
        (offers ? offer_bonus : 0) + (move == hints_.killer ? parameters_.killer_bonus : 0);
    return {priority, history, move, piece_to, kind};
  }

  [[gnu::noinline]] void add_the_rest() {
    int size = size_;
    for (const Move move : moves_) {
      candidates_[size] = candidate_of(move);
      size += move != hints_.tt_move ? 1 : 0;
    }
    size_ = size;
    has_all_ = true;
  }

  const LosingPosition& position_;
  const MoveList& moves_;
  Hints hints_;
  const History& history_;
  History::Context context_;
  const losing::Parameters& parameters_;
  bool has_all_ = false;
  bool has_dropped_safe_moves_ = false;
  int size_ = 0;
  int given_ = 0;
  std::array<Candidate, MoveList::kCapacity + 1> candidates_;
};

}  // namespace MISERE_PATH
}  // namespace misere

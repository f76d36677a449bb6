#pragma once

#include <array>
#include <utility>

#include "engine/search/losing/history.hpp"
#include "engine/search/losing/parameters.hpp"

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
    bool captures;
    Bitboard attacked;  // by the other side; it matters only to quiet moves
  };

  [[gnu::always_inline]] MovePicker(const LosingPosition& position, const MoveList& moves,
                                    const Hints& hints, const History& history,
                                    const History::Context& context,
                                    const losing::Parameters& parameters)
      : size_(moves.size()) {
    constexpr int kFirst = 1 << 24;
    for (int index = 0; index < size_; ++index) {
      const Move move = moves[index];
      const bool is_offer = contains(hints.attacked, move.to());
      const MoveKind quiet_kind = is_offer ? MoveKind::kOffer : MoveKind::kSafe;
      const MoveKind kind = hints.captures ? MoveKind::kCapture : quiet_kind;
      const PieceTo piece_to = piece_to_of(position, move);
      const int score = history.score(context, move, piece_to, kind);
      const int priority = score + parameters.gain_weight * history.gain(context.side, move, kind) +
                           (is_offer ? parameters.offer_bonus : 0) +
                           (move == hints.tt_move ? kFirst : 0);
      candidates_[index] = {priority, score, move, piece_to, kind};
    }
  }

  // Null after the last. Most nodes need few moves, so nothing is sorted ahead.
  const Candidate* next() {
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

  // Drops the safe moves that have not been handed out.
  void drop_safe_moves() {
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
  std::array<Candidate, MoveList::kCapacity> candidates_;
  int size_;
  int given_ = 0;
};

}  // namespace MISERE_PATH
}  // namespace misere

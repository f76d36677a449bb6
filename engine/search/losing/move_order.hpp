#pragma once

#include <array>
#include <span>
#include <utility>

#include "engine/search/losing/history.hpp"
#include "engine/search/losing/parameters.hpp"

namespace misere {
inline namespace MISERE_PATH {

struct Candidate {
  int priority;
  int history;
  int doubt;  // how far the network rates it below its favourite
  Move move;
  Arrival arrival;
  MoveKind kind;
};

// Hands out a position's moves, the most promising first. The table's move often settles the
// position, so the others are only rated after it.
class MoveOrder {
 public:
  struct Hints {
    Move table_move;
    bool captures;
    Bitboard attacked;  // by the other side; it matters only to quiet moves
  };

  [[gnu::always_inline]] MoveOrder(const LosingPosition& position, const MoveList& moves,
                                   const Hints& hints)
      : position_(position), moves_(moves), hints_(hints) {
    if (hints.table_move && moves.contains(hints.table_move))
      candidates_[size_++] = candidate(hints.table_move);
  }

  const MoveList& moves() const { return moves_; }
  bool wants_ratings() const { return !is_rated_ && given_ == size_; }

  // `ratings` has one for each quiet move, and none for captures.
  [[gnu::always_inline]] void rate(std::span<const int> ratings, const History& history,
                                   const History::Context& context) {
    const int best_rating = ratings.empty() ? 0 : *std::max_element(ratings.begin(), ratings.end());
    for (int index = 0; index < moves_.size(); ++index) {
      Candidate& next = candidates_[size_] = candidate(moves_[index]);
      next.history = history.score(context, next.move, next.arrival, next.kind);
      next.doubt = ratings.empty() ? 0 : best_rating - ratings[index];
      next.priority = next.history - losing::kRatingWeight * next.doubt +
                      (next.kind == MoveKind::kOffer && ratings.empty() ? losing::kOfferBonus : 0);
      size_ += next.move != hints_.table_move ? 1 : 0;
    }
    is_rated_ = true;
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
  [[gnu::always_inline]] Candidate candidate(Move move) const {
    const MoveKind quiet_kind =
        contains(hints_.attacked, move.to()) ? MoveKind::kOffer : MoveKind::kSafe;
    return {0,
            0,
            0,
            move,
            arrival_of(position_, move),
            hints_.captures ? MoveKind::kCapture : quiet_kind};
  }

  const LosingPosition& position_;
  const MoveList& moves_;
  Hints hints_;
  std::array<Candidate, MoveList::kCapacity> candidates_;
  int size_ = 0;
  int given_ = 0;
  bool is_rated_ = false;
};

}  // namespace MISERE_PATH
}  // namespace misere

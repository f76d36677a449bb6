#pragma once

#include <array>

#include "engine/search/losing/history.hpp"

namespace misere {
inline namespace MISERE_PATH {

// What the search remembers of each ply on the way to the present node.
class SearchStack {
 public:
  struct Entry {
    // The move being searched. `choice` is empty if there was no other.
    Move choice{};
    PieceTo piece_to = 0;
    MoveKind kind = MoveKind::kSafe;
    // The last quiet move that failed high here, under the same grandparent.
    Move killer{};
    // Of the side to move, from the last position in which it had no capture.
    Score evaluation = -kInfinite;
  };

  Entry& operator[](int ply) { return entries_[ply + kMargin]; }
  const Entry& operator[](int ply) const { return entries_[ply + kMargin]; }

  void note_move(int ply, Move choice, PieceTo piece_to, MoveKind kind) {
    Entry& entry = (*this)[ply];
    entry.choice = choice;
    entry.piece_to = piece_to;
    entry.kind = kind;
  }

  bool follows_capture(int ply) const { return (*this)[ply - 1].kind == MoveKind::kCapture; }

  History::Context context(Color side, int ply) const {
    return {side, (*this)[ply - 1].piece_to, (*this)[ply - 2].piece_to};
  }

 private:
  // A node looks this far up and down.
  static constexpr int kMargin = 2;

  std::array<Entry, kMaxPly + 2 * kMargin> entries_{};
};

}  // namespace MISERE_PATH
}  // namespace misere

#pragma once

#include "engine/eval/network/inputs.hpp"
#include "engine/games/losing/reach.hpp"
#include "engine/games/pawn_moves.hpp"

namespace misere {
inline namespace MISERE_PATH {

class InputList {
 public:
  // A crowded board may have more inputs. The last are left out, in training and play alike.
  static constexpr int kCapacity = 255;

  [[gnu::always_inline]] void operator()(int input) {
    assert(input >= 0 && input < inputs::kCount);
    inputs_[size_] = static_cast<std::uint16_t>(input);
    size_ += size_ < kCapacity ? 1 : 0;
  }

  const std::uint16_t* begin() const { return inputs_.data(); }
  const std::uint16_t* end() const { return inputs_.data() + size_; }

 private:
  std::array<std::uint16_t, kCapacity + 1> inputs_;
  std::size_t size_ = 0;
};

// The inputs of the men that stand on some squares.
[[gnu::always_inline]] inline void add_men(InputList& add, const Board& board, Color mover,
                                           Bitboard squares) {
  for (const Square square : SquaresOf(board.occupied() & squares)) {
    add(inputs::kMan(contains(board.men(~mover), square), inputs::kind(board.type_at(square)),
                     relative_square(mover, square)));
  }
}

// Where one side's men can go and what they attack.
struct Activity {
  [[gnu::always_inline]] Activity(const Board& board, Color color, const Reach& pieces)
      : side(color), reach(pieces), pushes(side, board.men(side, kPawn), ~board.occupied()) {
    const Bitboard ahead = advance(side, board.men(side, kPawn));
    Bitboard attacked = beside(ahead);
    attacked_twice = shift<kWest>(ahead) & shift<kEast>(ahead);
    destinations = pushes.all();
    for (const Reach::Piece& piece : reach) {
      attacked_twice |= attacked & piece.attacks;
      attacked |= piece.attacks;
      reached_twice |= destinations & piece.attacks;
      destinations |= piece.attacks;
    }
    destinations &= ~board.occupied();
  }

  Color side;
  const Reach& reach;
  PawnPushes pushes;
  Bitboard attacked_twice;
  Bitboard destinations;
  Bitboard reached_twice = 0;
};

// The inputs that come from the moves of both sides. Mobility and offers decide this game, and a
// network would need far more games to work them out from the men alone.
class Tactics {
 public:
  // The mover has no capture, and both sides have men.
  [[gnu::always_inline]] Tactics(const Board& board, Color mover, const Reach& mover_reach)
      : board_(board),
        waiter_reach_(board, ~mover),
        mover_(board, mover, mover_reach),
        waiter_(board, ~mover, waiter_reach_) {
    assert((mover_reach.all() & board.men(~mover)) == 0);
  }

  const Board& board() const { return board_; }
  Color mover() const { return mover_.side; }
  const Reach& waiter_reach() const { return waiter_reach_; }

  [[gnu::always_inline]] void add_inputs(InputList& add, bool is_suicide) const {
    add(inputs::kSuicide(is_suicide));
    add(inputs::kMen(popcount(board_.men(mover_.side)) - 1,
                     popcount(board_.men(waiter_.side)) - 1));
    add_side(add, 0, mover_, waiter_);
    add_side(add, 1, waiter_, mover_);
    add_threats(add);
  }

 private:
  struct Offer {
    PieceType type;
    Square from;
    Square to;
    bool is_guarded;
    Bitboard others_reach;  // where the rest of the side can go
  };

  static Offer piece_offer(const Activity& us, const Reach::Piece& piece, Square to) {
    return {piece.type, piece.square, to, contains(us.attacked_twice, to),
            us.destinations & (~piece.attacks | us.reached_twice)};
  }

  static Offer pawn_offer(const Activity& us, Square to) {
    const Square from = shifted(to, -forward(us.side) * (contains(us.pushes.twice, to) ? 2 : 1));
    const Bitboard steps = us.pushes.all() & file_mask(file_of(from));
    return {kPawn, from, to, contains(us.reach.all(), to),
            us.destinations & (~steps | us.reached_twice)};
  }

  [[gnu::always_inline]] Bitboard attackers(Color side, Square square) const {
    const Bitboard occupied = board_.occupied();
    // A step off the board comes back on a last rank, where no pawn stands.
    return board_.men(side) & ((pawn_attacks(~side, bit(square)) & board_.men(kPawn)) |
                               (attacks<kKnight>(square, occupied) & board_.men(kKnight)) |
                               (attacks<kKing>(square, occupied) & board_.men(kKing)) |
                               (attacks<kBishop>(square, occupied) & board_.diagonal_sliders()) |
                               (attacks<kRook>(square, occupied) & board_.straight_sliders()));
  }

  [[gnu::always_inline]] void add_offer(InputList& add, int role, Color side,
                                        const Offer& offer) const {
    const Bitboard takers = attackers(~side, offer.to);
    for (const Square taker : SquaresOf(takers)) {
      const PieceType type = board_.type_at(taker);
      const Bitboard left = board_.occupied() ^ bit(offer.from) ^ bit(taker);
      const Bitboard then = attacks_of(~side, type, offer.to, left);
      add(inputs::kOffer(role, inputs::kind(type), popcount(then & left & board_.men(side)),
                         offer.is_guarded, takers != bit(taker), offer.type == kPawn));
      add(inputs::kSequel(role, inputs::kind(type), inputs::kind(offer.type),
                          popcount(then & offer.others_reach), offer.is_guarded));
    }
  }

  [[gnu::always_inline]] void add_side(InputList& add, int role, const Activity& us,
                                       const Activity& them) const {
    const Bitboard safe = ~board_.occupied() & ~them.reach.all();
    const Bitboard exposed = ~board_.occupied() & them.reach.all();
    int all_safe_moves = 0;
    const auto add_mobility = [&](PieceType type, Bitboard moves, Bitboard attacked) {
      const int safe_moves = popcount(moves & safe);
      all_safe_moves += safe_moves;
      add(inputs::kMobility(role, inputs::kind(type), safe_moves,
                            popcount(attacked & them.destinations)));
    };

    for (const Reach::Piece& piece : us.reach) {
      add_mobility(piece.type, piece.attacks, piece.attacks);
      for (const Square to : SquaresOf(piece.attacks & exposed)) {
        add_offer(add, role, us.side, piece_offer(us, piece, to));
      }
    }
    if (const Bitboard pawns = board_.men(us.side, kPawn); pawns != 0) {
      add_mobility(kPawn, us.pushes.all(), pawn_attacks(us.side, pawns));
      for (const Square to : SquaresOf(us.pushes.all() & exposed)) {
        add_offer(add, role, us.side, pawn_offer(us, to));
      }
      add(inputs::kPawns(role, popcount(advance(us.side, pawns) & board_.occupied()),
                         popcount(pawns & ~pawn_shadow(them.side))));
    }
    add(inputs::kSafeMoves(role, all_safe_moves));
  }

  // The squares ahead of a side's pawns, on their files and the next.
  Bitboard pawn_shadow(Color side) const {
    Bitboard ahead = advance(side, board_.men(side, kPawn));
    for (const int step : {8, 16, 32}) ahead |= side == kWhite ? ahead << step : ahead >> step;
    return ahead | beside(ahead);
  }

  [[gnu::always_inline]] void add_threats(InputList& add) const {
    const Bitboard ours = board_.men(mover_.side);
    for (const Square to : SquaresOf(ours & waiter_reach_.all())) {
      for (const Square taker : SquaresOf(attackers(waiter_.side, to))) {
        const PieceType type = board_.type_at(taker);
        const Bitboard then = attacks_of(waiter_.side, type, to, board_.occupied() ^ bit(taker));
        add(inputs::kThreat(inputs::kind(type), inputs::kind(board_.type_at(to)),
                            popcount(then & ours), popcount(then & mover_.destinations),
                            contains(mover_.reach.all(), to)));
      }
    }
  }

  const Board& board_;
  Reach waiter_reach_;
  Activity mover_;
  Activity waiter_;
};

}  // namespace MISERE_PATH
}  // namespace misere

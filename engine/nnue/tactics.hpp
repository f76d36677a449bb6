#pragma once

#include "engine/games/losing/reach.hpp"
#include "engine/nnue/input_list.hpp"
#include "engine/nnue/structure.hpp"
#include "engine/rules/pawn_moves.hpp"

namespace misere {
inline namespace MISERE_PATH {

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
    assert(board.men(kWhite) != 0 && board.men(kBlack) != 0);
  }

  const Board& board() const { return board_; }
  Color mover() const { return mover_.side; }

  // All inputs but the men's, of a network of that version. `add` takes them as an InputList does.
  template <int Version>
  [[gnu::always_inline]] void add_inputs(auto& add, bool is_suicide) const {
    add(inputs::kSuicide(is_suicide));
    add(inputs::kMen(popcount(board_.men(mover_.side)) - 1,
                     popcount(board_.men(waiter_.side)) - 1));
    Screens screens{};
    if constexpr (Version > 1)
      screens = {add_screens(add, 0, mover_), add_screens(add, 1, waiter_)};
    const Unanswered offers = add_side<Version>(add, 0, mover_, waiter_, screens);
    add_side<Version>(add, 1, waiter_, mover_, {screens.theirs, screens.ours});
    add_threats(add);
    if constexpr (Version > 1) {
      const Bitboard attacked = board_.men(mover_.side) & waiter_reach_.all();
      add.add_if(attacked != 0, inputs::kThreats(std::max(popcount(attacked) - 1, 0),
                                                 popcount(attacked & waiter_.attacked_twice),
                                                 popcount(attacked & mover_.reach.all()),
                                                 offers.with_a_sequel, offers.all));
      add_oppositions(add, board_, mover_.side);
    }
  }

 private:
  // Of one side's sliders, and of the other's.
  struct Screens {
    Bitboard ours;
    Bitboard theirs;
  };

  // Counts of a side's offers.
  struct Unanswered {
    int with_a_victim = 0;
    int with_a_sequel = 0;
    int all = 0;
  };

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

  [[gnu::always_inline]] Bitboard add_screens(auto& add, int role, const Activity& us) const {
    const Bitboard occupied = board_.occupied();
    Bitboard screens = 0;
    const auto look_through = [&](Bitboard sliders, auto attacks_from)
        __attribute__((always_inline)) {
      for (const Square slider : SquaresOf(board_.men(us.side) & sliders)) {
        const Bitboard seen = attacks_from(slider, occupied);
        const Bitboard hidden = attacks_from(slider, occupied & ~seen) & ~seen;
        for (const Square enemy : SquaresOf(hidden & board_.men(~us.side))) {
          const Square screen = first_square(between(slider, enemy) & occupied);
          assert((between(slider, enemy) & occupied) == bit(screen));
          screens |= bit(screen);
          add(inputs::kScreen(role, board_.type_at(slider) - kBishop,
                              contains(board_.men(us.side), screen),
                              inputs::kind(board_.type_at(screen))));
        }
      }
    };
    look_through(
        board_.diagonal_sliders(), [](Square square, Bitboard men) __attribute__((always_inline)) {
          return attacks<kBishop>(square, men);
        });
    look_through(
        board_.straight_sliders(), [](Square square, Bitboard men) __attribute__((always_inline)) {
          return attacks<kRook>(square, men);
        });
    return screens;
  }

  template <int Version>
  [[gnu::always_inline]] void add_offer(auto& add, int role, Color side, const Offer& offer,
                                        Screens screens, Unanswered& unanswered) const {
    const Bitboard takers = attackers(~side, offer.to);
    assert(takers != 0 && contains(board_.men(side, offer.type), offer.from));
    int fewest_victims = kSquareCount;
    int fewest_sequels = kSquareCount;
    for (const Square taker : SquaresOf(takers)) {
      const PieceType type = board_.type_at(taker);
      const Bitboard vacated = bit(offer.from) | bit(taker);
      const Bitboard left = board_.occupied() ^ vacated;
      const Bitboard then = attacks_of(~side, type, offer.to, left);
      const int victims = popcount(then & left & board_.men(side));
      const int lures = popcount(then & offer.others_reach);
      add(inputs::kOffer(role, inputs::kind(type), victims, offer.is_guarded, takers != bit(taker),
                         offer.type == kPawn));
      add(inputs::kSequel(role, inputs::kind(type), inputs::kind(offer.type), lures,
                          offer.is_guarded));
      if constexpr (Version > 1) {
        add.add_if(
            (vacated & (screens.ours | screens.theirs)) != 0,
            inputs::kDiscovery(role, contains(screens.ours, offer.from),
                               contains(screens.theirs, offer.from), contains(screens.ours, taker),
                               contains(screens.theirs, taker), offer.is_guarded, victims));
        fewest_victims = std::min(fewest_victims, victims);
        fewest_sequels = std::min(fewest_sequels, victims + lures);
      }
    }
    if constexpr (Version > 1) {
      const Bitboard answers =
          (screens.ours & (takers | bit(offer.from))) | Bitboard{offer.is_guarded};
      const int is_unanswered = answers == 0 ? 1 : 0;
      add(inputs::kBestReply(role, inputs::kind(offer.type), popcount(takers) - 1, fewest_victims,
                             fewest_sequels, answers != 0));
      unanswered.with_a_victim += std::min(is_unanswered, fewest_victims);
      unanswered.with_a_sequel += std::min(is_unanswered, fewest_sequels);
      unanswered.all += is_unanswered;
    }
  }

  template <int Version>
  [[gnu::always_inline]] Unanswered add_side(auto& add, int role, const Activity& us,
                                             const Activity& them, Screens screens) const {
    const Bitboard safe = ~board_.occupied() & ~them.reach.all();
    const Bitboard exposed = ~board_.occupied() & them.reach.all();
    int all_safe_moves = 0;
    Unanswered offers;
    const auto add_mobility = [&](PieceType type, Bitboard moves, Bitboard attacked) {
      const int safe_moves = popcount(moves & safe);
      all_safe_moves += safe_moves;
      add(inputs::kMobility(role, inputs::kind(type), safe_moves,
                            popcount(attacked & them.destinations)));
    };

    for (const Reach::Piece& piece : us.reach) {
      add_mobility(piece.type, piece.attacks, piece.attacks);
      for (const Square to : SquaresOf(piece.attacks & exposed))
        add_offer<Version>(add, role, us.side, piece_offer(us, piece, to), screens, offers);
    }
    if (const Bitboard pawns = board_.men(us.side, kPawn); pawns != 0) {
      add_mobility(kPawn, us.pushes.all(), pawn_attacks(us.side, pawns));
      for (const Square to : SquaresOf(us.pushes.all() & exposed))
        add_offer<Version>(add, role, us.side, pawn_offer(us, to), screens, offers);
      add_pawns<Version>(add, role, board_, us.side, popcount(us.pushes.single & safe));
    }
    add(inputs::kSafeMoves(role, all_safe_moves));
    if constexpr (Version > 1) {
      add(inputs::kOffers(role, offers.with_a_victim, offers.with_a_sequel, offers.all));
      add_material(add, role, board_, us.side);
    }
    return offers;
  }

  [[gnu::always_inline]] void add_threats(auto& add) const {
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

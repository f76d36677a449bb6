#include "engine/notation/coordinates.hpp"
#include "engine/notation/san.hpp"
#include "tests/support/testing.hpp"

// What must hold in every game, on every position of seeded random playouts.
namespace misere::test {
namespace {

// A symmetry of the board. Turning it upside down swaps the colours too.
struct Mirror {
  bool files;
  bool ranks;

  Square operator()(Square square) const {
    return static_cast<Square>(square ^ (files ? 7 : 0) ^ (ranks ? 56 : 0));
  }

  Setup operator()(const Setup& setup) const {
    Setup image = setup;
    for (const Square square : SquaresOf(~Bitboard{0})) {
      const char letter = setup.letters[square];
      const bool recolour = ranks && letter != Setup::kEmpty;
      image.letters[(*this)(square)] = recolour ? static_cast<char>(letter ^ ('a' - 'A')) : letter;
    }
    if (setup.en_passant != kNoSquare) image.en_passant = (*this)(setup.en_passant);
    if (ranks) {
      image.side_to_move = ~setup.side_to_move;
      image.castling_rights = (setup.castling_rights << 2 | setup.castling_rights >> 2) & 15;
    }
    return image;
  }

  bool applies_to(const GameRecord& game) const {
    if (ranks && game.rules().variant == Variant::kRabbit) return false;
    return !files ||
           (game.setup().castling_rights == 0 && game.rules().promotion == Promotion::kAny);
  }
};

void check_text_round_trips(const GameRecord& game, const std::string& rules) {
  const GameRecord fresh = game_of(rules, fen_of(game));
  ASSERT_EQ(fen_of(fresh), fen_of(game));
  ASSERT_EQ(fresh.recent_keys().back(), game.recent_keys().back());
  for (const Move move : legal_moves(game.position())) {
    ASSERT_EQ(*parse_move(game.position(), move_text(move)), move);
    for (const Notation notation : {Notation::kEnglish, Notation::kHungarian}) {
      const std::string text = to_san(game.position(), move, notation);
      const Result<WrittenMove> read = parse_san(game.position(), text, notation);
      ASSERT_TRUE(read && read->move == move && read->slip == nullptr)
          << text << ": " << error_of(read);
    }
  }
}

void check_mirror(const GameRecord& game, Mirror mirror) {
  if (!mirror.applies_to(game)) return;
  const MoveList moves = legal_moves(game.position());
  const MoveList images = legal_moves(*make_position(mirror(game.setup()), game.rules()));
  ASSERT_EQ(images.size(), moves.size());
  for (const Move move : moves) {
    ASSERT_TRUE(images.contains(Move(mirror(move.from()), mirror(move.to()), move.promotion())))
        << move_text(move);
  }
}

class Conformance : public ::testing::TestWithParam<std::string> {};

TEST_P(Conformance, HoldsOnRandomPlayouts) {
  Random random(3);
  for (int round = 0; round < 25; ++round) {
    for (GameRecord game = game_of(GetParam()); !HasFailure();
         game.play(random_move(game, random))) {
      SCOPED_TRACE(fen_of(game));
      check_text_round_trips(game, GetParam());
      check_mirror(game, {.files = true, .ranks = false});
      check_mirror(game, {.files = false, .ranks = true});
      if (game.outcome()) break;
    }
  }
}

Strings every_rule_set() {
  Strings sets = losing_rule_sets();
  sets.emplace_back("pawnwar EnPassant=false Stuck=draws");
  for (const VariantInfo& info : all_variants()) {
    if (std::count(sets.begin(), sets.end(), info.name) == 0) sets.emplace_back(info.name);
  }
  return sets;
}

INSTANTIATE_TEST_SUITE_P(EveryGame, Conformance, ::testing::ValuesIn(every_rule_set()));

}  // namespace
}  // namespace misere::test

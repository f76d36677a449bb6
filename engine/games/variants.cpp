#include "engine/games/variants.hpp"

#include <array>

#include "engine/core/text.hpp"
#include "engine/games/losing/movegen.hpp"
#include "engine/games/pawn_war/movegen.hpp"
#include "engine/messages/reading.hpp"

namespace misere {
namespace {

constexpr std::string_view kStartWithoutCastling =
    "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w - - 0 1";

// In the order of the Variant enumerators.
constexpr std::array kVariants = {
    VariantInfo{Variant::kAntichess, "antichess", "losing losingchess anti franciasakk",
                kStartWithoutCastling},
    VariantInfo{Variant::kGiveaway, "giveaway", "giveawaychess wild/26 w26",
                "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"},
    VariantInfo{Variant::kSuicide, "suicide", "suicidechess", kStartWithoutCastling},
    VariantInfo{Variant::kPawnWar, "pawnwar", "paraszthaboru",
                "8/pppppppp/8/8/8/8/PPPPPPPP/8 w - - 0 1"},
    VariantInfo{Variant::kRabbit, "rabbit", "nyulacskazas foxandhounds",
                "1h1h1h1h/8/8/8/8/8/8/4R3 w - - 0 1"},
};

template <Game Position>
Result<AnyPosition> make_as(const Setup& setup, Rules rules) {
  const Result<Position> position = Position::from_setup(setup, rules);
  if (!position) return position.error();
  return AnyPosition(*position);
}

}  // namespace

std::span<const VariantInfo> all_variants() { return kVariants; }

const VariantInfo& variant_info(Variant variant) {
  return kVariants[static_cast<std::size_t>(variant)];
}

Result<Variant> parse_variant(std::string_view name) {
  const std::string wanted = simplified(name);
  std::vector<std::string_view> names;
  for (const VariantInfo& info : kVariants) {
    if (wanted == info.name) return info.variant;
    for (const std::string_view other : split_words(info.other_names)) {
      if (wanted == other) return info.variant;
    }
    names.push_back(info.name);
  }
  const Message& problem = wanted == "losers" ? say::kLosersIsAnotherGame : say::kUnknownVariant;
  return Error{problem.with(quote(name), join(names, ", "))};
}

Result<AnyPosition> make_position(const Setup& setup, Rules rules) {
  if (rules.variant == Variant::kPawnWar) return make_as<PawnWarPosition>(setup, rules);
  if (rules.variant == Variant::kRabbit) return make_as<RabbitPosition>(setup, rules);
  return make_as<LosingPosition>(setup, rules);
}

MoveList legal_moves(const AnyPosition& position) {
  MoveList moves;
  std::visit([&moves](const auto& game) { generate_moves(game, moves); }, position);
  return moves;
}

AnyPosition position_after(const AnyPosition& position, Move move) {
  return std::visit([move](const auto& game) { return AnyPosition(game.after(move)); }, position);
}

Setup setup_of(const AnyPosition& position) {
  return std::visit([](const auto& game) { return game.to_setup(); }, position);
}

char letter_at(const AnyPosition& position, Square square) {
  return std::visit([square](const auto& game) { return game.letter_at(square); }, position);
}

Color side_to_move(const AnyPosition& position) {
  return std::visit([](const auto& game) { return game.side_to_move(); }, position);
}

Outcome final_outcome(const AnyPosition& position) {
  return std::visit([](const auto& game) { return game.final_outcome(); }, position);
}

bool is_capture(const AnyPosition& position, Move move) {
  return std::visit([move](const auto& game) { return game.is_capture(move); }, position);
}

}  // namespace misere

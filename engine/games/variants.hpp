#pragma once

#include <span>
#include <string_view>
#include <variant>

#include "engine/games/losing/position.hpp"
#include "engine/games/pawn_war/position.hpp"
#include "engine/games/rabbit/position.hpp"

// The one registry of board games.
namespace misere {

using AnyPosition = std::variant<LosingPosition, PawnWarPosition, RabbitPosition>;

struct VariantInfo {
  Variant variant;
  std::string_view name;
  std::string_view other_names;  // lower case and without accents, separated by spaces
  std::string_view start_fen;
};

std::span<const VariantInfo> all_variants();
const VariantInfo& variant_info(Variant variant);
// Ignores case, accents, spaces and hyphens.
Result<Variant> parse_variant(std::string_view name);

// Fails if the setup doesn't fit the game.
Result<AnyPosition> make_position(const Setup& setup, Rules rules);

// These are for occasional use. Anything that runs once a node should visit the position once.
MoveList legal_moves(const AnyPosition& position);
AnyPosition position_after(const AnyPosition& position, Move move);
Setup setup_of(const AnyPosition& position);
char letter_at(const AnyPosition& position, Square square);
Color side_to_move(const AnyPosition& position);
// How the game ended, for a position without moves.
Outcome final_outcome(const AnyPosition& position);
bool is_capture(const AnyPosition& position, Move move);

}  // namespace misere

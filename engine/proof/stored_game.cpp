#include "engine/proof/stored_game.hpp"

#include <fmt/format.h>

#include "engine/notation/fen.hpp"
#include "engine/storage/bytes.hpp"

namespace misere {
std::string losing_rules_text(Rules rules) {
  std::string text(variant_info(rules.variant).name);
  if (rules.promotion == Promotion::kFile) text += " with Promotion=file";
  if (rules.blocked_pawn == BlockedPawn::kSwap) text += " with BlockedPawn=swap";
  return text;
}

void put_game(std::string& bytes, const GameRecord& game) {
  put_text(bytes, to_fen(game.setup_at(0)));
  put_varint(bytes, game.moves().size());
  for (const Move move : game.moves()) put_move(bytes, move);
}

Result<GameRecord> get_game(ByteReader& bytes, Rules rules) {
  Result<GameRecord> game = game_from_fen(bytes.get_text(), rules);
  if (!game) return game;
  for (std::uint64_t left = bytes.get_varint(); left > 0; --left) {
    const Move move = get_move(bytes);
    if (!legal_moves(game->position()).contains(move)) {
      return Error{
          fmt::format("ply {} on the way to its root is illegal", game->moves().size() + 1)};
    }
    game->play(move);
  }
  return game;
}

Status check_same_position(std::string_view what, const GameRecord& stored,
                           const GameRecord& wanted) {
  const std::string stored_rules = losing_rules_text(stored.rules());
  if (const std::string rules = losing_rules_text(wanted.rules()); rules != stored_rules)
    return Error{fmt::format("{} is for {}, not for {}", what, stored_rules, rules)};
  Setup setup = wanted.setup();
  setup.move_number = stored.setup().move_number;
  if (to_fen(setup) != to_fen(stored.setup())) {
    return Error{fmt::format("{} has the root {}, not {}", what, to_fen(stored.setup()),
                             to_fen(wanted.setup()))};
  }
  if (stored.keys_seen_twice() != wanted.keys_seen_twice())
    return Error{fmt::format("{} is for a game that has repeated other positions", what)};
  return {};
}

}  // namespace misere

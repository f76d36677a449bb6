#include "engine/pgn/game.hpp"

#include "engine/core/text.hpp"

namespace misere::pgn {

std::string_view tag_value(const Tags& tags, std::string_view name) {
  for (const auto& [key, value] : tags) {
    if (equal_ignoring_case(key, name)) return value;
  }
  return {};
}

Game Game::of(const GameRecord& record) {
  Game game{record.rules(), record.setup_at(0)};
  for (const Move move : record.moves()) game.line.moves.push_back({move});
  if (const auto outcome = record.outcome()) game.result = result_text(*outcome);
  return game;
}

GameRecord Game::record() const {
  GameRecord played = *GameRecord::start(start, rules);
  for (const AnnotatedMove& each : line.moves) played.play(each.move);
  return played;
}

AnyPosition after(const AnyPosition& position, Move move, Rules rules) {
  if (move) return position_after(position, move);
  Setup setup = setup_of(position);
  setup.side_to_move = ~setup.side_to_move;
  setup.en_passant = kNoSquare;
  // A finished game may have no turn for the other side.
  const Result<AnyPosition> passed = make_position(setup, rules);
  return passed ? *passed : position;
}

bool is_derived_tag(std::string_view name) {
  const auto is_named = [name](std::string_view tag) { return equal_ignoring_case(name, tag); };
  constexpr std::array<std::string_view, 5> kTags = {"Variant", "FEN", "SetUp", "Result",
                                                     "Notation"};
  return std::any_of(kTags.begin(), kTags.end(), is_named) ||
         std::any_of(rule_switches().begin(), rule_switches().end(),
                     [&](const RuleSwitch& rule) { return is_named(rule.name); });
}

}  // namespace misere::pgn

#include "engine/pgn/game.hpp"

#include "engine/core/text.hpp"
#include "engine/games/rule_switches.hpp"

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

Tags switch_tags(Rules rules) {
  Tags tags;
  for (const RuleSwitch& each : rule_switches()) {
    if (each.is_on(rules)) tags.emplace_back(each.name, each.on);
  }
  return tags;
}

Result<bool> apply_switch_tag(Rules& rules, std::string_view name, std::string_view value) {
  for (const RuleSwitch& each : rule_switches()) {
    if (!equal_ignoring_case(name, each.name)) continue;
    if (const Status set = each.parse(rules, value); !set) return set.error();
    return true;
  }
  return false;
}

}  // namespace misere::pgn

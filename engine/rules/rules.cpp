#include "engine/rules/rules.hpp"

#include <array>

#include "engine/core/text.hpp"
#include "engine/messages/reading.hpp"

namespace misere {
namespace {

template <auto Member, auto On>
constexpr RuleSwitch make_switch(std::string_view name, std::string_view off, std::string_view on) {
  return {name, off, on, [](Rules rules) { return rules.*Member == On; },
          [](Rules& rules, bool is_on) { rules.*Member = is_on ? On : Rules().*Member; }};
}

constexpr std::array kSwitches = {
    make_switch<&Rules::promotion, Promotion::kFile>("Promotion", "any", "file"),
    make_switch<&Rules::blocked_pawn, BlockedPawn::kSwap>("BlockedPawn", "stays", "swap"),
    make_switch<&Rules::en_passant, false>("EnPassant", "true", "false"),
    make_switch<&Rules::stuck, Stuck::kDraws>("Stuck", "loses", "draws"),
};

}  // namespace

Status RuleSwitch::parse(Rules& rules, std::string_view text) const {
  // XBoard writes true and false as 1 and 0.
  if (off == "true" && (text == "1" || text == "0")) text = text == "1" ? off : on;
  if (!equal_ignoring_case(text, off) && !equal_ignoring_case(text, on)) {
    return Error{say::kBadSwitch.with(name, off, on, quote(text))};
  }
  set(rules, equal_ignoring_case(text, on));
  return {};
}

std::span<const RuleSwitch> rule_switches() { return kSwitches; }

std::vector<std::pair<std::string, std::string>> changed_switches(Rules rules) {
  std::vector<std::pair<std::string, std::string>> changed;
  for (const RuleSwitch& each : kSwitches) {
    if (each.is_on(rules)) changed.emplace_back(each.name, each.on);
  }
  return changed;
}

Result<bool> apply_switch(Rules& rules, std::string_view name, std::string_view value) {
  for (const RuleSwitch& each : kSwitches) {
    if (!equal_ignoring_case(name, each.name)) continue;
    if (const Status set = each.parse(rules, value); !set) return set.error();
    return true;
  }
  return false;
}

}  // namespace misere

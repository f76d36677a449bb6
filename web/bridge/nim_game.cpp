#include "web/bridge/nim_game.hpp"

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/messages/page.hpp"
#include "engine/nim/numbers.hpp"
#include "engine/platform/clock.hpp"

namespace misere::page {
namespace {

// Every counter is drawn, and has to be large enough for a finger.
constexpr nim::Count kMostCounters = 300;
constexpr std::size_t kMostStartingHeaps = 20;
constexpr std::size_t kLargestRing = 40;

Status apply_nim_switch(nim::Rules& rules, std::string_view name, std::string_view value) {
  const auto read = [&](auto& field, const Message& label, std::int64_t least,
                        std::int64_t most) -> Status {
    if (assign(field, parse_integer(name, trim(value), least, most))) return {};
    return Error{
        say::kOutOfRange(rules.language, label(rules.language), least, most, quote(value))};
  };
  const bool counts_up = rules.counts_up();
  if (name == "misere" && !counts_up && rules.kind != nim::Kind::kCandy)
    return read(rules.misere, say::kLastMoveRule, 0, 1);
  if (name == "max" && (counts_up || rules.kind == nim::Kind::kTake))
    return read(rules.largest_step, say::kLargestStepRule, 1, kMostCounters);
  if (name == "target" && counts_up) return read(rules.target, say::kTargetRule, 1, kMostCounters);
  if (name == "players" && counts_up)
    return read(rules.players, say::kPlayersRule, 2, nim::kMostPlayers);
  return Error{say::kNoSuchRule(rules.language, quote(name))};
}

Result<nim::Position> nim_start(const nim::Game& game, std::string_view text) {
  const Language language = game.language();
  Result<nim::Position> start = game.parse(text);
  if (!start) return start;
  const bool is_ring = game.rules().kind == nim::Kind::kCircle;
  if (is_ring && start->size() > kLargestRing)
    return Error{say::kTooManyPlaces(language, kLargestRing)};
  if (!is_ring && start->size() > kMostStartingHeaps)
    return Error{say::kTooManyHeaps(language, start->size(), kMostStartingHeaps)};
  if (nim::capped_sum(*start, kMostCounters) > kMostCounters)
    return Error{say::kTooManyCounters(language, kMostCounters)};
  if (game.is_over(*start)) return Error{say::kNoMoveAtStart(language)};
  return start;
}

}  // namespace

std::optional<nim::Kind> nim_kind(const Request& request) {
  const auto& names = nim::kGameNames;
  const auto index =
      std::find(names.begin(), names.end(), request.game.text("name")) - names.begin();
  if (index == std::ssize(names)) return std::nullopt;
  return static_cast<nim::Kind>(index);
}

Result<nim::Rules> nim_rules(const Request& request) {
  nim::Rules rules{.kind = *nim_kind(request), .language = request.language};
  for (const auto& [name, value] : request.game.pairs("switches")) {
    if (const Status set = apply_nim_switch(rules, name, value); !set) return set.error();
  }
  return rules;
}

Result<nim::Match> nim_match(const Request& request) {
  const Result<nim::Rules> rules = nim_rules(request);
  if (!rules) return rules.error();
  std::unique_ptr<nim::Game> game = nim::make_game(*rules);
  Result<nim::Position> start = nim_start(*game, request.game.text("start"));
  if (!start) return start.error();
  nim::Match match(std::move(game), *std::move(start),
                   request.number("level", 0, nim::kPerfectLevel, nim::kPerfectLevel),
                   mix(static_cast<std::uint64_t>(Clock::now().time_since_epoch().count())));
  for (const std::string& move : request.game.texts("moves")) {
    if (const Result<std::string> played = match.play(move); !played) {
      return Error{say::kBadMoveInList(request.language, match.moves_played() + 1, quote(move),
                                       played.error().message())};
    }
  }
  return match;
}

Json nim_move_json(const nim::Game& game, const nim::Position& position, nim::Move move) {
  const nim::Kind kind = game.rules().kind;
  const bool is_ring = kind == nim::Kind::kCircle;
  const bool counts_up = game.rules().counts_up();
  nim::Count first = counts_up ? position[0] : move.place;
  if (!is_ring && !counts_up) first = position[move.place] - move.amount;
  std::vector<nim::Count> places;
  for (nim::Count place = first; place < first + move.amount; ++place)
    places.push_back(is_ring ? place % position.size() : place);
  std::sort(places.begin(), places.end());

  std::vector<std::string> words;
  if (is_ring) {
    for (const nim::Count place : places) words.push_back(std::to_string(place + 1));
  } else {
    if (!counts_up && kind != nim::Kind::kTake) words.push_back(std::to_string(move.place + 1));
    words.push_back(std::to_string(move.amount + (counts_up ? first : 0)));
  }
  const std::string text = is_ring && move.amount > 1
                               ? say::kRingMoveOfSeveral(game.language(), join(words, ", "))
                               : game.move_text(position, move);
  return {{"move", join(words)},
          {"text", text},
          {"words", text},
          {"heap", is_ring ? 0 : move.place},
          {"places", places}};
}

}  // namespace misere::page

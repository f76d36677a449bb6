#include <algorithm>
#include <misere/nim.hpp>

#include "engine/api/inside.hpp"
#include "engine/nim/advice.hpp"
#include "engine/nim/match.hpp"

namespace misere::v1 {
namespace {

Result<nim::Rules> inner_rules(std::string_view game, const NimRules& wanted) {
  const auto name = std::find(nim::kGameNames.begin(), nim::kGameNames.end(), to_lower(game));
  if (name == nim::kGameNames.end())
    return Error{say::kUnknownGame(Language::kEnglish, quote(game), join(nim::kGameNames, ", "))};
  const nim::Rules rules{.kind = static_cast<nim::Kind>(name - nim::kGameNames.begin()),
                         .misere = wanted.misere,
                         .largest_step = wanted.max,
                         .target = wanted.target,
                         .players = wanted.players};
  const auto lacks = [name](std::string_view rule) {
    return Error{fmt::format("the game {} has no rule '{}'", *name, rule)};
  };
  const bool counts_up = rules.counts_up();
  if (wanted.misere && (counts_up || rules.kind == nim::Kind::kCandy)) return lacks("misere");
  if (wanted.max != 0 && !counts_up && rules.kind != nim::Kind::kTake) return lacks("max");
  if (wanted.target != 0 && !counts_up) return lacks("target");
  if (wanted.players != 2 && !counts_up) return lacks("players");
  const Status sound = check_range("players", wanted.players, 2, nim::kMostPlayers);
  if (!sound) return sound.error();
  return rules;
}

// The move as a player would type it, so that the game itself judges it.
Result<std::string> typed(const nim::Match& match, NimMove move) {
  const nim::Rules& rules = match.game().rules();
  const std::size_t places = match.position().size();
  if (move.place >= places)
    return Error{fmt::format("there is no place {}; the position has {}", move.place, places)};
  if (rules.counts_up()) return fmt::format("+{}", move.amount);
  if (rules.kind == nim::Kind::kTake) return std::to_string(move.amount);
  const std::uint64_t heap = match.position()[move.place];
  if (rules.kind == nim::Kind::kGrundy && move.amount > heap / 2)
    return Error{fmt::format("{} is not the smaller part of {}", move.amount, heap)};
  if (rules.kind != nim::Kind::kCircle) return fmt::format("{} {}", move.place + 1, move.amount);
  const Status sound = check_range<std::uint64_t>("the amount", move.amount, 1, places);
  if (!sound) return sound.error();
  std::string counters;
  for (std::size_t step = 0; step < move.amount; ++step)
    counters += fmt::format("{} ", (move.place + step) % places + 1);
  return counters;
}

std::vector<NimMove> outer_moves(const std::vector<nim::Move>& moves) {
  std::vector<NimMove> outer;
  outer.reserve(moves.size());
  for (const nim::Move move : moves) outer.push_back({move.place, move.amount});
  return outer;
}

}  // namespace

struct Nim::State {
  nim::Match match;
};

Nim::Nim(std::unique_ptr<State> state) : state_(std::move(state)) {}
Nim::Nim(Nim&& other) noexcept = default;
Nim& Nim::operator=(Nim&& other) noexcept = default;
Nim::~Nim() = default;

Result<Nim> Nim::create(std::string_view game, std::string_view position, const NimRules& rules) {
  const Result<nim::Rules> checked = inner_rules(game, rules);
  if (!checked) return checked.error();
  std::unique_ptr<nim::Game> chosen = nim::make_game(*checked);
  auto start = chosen->parse(position);
  if (!start) return error_of(start);
  nim::Match match(std::move(chosen), *std::move(start), nim::kPerfectLevel, 0);
  return Nim(std::make_unique<State>(State{std::move(match)}));
}

std::vector<std::uint64_t> Nim::position() const { return state_->match.position(); }
int Nim::player_to_move() const { return state_->match.seat_to_move(); }

std::optional<int> Nim::winner() const {
  return state_->match.is_over() ? std::optional(state_->match.winning_seat()) : std::nullopt;
}

std::vector<NimMove> Nim::legal_moves(std::size_t most) const {
  return outer_moves(state_->match.game().moves(state_->match.position(), most));
}

Status Nim::play(NimMove move) {
  const Result<std::string> text = typed(state_->match, move);
  if (!text) return text.error();
  const auto played = state_->match.play(*text);
  if (!played) return error_of(played);
  return Done{};
}

Status Nim::undo() {
  const auto undone = state_->match.undo();
  if (!undone) return error_of(undone);
  return Done{};
}

NimAnalysis Nim::analyse() {
  return on_a_deep_stack([&match = state_->match] {
    const nim::Analysis found = match.game().analyse(match.position());
    NimAnalysis analysis{found.wins, {}, outer_moves(found.winning), found.value, found.candies};
    if (const auto best = nim::best_move(match.game(), match.position(), found))
      analysis.best = NimMove{best->place, best->amount};
    return analysis;
  });
}

std::string Nim::explain() {
  return on_a_deep_stack(
      [&match = state_->match] { return nim::advice_text(match.game(), match.position()); });
}

}  // namespace misere::v1

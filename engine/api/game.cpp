#include <algorithm>
#include <misere/game.hpp>
#include <stdexcept>

#include "engine/api/inside.hpp"
#include "engine/notation/fen.hpp"
#include "engine/pgn/position.hpp"

namespace misere::v1 {

std::string version() { return MISERE_VERSION; }

void Error::raise() const { throw std::runtime_error(message); }

std::vector<std::string> variants() {
  std::vector<std::string> names;
  for (const VariantInfo& info : all_variants()) names.emplace_back(info.name);
  return names;
}

Result<Move> read_move(const Game& game, std::string_view text, Notation notation) {
  const AnyPosition& position = Inside::record(game).position();
  if (const auto move = parse_move(position, trim(text))) return *move;
  const auto written = parse_san(position, trim(text), inner(notation));
  if (written) return written->move;
  return Error{fmt::format("illegal move {}: {}", quote(text), written.error().message())};
}

Game::Game() : state_(new State{new_game({})}) {}
Game::Game(const Game& other) : state_(std::make_unique<State>(*other.state_)) {}
Game::~Game() = default;

Game& Game::operator=(const Game& other) {
  if (this != &other) state_ = std::make_unique<State>(*other.state_);
  return *this;
}

Result<Game> Game::create(std::string_view variant, std::string_view fen,
                          const HouseRules& house_rules) {
  Rules rules;
  if (const auto named = assign(rules.variant, parse_variant(variant)); !named)
    return error_of(named);
  for (const auto& [name, value] : house_rules) {
    const auto is_known = apply_switch(rules, name, value);
    if (!is_known) return error_of(is_known);
    if (!*is_known) return Error{"there is no house rule " + quote(name)};
  }
  if (fen.empty()) return Inside::game(new_game(rules));
  auto position = pgn::read_position(fen, rules);
  if (!position) return error_of(position);
  return Inside::game(std::move(position->game));
}

std::string Game::variant() const {
  return std::string(variant_info(state_->record.rules().variant).name);
}

HouseRules Game::house_rules() const {
  const auto switches = changed_switches(state_->record.rules());
  return {switches.begin(), switches.end()};
}

std::string Game::start_fen() const { return to_fen(state_->record.setup_at(0)); }
std::vector<std::string> Game::moves() const { return texts_of(state_->record.moves()); }
std::string Game::fen() const { return to_fen(state_->record.setup()); }

Side Game::side_to_move() const {
  return state_->record.side_to_move() == kWhite ? Side::kWhite : Side::kBlack;
}

std::vector<std::string> Game::legal_moves() const {
  std::vector<std::string> moves = texts_of(misere::legal_moves(state_->record.position()));
  std::sort(moves.begin(), moves.end());
  return moves;
}

std::optional<Outcome> Game::outcome() const {
  const auto ending = state_->record.refereed_outcome();
  if (!ending) return std::nullopt;
  Outcome outcome{.result = std::string(result_text(*ending)), .reason = describe(*ending)};
  if (ending->winner) outcome.winner = *ending->winner == kWhite ? Side::kWhite : Side::kBlack;
  return outcome;
}

Status Game::play(std::string_view move, Notation notation) {
  const Result<Move> read = read_move(*this, move, notation);
  if (!read) return read.error();
  state_->record.play(*read);
  return Done{};
}

Status Game::undo() {
  if (state_->record.moves().empty()) return Error{"there is no move to take back"};
  state_->record.undo();
  return Done{};
}

Result<std::string> Game::to_san(std::string_view move, Notation notation) const {
  const Result<Move> read = read_move(*this, move, notation);
  if (!read) return read.error();
  return misere::to_san(state_->record.position(), *read, inner(notation));
}

Result<std::string> Game::to_uci(std::string_view move, Notation notation) const {
  const Result<Move> read = read_move(*this, move, notation);
  if (!read) return read.error();
  return move_text(*read);
}

}  // namespace misere::v1

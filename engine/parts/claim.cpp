#include "engine/parts/claim.hpp"

#include <algorithm>

#include "engine/notation/fen.hpp"
#include "engine/proof/stored_game.hpp"
#include "engine/proof/verifier.hpp"
#include "engine/storage/record.hpp"

namespace misere {
namespace {

Setup setup_without_clocks(const LosingPosition& position) {
  Setup setup = position.to_setup();
  setup.halfmove_clock = 0;
  setup.move_number = 1;
  return setup;
}

}  // namespace

GameRecord game_starting_at(const LosingPosition& position) {
  return *GameRecord::start(setup_without_clocks(position), position.rules());
}

std::uint64_t part_name_of(const LosingPosition& position) {
  return checksum(to_fen(setup_without_clocks(position)) + ' ' +
                  losing_rules_text(position.rules()));
}

void Claim::put_into(std::string& bytes) const {
  put_text(bytes, to_fen(setup_without_clocks(position)));
  put(bytes, static_cast<std::uint8_t>(winner == kWhite ? 0 : 1));
  put(bytes, static_cast<std::uint8_t>(plies_to_reset));
  put_move(bytes, move);
  put(bytes, size);
  put(bytes, work);
}

Result<Claim> Claim::from(ByteReader& bytes, Rules rules) {
  const Result<GameRecord> game = game_from_fen(bytes.get_text(), rules);
  if (!game) return game.error();
  const auto winner = bytes.get<std::uint8_t>();
  const Claim claim{game->losing(),
                    winner == 0 ? kWhite : kBlack,
                    bytes.get<std::uint8_t>(),
                    get_move(bytes),
                    bytes.get<float>(),
                    bytes.get<float>()};
  const auto is_count = [](float number) { return number >= 0 && number <= Proof::kCountless; };
  const bool has_its_move = claim.winner == game->side_to_move()
                                ? legal_moves(claim.position).contains(claim.move)
                                : !claim.move;
  if (bytes.overrun() || winner > 1 || claim.position.halfmove_clock() != 0 ||
      claim.plies_to_reset < 1 || claim.plies_to_reset > kFiftyMovePlies || !has_its_move ||
      !is_count(claim.size) || !is_count(claim.work))
    return Error{"a part's claim is impossible"};
  return claim;
}

void Claims::add(const Claim& claim) {
  assert(claim.position.halfmove_clock() == 0 && claim.plies_to_reset > 0);
  Claim& kept = by_key_.try_emplace(claim.position.key(), claim).first->second;
  if (claim.plies_to_reset <= kept.plies_to_reset) kept = claim;
}

const Claim* Claims::find(const LosingPosition& position) const {
  const auto found = by_key_.find(position.key());
  return found != by_key_.end() && is_same_position(found->second.position, position)
             ? &found->second
             : nullptr;
}

const Claim* Claims::find_win(const LosingPosition& position, Color winner, int plies_left) const {
  const Claim* claim = find(position);
  const bool holds =
      claim != nullptr && claim->winner == winner && claim->plies_to_reset <= plies_left;
  return holds ? claim : nullptr;
}

std::vector<Claim> Claims::all() const {
  std::vector<Claim> claims;
  claims.reserve(size());
  for (const auto& [key, claim] : by_key_) claims.push_back(claim);
  std::sort(claims.begin(), claims.end(), [](const Claim& left, const Claim& right) {
    return left.position.key() < right.position.key();
  });
  return claims;
}

}  // namespace misere

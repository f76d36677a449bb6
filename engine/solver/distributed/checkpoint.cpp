#include "engine/solver/distributed/checkpoint.hpp"

#include "engine/notation/fen.hpp"
#include "engine/proof/stored_game.hpp"
#include "engine/storage/compression.hpp"

namespace misere::solver {
namespace {

Result<std::vector<Claim>> get_claims(ByteReader& bytes, Rules rules) {
  std::vector<Claim> claims;
  for (std::uint64_t left = bytes.get_varint(); left > 0; --left) {
    const Result<Claim> claim = Claim::from(bytes, rules);
    if (!claim) return claim.error();
    claims.push_back(*claim);
  }
  return claims;
}

}  // namespace

std::array<Goal, 2> goals_of(const LosingPosition& position) {
  return {Goal::of(position, kWhite), Goal::of(position, kBlack)};
}

void put_steering(std::string& bytes, const std::vector<Steer>& steering) {
  put_varint(bytes, steering.size());
  for (const Steer& steer : steering) {
    put_text(bytes, to_fen(steer.position.to_setup()));
    put_move(bytes, steer.move);
    put(bytes, static_cast<std::uint8_t>(steer.is_preferred));
  }
}

Result<std::vector<Steer>> get_steering(ByteReader& bytes, Rules rules) {
  std::vector<Steer> steering;
  for (std::uint64_t left = bytes.get_varint(); left > 0; --left) {
    const Result<GameRecord> game = game_from_fen(bytes.get_text(), rules);
    if (!game) return game.error();
    steering.push_back({game->losing(), get_move(bytes), bytes.get<std::uint8_t>() != 0});
    if (!legal_moves(game->losing()).contains(steering.back().move))
      return Error{"a move that it steers is illegal"};
  }
  return steering;
}

void store_claim(ProofNumberTable& table, const Claim& claim) {
  for (const Goal& goal : goals_of(claim.position)) {
    const bool wins = goal.attacker == claim.winner;
    NodeValue value = wins ? NodeValue::proven(claim.plies_to_reset, claim.size, claim.move)
                           : NodeValue::disproven(kFiftyMovePlies, claim.move);
    const float own = table.find(goal.key(), goal.plies_left).value_or(NodeValue()).work;
    value.work = std::max(own, wins ? claim.work : 0);
    table.store(goal.key(), wins ? claim.plies_to_reset : kFiftyMovePlies, value);
  }
}

Result<Checkpoint> Checkpoint::from(const Record& record, const std::string& name) {
  // Version 1 counted only the nodes.
  constexpr std::uint64_t kUsualNodesOfAnExpansion = 5;
  ByteReader fields(record.content);
  Result<GameRecord> game = get_game(fields, record.rules);
  if (!game) return damaged(name, game.error().message());
  Checkpoint saved(*std::move(game));
  saved.name_ = name;
  saved.version_ = record.version;
  saved.effort.nodes = fields.get<std::uint64_t>();
  saved.effort.expansions = saved.effort.nodes / kUsualNodesOfAnExpansion;
  if (record.version > 1) {
    saved.effort.expansions = fields.get<std::uint64_t>();
    Status status = assign(saved.steering, get_steering(fields, record.rules));
    if (status) status = assign(saved.claims, get_claims(fields, record.rules));
    if (!status) return damaged(name, status.error().message());
  }
  if (fields.overrun()) return damaged(name, "its fields don't fit");
  saved.top_ = fields.rest();
  return saved;
}

Result<Checkpoint> Checkpoint::decode(std::string_view bytes, const std::string& name) {
  const Result<Record> record = unseal(kCheckpointFormat, bytes, name);
  return record ? from(*record, name) : record.error();
}

Result<Checkpoint> Checkpoint::read(const std::string& path) {
  const Result<Record> record = read_record(kCheckpointFormat, path);
  return record ? from(*record, path) : record.error();
}

std::string Checkpoint::encode() const {
  assert(version_ == kCheckpointFormat.version);
  std::string content;
  put_game(content, game);
  put(content, effort.nodes);
  put(content, effort.expansions);
  put_steering(content, steering);
  put_varint(content, claims.size());
  for (const Claim& claim : claims) claim.put_into(content);
  return seal(kCheckpointFormat, game.rules(), content + top_);
}

void Checkpoint::take_top(const ProofNumberTable& table, std::size_t most_bytes) {
  // Searching below such a position again is as quick as saving and loading it.
  constexpr float kLeastWork = 16;
  constexpr std::size_t kUsualBytesOfANode = 4;
  constexpr int kMantissaBits = 3;
  version_ = kCheckpointFormat.version;
  for (SubtreeLimits limits{kLeastWork, most_bytes / kUsualBytesOfANode, kMantissaBits};;) {
    std::string columns;
    const std::size_t nodes = put_subtrees(columns, table, goals_of(game.losing()), limits);
    top_ = compress(columns, 1);
    if (top_.size() <= most_bytes || limits.most_nodes == 0) return;
    limits.most_nodes = std::min(nodes, limits.most_nodes) / 4 * 3;
  }
}

Status Checkpoint::unpack(DfpnPool* pool, const OnSavedNode& on_node) const {
  constexpr std::size_t kMostUnpackedBytes = 1 << 30;
  if (top_.empty()) return {};
  const std::optional<std::string> unpacked = decompress(top_, kMostUnpackedBytes);
  if (!unpacked) return damaged(name_, "its search can't be unpacked");
  if (pool != nullptr) pool->expect(most_nodes_in(unpacked->size()));
  ByteReader bytes(*unpacked);
  const auto get = version_ == 1 ? get_first_subtrees : get_subtrees;
  if (get(bytes, goals_of(game.losing()), on_node) && bytes.fits()) return {};
  return damaged(name_, "its search doesn't fit its position");
}

Status Checkpoint::visit_top(const OnSavedNode& on_node) const { return unpack(nullptr, on_node); }

Status Checkpoint::restore(DfpnPool& pool) const {
  Status merged = unpack(&pool, [&pool](const SavedNode& node) { merge(pool.table(), node); });
  pool.expect(claims.size());
  for (const Claim& claim : claims) store_claim(pool.table(), claim);
  pool.steer(Steering(steering));
  return merged;
}

Status Checkpoint::give_hints(DfpnPool& pool) const {
  return unpack(&pool, [&pool](const SavedNode& node) { merge_as_hint(pool.table(), node); });
}

}  // namespace misere::solver

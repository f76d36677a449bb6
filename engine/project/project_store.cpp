#include "engine/project/project_store.hpp"

#include <algorithm>
#include <map>

#include "engine/book/published_moves.hpp"
#include "engine/core/text.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/proof/stored_game.hpp"

namespace misere {

using solver::Checkpoint;
using solver::Effort;

std::vector<solver::Steer> with_published_moves(std::vector<solver::Steer> steering, Rules rules,
                                                const NetsAndTables& nets_and_tables) {
  const auto& proofs = nets_and_tables.proofs;
  if (!proofs || !proofs->has_opening_book() || rules != Rules{Variant::kAntichess})
    return steering;
  const solver::Steering own(steering);
  for (const PublishedMove& published : published_moves()) {
    const LosingPosition position = published.position();
    if (!own.has(position)) steering.push_back({position, spelt_move(published.move), true});
  }
  return steering;
}

void ProjectStore::take_wishes_and_claims(const Checkpoint& stored, solver::DfpnPool& pool) {
  expansions_ = stored.effort.expansions;
  claims_ = {};
  for (const Claim& claim : stored.claims) {
    claims_.add(claim);
    solver::store_claim(pool.table(), claim);
  }
  pool.steer(solver::Steering(
      with_published_moves(stored.steering, stored.game.rules(), pool.nets_and_tables())));
}

Result<Effort> ProjectStore::import_first_checkpoint(solver::DfpnPool& pool) {
  if (first_checkpoint_.empty()) return Effort();
  const Result<Checkpoint> first = Checkpoint::read(first_checkpoint_);
  if (!first) return first.error();
  std::uint64_t checksum = 0;
  bool is_old = false;
  Status status = check_same_position(quote_path(first_checkpoint_), first->game, project_.game());
  if (status) status = assign(checksum, checksum_of_file(first_checkpoint_));
  if (status) status = assign(is_old, project_.has_imported(checksum));
  if (status && !is_old) status = first->restore(pool);
  if (!status) return status.error();
  note_import(checksum, first->effort);
  return is_old ? Effort() : first->effort;
}

Result<std::uint64_t> ProjectStore::load(const GameRecord& game, solver::DfpnPool& pool) {
  const Result<Checkpoint> stored = project_.read();
  if (!stored) return stored.error();
  Effort imported;
  Status status = check_same_position(quote_path(project_.folder()), stored->game, game);
  if (status) status = stored->restore(pool);
  if (status) status = assign(imported, import_first_checkpoint(pool));
  if (!status) return status.error();
  take_wishes_and_claims(*stored, pool);
  tables_ = pool.nets_and_tables().tablebase;
  return stored->effort.nodes + imported.nodes;
}

Status ProjectStore::save_top(const solver::PausedSearch& search) {
  constexpr std::size_t kBytesOfAClaim = 130;
  const Effort effort = search.effort();
  const auto update = [&](Checkpoint& stored, bool is_known) {
    Status merged = is_known ? Status() : stored.restore(search.pool);
    take_wishes_and_claims(stored, search.pool);
    const std::size_t of_claims =
        std::min(kBytesOfAClaim * claims_.size(), Checkpoint::kLargestTop / 2);
    stored.take_top(search.pool.table(), Checkpoint::kLargestTop - of_claims);
    return merged;
  };
  Status saved = project_.save({effort - counted_, imports_}, update);
  if (!saved) return saved;
  counted_ = effort;
  imports_.clear();
  return {};
}

Status ProjectStore::save(const solver::PausedSearch& search) {
  if (Status saved = save_top(search); !saved) return saved;
  const auto keep = [&](const Part& part) {
    const Effort effort = search.effort();
    Status added =
        project_.add_part(part.head.claim, part.encode(search.plan.threads), effort - counted_);
    if (added) counted_ = effort;
    return added;
  };
  solver::FinishedBranches branches(search, claims_, keep, sizes_, expansions_);
  Status status = branches.write_below(project_.game().losing());
  if (status && project_.root_among(claims_) != nullptr) status = write_missing_parts(branches);
  return search.plan.deadline.has_passed() ? Status() : status;
}

// Those that the root needs, or a part that is there. The others are forgotten.
Status ProjectStore::write_missing_parts(solver::FinishedBranches& branches) {
  std::map<std::uint64_t, Claim> unseen;
  std::vector<std::uint64_t> needed = {project_.root_among(claims_)->name()};
  for (const Claim& claim : claims_.all()) {
    unseen.emplace(claim.name(), claim);
    if (is_regular_file(project_.path_of_part(claim.name()))) needed.push_back(claim.name());
  }
  for (std::set<std::uint64_t> seen; !needed.empty();) {
    const std::uint64_t name = needed.back();
    needed.pop_back();
    if (!seen.insert(name).second) continue;
    const std::string path = project_.path_of_part(name);
    if (const auto claim = unseen.extract(name); claim && !is_regular_file(path)) {
      if (Status written = branches.write_again(claim.mapped()); !written) return written;
    }
    const Result<PartHead> head = PartHead::read(path);
    if (!head) return head.error();
    for (const Citation& citation : head->citations) needed.push_back(citation.name);
  }
  std::vector<std::uint64_t> forgotten;
  forgotten.reserve(unseen.size());
  for (const auto& [name, claim] : unseen) forgotten.push_back(name);
  return project_.forget_parts(forgotten);
}

Result<solver::WinningMoves> ProjectStore::winning_moves() const {
  solver::WinningMoves moves;
  const Claim* root = project_.root_among(claims_);
  if (root == nullptr) return moves;
  std::set<std::uint64_t> seen = {root->name()};
  for (std::vector<std::uint64_t> waiting = {root->name()}; !waiting.empty();) {
    const std::string path = project_.path_of_part(waiting.back());
    waiting.pop_back();
    const Result<Part> part = Part::read(path);
    if (!part) return part.error();
    const auto report = verify(*part, {claims_, tables_.get()}, [&](const VerifiedNode& at) {
      const solver::Goal goal = solver::Goal::of(at.position, root->winner);
      const std::span<const Proof::Branch> branches = part->proof.branches(at.node);
      if (goal.is_attackers_turn() && !branches.empty() && legal_moves(at.position).size() > 1)
        moves.add({goal.key(), branches[0].move, static_cast<std::uint8_t>(at.plies_to_reset)});
    });
    if (!report) return fault_of(path, report.error());
    for (const Citation& citation : part->head.citations) {
      if (seen.insert(citation.name).second) waiting.push_back(citation.name);
    }
  }
  return moves;
}

}  // namespace misere

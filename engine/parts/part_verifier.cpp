#include "engine/parts/part_verifier.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/notation/fen.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {
namespace {

class PartVerifier {
 public:
  // Says whether a leaf cites the claim that there is for its position, which may be null.
  using Cites = std::function<Result<bool>(Proof::Node, const Claim*)>;

  PartVerifier(const Proof& proof, Grounds grounds, Cites cites)
      : proof_(proof), grounds_(grounds), cites_(std::move(cites)) {}

  Result<PartReport> run(int claimed_plies, const OnVerifiedNode& on_node) {
    int plies = 0;
    const Result<std::uint64_t> positions = verify(
        proof_,
        [&](const VerifiedNode& at) {
          plies = at.plies_to_reset;  // the root comes last
          if (on_node) on_node(at);
        },
        [this](const LosingPosition& leaf, Proof::Node node) { return plies_of(leaf, node); });
    if (!positions) return positions.error();
    if (plies > claimed_plies)
      return Error{fault_text(
          {}, {fmt::format("it needs {} of the 50 moves' plies, not {}", plies, claimed_plies)})};
    if (const Status won = check_endings(); !won) return won.error();
    return PartReport{*positions, endings_.size()};
  }

 private:
  Result<int> plies_of(const LosingPosition& leaf, Proof::Node node) {
    const Claim* claim = grounds_.claims.find_win(leaf, proof_.winner(), kFiftyMovePlies);
    const Result<bool> is_citation = cites_(node, claim);
    if (!is_citation) return is_citation.error();
    if (*is_citation) return claim->plies_to_reset;
    if (popcount(leaf.board().occupied()) > kMostTableMen || !Tablebase::suits(leaf))
      return Error{"the line ends, but neither in another part nor in the tables"};
    endings_.emplace_back(Material::of(leaf.board()).of_table(), leaf);
    return kFiftyMovePlies;
  }

  // A table at a time, since each may have to be made.
  Status check_endings() {
    std::stable_sort(endings_.begin(), endings_.end(),
                     [](const auto& left, const auto& right) { return left.first < right.first; });
    for (const auto& [material, leaf] : endings_) {
      const Result<bool> wins = wins_by_tables(grounds_.tables, leaf, proof_.winner());
      if (wins && *wins) continue;
      return Error{fmt::format("at {}: {}", to_fen(leaf.to_setup()),
                               wins ? "the tables don't give the win" : wins.error().message()),
                   wins ? Error::Kind::kOther : Error::Kind::kNoTable};
    }
    return {};
  }

  const Proof& proof_;
  Grounds grounds_;
  Cites cites_;
  std::vector<std::pair<Material, LosingPosition>> endings_;
};

Move first_move_of(const Proof& proof) {
  const std::span<const Proof::Branch> branches = proof.branches(proof.root());
  return proof.game().side_to_move() == proof.winner() && !branches.empty() ? branches[0].move
                                                                            : Move{};
}

}  // namespace

Result<PartReport> verify(const Part& part, Grounds grounds, const OnVerifiedNode& on_node) {
  const std::vector<Citation>& citations = part.head.citations;
  std::size_t met = 0;
  const auto cites = [&](Proof::Node node, const Claim* claim) -> Result<bool> {
    const auto found =
        std::partition_point(citations.begin(), citations.end(),
                             [node](const Citation& each) { return each.node < node; });
    if (found == citations.end() || found->node != node) return false;
    ++met;
    if (claim != nullptr && claim->name() == found->name) return true;
    return Error{fmt::format("no part {:016x} proves this", found->name)};
  };
  Result<PartReport> report =
      PartVerifier(part.proof, grounds, cites).run(part.head.claim.plies_to_reset, on_node);
  if (report && (met != citations.size() || part.head.claim.move != first_move_of(part.proof)))
    return Error{fault_text({}, {"its head doesn't agree with its proof"})};
  return report;
}

Error fault_of(const std::string& path, const Error& error) {
  return {fmt::format("{} {} {}", quote_path(path),
                      error.kind == Error::Kind::kNoTable ? "can't be checked" : "is false",
                      error.message())};
}

Result<Part> to_part(Proof proof, int plies_to_reset, float work, Grounds grounds) {
  PartHead head{{proof.game().losing(), proof.winner(), plies_to_reset, first_move_of(proof), 0,
                 std::min(work, Proof::kCountless)}};
  const auto cites = [&head](Proof::Node node, const Claim* claim) -> Result<bool> {
    if (claim != nullptr) head.citations.push_back({node, claim->name(), claim->size});
    return claim != nullptr;
  };
  const Result<PartReport> report = PartVerifier(proof, grounds, cites).run(plies_to_reset, {});
  if (!report) return report.error();
  std::sort(head.citations.begin(), head.citations.end(),
            [](const Citation& left, const Citation& right) { return left.node < right.node; });
  Part part{std::move(head), std::move(proof)};
  part.head.claim.size = part.extents().back().moves;
  return part;
}

}  // namespace misere

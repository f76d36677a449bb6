#include "engine/project/project_verifier.hpp"

#include <fmt/format.h>

#include <atomic>
#include <map>

#include "engine/core/text.hpp"
#include "engine/platform/thread.hpp"

namespace misere {
namespace {

using Heads = std::map<std::uint64_t, PartHead>;

Result<Heads> heads_in(const Project& project) {
  const Result<Claims> listed = project.claims();
  if (!listed) return listed.error();
  const auto folder = PartFolder::open(project.folder());
  if (!folder) return folder.error();
  std::size_t missing = 0;
  for (const Claim& claim : listed->all())
    missing += (*folder)->names().contains(claim.name()) ? 0 : 1;
  if (missing > 0) {
    return Error{
        fmt::format("{} lacks {} of its {} parts; 'misere solve --project' makes them again once "
                    "it has a result",
                    quote_path(project.folder()), missing, listed->size())};
  }
  Heads heads;
  for (const std::uint64_t name : (*folder)->names()) {
    const std::string path = project.path_of_part(name);
    Result<PartHead> head = PartHead::read(path);
    if (!head) return head.error();
    if (head->claim.name() != name || head->claim.position.rules() != project.game().rules())
      return damaged(path, "it is the part of another position, or of other rules");
    heads.emplace(name, *std::move(head));
  }
  return heads;
}

// Moves a part behind all that it cites, directly or not.
void take_in_order(std::uint64_t name, Heads& heads, std::vector<PartHead>& ordered) {
  auto taken = heads.extract(name);
  if (!taken) return;
  for (const Citation& citation : taken.mapped().citations)
    take_in_order(citation.name, heads, ordered);
  ordered.push_back(std::move(taken.mapped()));
}

Result<PartReport> verify_file(const std::string& path, const PartHead& head, Grounds grounds) {
  const Result<Part> part = Part::read(path);
  if (!part) return part.error();
  if (part->head.encode() != head.encode())
    return Error{quote_path(path) + " has changed meanwhile"};
  Result<PartReport> report = verify(*part, grounds);
  return report ? report : fault_of(path, report.error());
}

}  // namespace

Result<ProjectReport> verify(const Project& project, const VerificationPlan& plan) {
  Result<Heads> heads = heads_in(project);
  if (!heads) return heads.error();
  Claims claims;
  for (const auto& [name, head] : *heads) claims.add(head.claim);
  ProjectReport report;
  if (const Claim* root = project.root_among(claims)) {
    report.root = *root;
    take_in_order(root->name(), *heads, report.parts);
  }
  const std::size_t counted = report.root ? report.parts.size() : heads->size();
  while (!heads->empty()) take_in_order(heads->begin()->first, *heads, report.parts);

  std::vector<Result<PartReport>> results(report.parts.size(), PartReport());
  std::atomic<std::size_t> next = 0;
  run_in_parallel(plan.threads, [&](int thread) {
    for (std::size_t at = next++; at < results.size(); at = next++) {
      const PartHead& head = report.parts[at];
      results[at] =
          verify_file(project.path_of_part(head.claim.name()), head, {claims, plan.tables});
      if (!results[at]) next = results.size();
      if (thread == 0 && plan.on_progress)
        plan.on_progress(static_cast<double>(at + 1) / static_cast<double>(results.size()));
    }
  });
  for (std::size_t at = 0; at < results.size(); ++at) {
    if (!results[at]) return results[at].error();
    if (at >= counted) continue;
    report.total.positions += results[at]->positions;
    report.total.table_leaves += results[at]->table_leaves;
  }
  return report;
}

}  // namespace misere

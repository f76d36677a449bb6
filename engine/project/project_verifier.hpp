#pragma once

#include "engine/parts/part_verifier.hpp"
#include "engine/project/project.hpp"

namespace misere {

struct ProjectReport {
  std::vector<PartHead> parts;  // each after those that it cites
  std::optional<Claim> root;    // nothing while the project is open
  PartReport total;             // of the parts that the root needs, or of all without one
};

struct VerificationPlan {
  const Tablebase* tables = nullptr;
  int threads = 1;                                  // each holds one part
  std::function<void(double share)> on_progress{};  // on the caller's thread
};

// Checks every part, and that none is missing. Of the database it believes only the game.
Result<ProjectReport> verify(const Project& project, const VerificationPlan& plan);

}  // namespace misere

#pragma once

#include "engine/parts/part.hpp"
#include "engine/proof/verifier.hpp"

namespace misere {

class Tablebase;

// What a part's leaves may rest on. If all parts are sound on these terms, all their claims are
// true: each leads to the next by at least a move, and the plies left to a reset only fall.
struct Grounds {
  const Claims& claims;
  const Tablebase* tables;  // may be null; it makes what the disk lacks, if it can
};

struct PartReport {
  std::uint64_t positions = 0;
  std::uint64_t table_leaves = 0;
};

// An error gives the place of the fault.
Result<PartReport> verify(const Part& part, Grounds grounds, const OnVerifiedNode& on_node = {});

// Such as "'a.part' is false after e2e3: …", of an error from verify().
Error fault_of(const std::string& path, const Error& error);

// Verifies a proof from game_starting_at(), and gives it its head. A leaf cites a claim wherever
// there is one.
Result<Part> to_part(Proof proof, int plies_to_reset, float work, Grounds grounds);

}  // namespace misere

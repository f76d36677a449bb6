#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <vector>

#include "engine/platform/clock.hpp"
#include "engine/search/nets_and_tables.hpp"
#include "engine/solver/dfpn/node_value.hpp"

namespace misere {
namespace solver {
class Cluster;
class SearchStore;
}  // namespace solver

struct SolveProgress {
  std::uint64_t nodes = 0;
  // The rest is for losing chess: the side whose win looks likelier, and how that stands.
  Color attacker = kWhite;
  solver::ProofNumbers numbers{};
  std::vector<Move> line{};
  std::uint64_t proof_positions = 0;  // once the win is found, and its proof is being written
};

struct SolveOptions {
  int hash_megabytes = 1024;             // at most; a small position takes less
  std::optional<Milliseconds> time{};    // for the search; spelling out a proof may take longer
  std::optional<std::uint64_t> nodes{};  // it may be passed by a quarter
  bool find_all_wins = false;
  const std::atomic<bool>* stop = nullptr;
  std::function<void(const SolveProgress&)> on_progress{};  // called on the caller's thread

  // The rest is for losing chess.
  int threads = 1;
  NetsAndTables nets_and_tables{};
  bool wants_proof = false;
  bool stops_once_not_lost = false;              // without telling a draw from a win
  std::shared_ptr<solver::SearchStore> store{};  // where the search is resumed from, and saved
  // Between two saves. By default it grows with the run, from 2 s to 50.
  std::optional<Milliseconds> save_interval{};
  std::function<void(const Error&)>
      on_warning{};                    // when saving it starts to fail; the search goes on
  solver::Cluster* cluster = nullptr;  // which this machine coordinates
};

}  // namespace misere

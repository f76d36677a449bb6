#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "engine/eval/knowledge.hpp"
#include "engine/platform/clock.hpp"
#include "engine/proof/proof.hpp"
#include "engine/solver/losing/cluster.hpp"
#include "engine/solver/losing/lookahead.hpp"
#include "engine/solver/losing/node_value.hpp"
#include "engine/solver/verdict.hpp"

namespace misere {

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
  Knowledge knowledge{};
  solver::LookaheadMaker make_lookahead{};  // hard proofs take longer without
  bool wants_proof = false;
  bool stops_once_not_lost = false;  // without telling a draw from a win
  std::string checkpoint_path{};     // is read if it exists
  Milliseconds checkpoint_interval{60'000};
  std::function<void(const Error&)>
      on_warning{};                    // when saving it starts to fail; the search goes on
  solver::Cluster* cluster = nullptr;  // which this machine coordinates
};

struct Solution {
  std::optional<Verdict> verdict{};  // nothing if time or memory ran out
  bool is_not_lost = false;          // which can be known without a verdict
  Move move{};                       // a best one, or the most promising; none if the game is over
  std::vector<Move> line{};          // in losing chess, the main line, which starts with that move
  std::string_view published_by{};   // without a verdict, who has proven that the move wins
  std::optional<int> plies{};        // to the end with perfect play, where that is known
  std::optional<std::vector<Move>> winning_moves{};  // if asked for, and found in time
  std::optional<Result<Proof>> proof{};              // if asked for, of a win or a loss; verified
  std::uint64_t nodes = 0;
  std::uint64_t resumed_nodes = 0;  // those of earlier runs, by the checkpoint
  std::uint64_t traffic_bytes = 0;  // between a cluster's machines
  double seconds = 0;
  Status checkpoint_status{};  // of its last save
};

namespace solver {

// Proves the result of a position. Front ends call the session's solve(), which builds on this.
Result<Solution> prove(const GameRecord& game, const SolveOptions& options);
// The part for antichess, giveaway and suicide.
Result<Solution> prove_losing(const GameRecord& game, const SolveOptions& options);

// What the other machines of a cluster call instead, with the same game.
Status serve_as_worker(const GameRecord& game, const SolveOptions& options);

}  // namespace solver
}  // namespace misere

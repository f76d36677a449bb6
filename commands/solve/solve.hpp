#pragma once

#include <string>

#include "commands/common/command_line.hpp"
#include "engine/session/session.hpp"

// What `misere solve` and the engine's `solve` command share.
namespace misere {

inline constexpr Flag kSecondsFlag{"seconds", "S", "Give up after this long (default: never)"};
inline constexpr Flag kAllFlag{"all", "", "Find every winning move"};
inline constexpr Flag kProofFlag{"proof", "FILE", "Write the proof of a win or a loss"};
inline constexpr Flag kPgnFlag{"pgn", "FILE", "Write it as a game with variations"};
inline constexpr Flag kCheckpointFlag{"checkpoint", "FILE",
                                      "Save the search here, and resume from it"};
inline constexpr Flag kIntervalFlag{"checkpoint-seconds", "S", "Between two saves (default: 60)"};

struct SolveRequest {
  // Reads the flags above and --json.
  static Result<SolveRequest> from(const Arguments& arguments, const Settings& settings,
                                   const Knowledge& knowledge);

  // Fails now if a file could not be written later.
  Status check_files() const;
  // The text, or the JSON line.
  std::string report(const GameRecord& game, const Solution& solution) const;
  // Writes the files that were asked for, if there is a proof.
  Status save(const Solution& solution) const;

  SolveOptions options;
  std::string proof_path{};
  std::string pgn_path{};
  bool as_json = false;
};

// One line for a terminal.
std::string progress_text(const SolveProgress& progress);

// `misere solve` on one machine of a cluster, or alone if that is null. Returns the exit status.
int solve_on(solver::Cluster* cluster, Words words);

}  // namespace misere

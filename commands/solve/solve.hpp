#pragma once

#include <string>

#include "commands/common/output.hpp"
#include "engine/messages/language.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/session/session.hpp"

// What `misere solve` and the engine's `solve` command share.
namespace misere {

inline constexpr OutputKind kProofOutput{OutputKind::Use::kReplaced, [](std::string_view start) {
                                           return start.starts_with(kProofFormat.magic);
                                         }};
inline constexpr OutputKind kProofPgnOutput{
    OutputKind::Use::kReplaced, [](std::string_view start) {
      return start.starts_with("[Event \"White wins by force\"]") ||
             start.starts_with("[Event \"Black wins by force\"]");
    }};
inline constexpr OutputKind kCheckpointOutput{OutputKind::Use::kReplaced};

inline constexpr Flag kSecondsFlag{"seconds", "S", "Give up after this long (default: never)"};
inline constexpr Flag kAllFlag{"all", "", "Find every winning move"};
inline constexpr Flag kProofFlag{"proof", "FILE", "Write the proof of a win or a loss",
                                 &kProofOutput};
inline constexpr Flag kPgnFlag{"pgn", "FILE", "Write it as a game with variations",
                               &kProofPgnOutput};
inline constexpr Flag kCheckpointFlag{
    "checkpoint", "FILE", "Save the search here, and resume from it", &kCheckpointOutput};
inline constexpr Flag kIntervalFlag{"checkpoint-seconds", "S", "Between two saves (default: 60)"};

struct SolveRequest {
  // Reads the flags above, --json and --lang.
  static Result<SolveRequest> from(const Arguments& arguments, const Settings& settings,
                                   const Knowledge& knowledge);

  Status claim_files(const Arguments& arguments);
  // The text, or the JSON line.
  std::string report(const GameRecord& game, const Solution& solution) const;
  // Writes the files that were asked for, if there is a proof. It gives the first failure, which
  // may be the checkpoint's.
  Status save(const Solution& solution) const;

  SolveOptions options;
  std::shared_ptr<Output> proof_file{};
  std::shared_ptr<Output> pgn_file{};
  std::shared_ptr<Output> checkpoint{};
  bool as_json = false;
  Language language = Language::kEnglish;
};

// One line for a terminal.
std::string progress_text(const SolveProgress& progress);

// `misere solve` on one machine of a cluster, or alone if that is null. Returns the exit status.
int solve_on(solver::Cluster* cluster, Words words);

}  // namespace misere

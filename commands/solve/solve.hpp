#pragma once

#include <string>

#include "commands/common/console.hpp"
#include "commands/solve/proof_files.hpp"
#include "engine/messages/language.hpp"
#include "engine/platform/text_file.hpp"
#include "engine/session/session.hpp"

// What `misere solve`, `misere proof` and the engine's `solve` command share.
namespace misere {

inline constexpr Flag kSecondsFlag{"seconds", "S", "Give up after this long (default: never)"};
inline constexpr Flag kAllFlag{"all", "", "Find every winning move"};
inline constexpr Flag kProofFlag{"proof", "FILE", "Write the proof of a win or a loss",
                                 Writes::kWholeFile};
inline constexpr Flag kCheckpointFlag{"checkpoint", "FILE",
                                      "Save the search here, and resume from it", Writes::kState};
inline constexpr Flag kProjectFlag{"project", "DIR", "Keep all progress here, and go on from it",
                                   Writes::kInDirectory};
inline constexpr Flag kIntervalFlag{"checkpoint-seconds", "S",
                                    "Between two saves (default: 2, growing to 50)"};
inline constexpr Flag kSolverHashFlag{"hash", "MB",
                                      "The most memory for the search (default: 1024)"};

// As settings_from(), with the solver's larger defaults for memory.
Result<Settings> solver_settings_from(const Arguments& arguments, Rules rules = {});
// The game of the project that the flags name, or of the checkpoint that starts it, if there is
// one.
Result<std::optional<GameRecord>> stored_game_from(const Arguments& arguments);

struct SolveRequest {
  // Reads the flags above, --json and --lang.
  static Result<SolveRequest> from(const Arguments& arguments, const Settings& settings,
                                   const NetsAndTables& nets_and_tables);

  Status claim_files(const Arguments& arguments);
  // Claims --project or --checkpoint, and starts the project if it is new.
  Status claim_store(const Arguments& arguments, const GameRecord& game);
  // The text, or the JSON line.
  std::string report(const GameRecord& game, const Solution& solution) const;
  // Writes the files that were asked for, if there is a proof. It gives the first failure, which
  // may be the store's.
  Status save(const Solution& solution) const;

  SolveOptions options;
  ProofFiles proof_files{};
  std::shared_ptr<Output> store{};
  bool as_json = false;
  Language language = Language::kEnglish;
};

// `all` is whether every winning move was asked for.
Json solution_json(const Solution& solution, bool all);
// Prints a JSON line for each position, with its `id` and what is proven wrong of its `bm` and
// `am`.
Result<ExitStatus> solve_each_record(TextFile& file, Rules rules, const SolveOptions& options);

// With a line of progress on a terminal. Elsewhere that is logged, at growing intervals from
// `first_log` up to a minute.
Result<Solution> solve_showing_progress(const GameRecord& game, SolveOptions options,
                                        Milliseconds first_log = Milliseconds(60'000));
std::string verdict_name(std::optional<Verdict> verdict, Language language = Language::kEnglish);

// One line for a terminal.
std::string progress_text(const SolveProgress& progress);

// `misere solve` on one machine of a cluster, or alone if that is null. Returns the exit status.
int solve_on(solver::Cluster* cluster, Words words);

}  // namespace misere

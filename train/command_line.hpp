#pragma once

#include <optional>

#include "commands/common/output.hpp"
#include "train/cost_training.hpp"
#include "train/match.hpp"
#include "train/self_play.hpp"
#include "train/training.hpp"
#include "train/tuning.hpp"

// The flags of misere-train, the plan of each step that they make, and what the steps print.
namespace misere::train {

inline constexpr Flag kSamplesOutFlag{"out", "FILE", "The file of samples", Writes::kAtItsEnd};
inline constexpr Flag kSolvedOutFlag{"out", "FILE", "The samples to write", Writes::kWholeFile};
inline constexpr Flag kNetworkOutFlag{"out", "FILE", "The network to write", Writes::kWholeFile};
inline constexpr Flag kCostsOutFlag{"out", "FILE", "The cost network to write", Writes::kWholeFile};
inline constexpr Flag kTuningOutFlag{"out", "FILE", "The record of the run", Writes::kAtItsEnd};
inline constexpr Flag kDirFlag{"dir", "DIR", "Where the samples and networks are kept",
                               Writes::kInDirectory};
inline constexpr Flag kSamplesFlag{"samples", "N", "The positions to play for (default: 5000000)"};
inline constexpr Flag kNodesFlag{"nodes", "N", "For each move of self-play (default: 1000)"};
inline constexpr Flag kTablesFlag{
    "tables", "DIR", "Endgame tables for self-play, or none (default: the default folder's)"};
inline constexpr Flag kEpochsFlag{"epochs", "N", "The passes over the samples (default: 3)"};
inline constexpr Flag kRoundsFlag{"rounds", "N", "Of solving and learning (default: 50)"};
inline constexpr Flag kLabelsFlag{"labels", "N",
                                  "The positions that a round labels (default: 150000)"};
inline constexpr Flag kWidthFlag{"width", "N",
                                 "Of a new or widened network: 16, 32, ... 512 (default: 256)"};
inline constexpr Flag kGamesFlag{"games", "N", "The most games of the test (default: 4000)"};
inline constexpr Flag kTestNodesFlag{"test-nodes", "N",
                                     "For each move of the test (default: 4000)"};

// A file, or "built-in", or "new" for an untrained network. It is made as wide as --width.
Result<std::shared_ptr<const Network>> network_from(const Arguments& arguments,
                                                    std::string_view flag,
                                                    std::string_view fallback);

// Without the paths and the networks.
Result<PlayPlan> play_plan_from(const Arguments& arguments);
Result<TrainingPlan> training_plan_from(const Arguments& arguments);
Result<TuningPlan> tuning_plan_from(const Arguments& arguments);
Result<MatchPlan> match_plan_from(const Arguments& arguments);
// With them.
Result<CostPlan> cost_plan_from(const Arguments& arguments);

std::string samples_report(const std::string& path, std::uint64_t samples, bool as_json);
std::string epoch_report(const EpochReport& epoch, bool as_json);
std::string round_report(const RoundReport& round, bool as_json);
std::string match_report(const MatchResult& result, bool as_json);
std::string tuning_report(const Shifts& shifts, bool as_json);
std::string promotion_report(int generation, bool promoted, const std::string& best_path,
                             bool as_json);

// Plays, trains, tests and promotes the next generation of --dir, or finishes an unfinished one.
Result<ExitStatus> run_generation(const Arguments& arguments);

}  // namespace misere::train

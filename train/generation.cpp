#include <fmt/format.h>

#include <filesystem>

#include "commands/common/console.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/platform/path.hpp"
#include "train/command_line.hpp"

namespace misere::train {
namespace {

// Each step leaves a file, so a step whose file is there is not done again.
class Generation {
 public:
  Generation(std::filesystem::path directory, const Arguments& arguments)
      : directory_(std::move(directory)), arguments_(arguments) {}

  // Reads every flag, so that a wrong one is refused before any work.
  Status prepare() {
    Status status = assign(play_, play_plan_from(arguments_));
    if (status) status = assign(training_, training_plan_from(arguments_));
    if (status) status = assign(match_, match_plan_from(arguments_));
    if (status)
      status =
          assign(best_, path_exists(best_path_) ? Network::load(best_path_)
                                                : network_from(arguments_, "network", "built-in"));
    if (status) status = assign(claim_, Output::claim(arguments_, kDirFlag, "best.nnue"));
    while (path_exists(own_file("json"))) ++number_;
    return status && !path_exists(best_path_) ? replace_file(best_path_, best_->encode()) : status;
  }

  Status run() {
    if (!path_exists(own_file("nnue"))) {
      if (Status played = play_games(); !played) return played;
      if (Status trained = train(); !trained) return trained;
    }
    return test_and_promote();
  }

 private:
  std::string file_of(int number, std::string_view extension) const {
    return name_of(directory_ / fmt::format("{:03}.{}", number, extension));
  }
  std::string own_file(std::string_view extension) const { return file_of(number_, extension); }

  Result<std::shared_ptr<Output>> claim_own_file(std::string_view extension, Writes writes) const {
    return Output::claim(arguments_, {kDirFlag.name, "FILE", {}, writes}, own_file(extension));
  }

  Status play_games() {
    const auto file = claim_own_file("samples", Writes::kAtItsEnd);
    if (!file) return file.error();
    play_.nets_and_tables.network = best_;
    const Result<std::uint64_t> samples = play(play_, **file);
    if (!samples) return samples.error();
    print_line(samples_report((*file)->path(), *samples, as_json_));
    return is_interrupted() ? Error{"stopped; the same command goes on"} : Status();
  }

  Status train() {
    if (Status listed = assign(training_.sample_paths, paths_in(name_of(directory_))); !listed)
      return listed;
    std::erase_if(training_.sample_paths,
                  [](const std::string& path) { return !path.ends_with(".samples"); });
    const auto network = claim_own_file("nnue", Writes::kWholeFile);
    if (!network) return network.error();
    training_.start = best_;
    return run_training(training_, **network, [this](const EpochReport& epoch) {
      print_line(epoch_report(epoch, as_json_));
    });
  }

  // Whether best.nnue can be had again: as the first network, or as that of a generation.
  bool has_copy_of_best() const {
    const auto best = Network::load(best_path_);
    const auto is_best = [&best](const Result<std::shared_ptr<const Network>>& other) {
      return best && other && (*other)->identity() == (*best)->identity();
    };
    for (int number = number_; number > 0; --number) {
      if (is_best(Network::load(file_of(number, "nnue")))) return true;
    }
    return !arguments_.reads(best_path_) &&
           is_best(network_from(arguments_, "network", "built-in"));
  }

  Status promote() const {
    const bool is_free = arguments_.has(kForceFlag.name) || has_copy_of_best();
    const Status kept = is_free ? Status() : keep_as_backup(best_path_);
    return kept ? replace_file(best_path_, match_.challenger->encode()) : kept;
  }

  Status test_and_promote() {
    if (Status loaded = assign(match_.challenger, Network::load(own_file("nnue"))); !loaded)
      return loaded;
    // A kill can come between the promotion and the file that ends the generation.
    bool is_promoted = match_.challenger->identity() == best_->identity();
    std::string log;
    if (!is_promoted) {
      match_.champion = best_;
      match_.seed += static_cast<std::uint64_t>(number_);
      const Result<MatchResult> result = play_match(match_);
      if (!result) return result.error();
      print_line(match_report(*result, as_json_));
      log = match_report(*result, true) + '\n';
      is_promoted = result->is_won();
    }
    Status saved = is_promoted ? promote() : Status();
    log += promotion_report(number_, is_promoted, best_path_, true) + '\n';
    if (saved) saved = replace_file(own_file("json"), log);
    if (saved) print_line(promotion_report(number_, is_promoted, best_path_, as_json_));
    return saved;
  }

  std::filesystem::path directory_;
  const Arguments& arguments_;
  bool as_json_ = arguments_.has("json");
  std::shared_ptr<Output> claim_;
  std::string best_path_ = name_of(directory_ / "best.nnue");
  int number_ = 1;
  std::shared_ptr<const Network> best_;
  PlayPlan play_;
  TrainingPlan training_;
  MatchPlan match_;
};

}  // namespace

Result<ExitStatus> run_generation(const Arguments& arguments) {
  const std::string_view directory = arguments.value("dir").value_or("");
  if (directory.empty()) return Error{"--dir is missing; try --help"};
  catch_interruptions();
  Generation generation(path_of(directory), arguments);
  Status status = generation.prepare();
  if (status) status = generation.run();
  if (!status) return status.error();
  return kDone;
}

}  // namespace misere::train

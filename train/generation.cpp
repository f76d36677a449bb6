#include <fmt/format.h>

#include <filesystem>

#include "commands/common/console.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/platform/path.hpp"
#include "train/command_line.hpp"

namespace misere::train {
namespace {

// Each step leaves a file, so a step whose file is there is not done again.
class Generation {
 public:
  Generation(std::filesystem::path directory, bool as_json)
      : directory_(std::move(directory)), as_json_(as_json) {
    while (exists(own_file("json"))) ++number_;
  }

  // Reads every flag, so that a wrong one is refused before any work.
  Status prepare(const Arguments& arguments) {
    Status status = assign(play_, play_plan_from(arguments));
    if (status) status = assign(training_, training_plan_from(arguments));
    if (status) status = assign(match_, match_plan_from(arguments));
    if (!status) return status;
    if (exists(best_path_)) return assign(best_, Network::load(best_path_));
    status = assign(best_, network_from(arguments, "network", "built-in"));
    if (status) status = make_directory(name_of(directory_));
    return status ? best_->save(best_path_) : status;
  }

  Status run() {
    if (!exists(own_file("nnue"))) {
      if (Status played = play_games(); !played) return played;
      if (Status trained = train(); !trained) return trained;
    }
    return test_and_promote();
  }

 private:
  static bool exists(const std::string& path) {
    std::error_code ignored;
    return std::filesystem::exists(path_of(path), ignored);
  }

  std::string own_file(std::string_view extension) const {
    return name_of(directory_ / fmt::format("{:03}.{}", number_, extension));
  }

  Status play_games() {
    play_.path = own_file("samples");
    play_.knowledge.network = best_;
    const Result<std::uint64_t> samples = play(play_);
    if (!samples) return samples.error();
    print_line(samples_report(play_.path, *samples, as_json_));
    return {};
  }

  Status train() {
    std::error_code problem;
    for (std::filesystem::directory_iterator file(directory_, problem), end;
         !problem && file != end; file.increment(problem)) {
      if (file->path().extension() == ".samples")
        training_.sample_paths.push_back(name_of(file->path()));
    }
    std::sort(training_.sample_paths.begin(), training_.sample_paths.end());
    training_.network_path = own_file("nnue");
    training_.start = best_;
    return run_training(
        training_, [this](const EpochReport& epoch) { print_line(epoch_report(epoch, as_json_)); });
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
    Status saved = is_promoted ? match_.challenger->save(best_path_) : Status();
    log += promotion_report(number_, is_promoted, best_path_, true) + '\n';
    if (saved) saved = replace_file(own_file("json"), log);
    if (saved) print_line(promotion_report(number_, is_promoted, best_path_, as_json_));
    return saved;
  }

  std::filesystem::path directory_;
  bool as_json_;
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
  Generation generation(path_of(directory), arguments.has("json"));
  Status status = generation.prepare(arguments);
  if (status) status = generation.run();
  if (!status) return status.error();
  return kDone;
}

}  // namespace misere::train

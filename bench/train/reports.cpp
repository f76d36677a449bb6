#include "bench/train/reports.hpp"

#include <fmt/core.h>

#include <nlohmann/json.hpp>

#include "engine/core/text.hpp"
#include "protocol/cli/console.hpp"

namespace misere::train {

std::string samples_report(const std::string& path, std::uint64_t samples, bool as_json) {
  if (as_json) return json_text({{"file", path}, {"samples", samples}});
  return fmt::format("{} holds {} samples", quote_path(path), samples);
}

std::string epoch_report(const EpochReport& epoch, bool as_json) {
  const bool has_trained = epoch.training.samples > 0;
  if (as_json) {
    return json_text({{"epoch", epoch.epoch},
                      {"validation_loss", epoch.validation.mean()},
                      {"training_loss", has_trained ? Json(epoch.training.mean()) : Json()}});
  }
  return fmt::format(
      "Epoch {}: validation loss {:.5f}{}", epoch.epoch, epoch.validation.mean(),
      has_trained ? fmt::format(", training loss {:.5f}", epoch.training.mean()) : "");
}

std::string duel_report(const DuelResult& result, bool as_json) {
  const match::Tally& tally = result.tally;
  const std::optional<double> elo = tally.elo();
  const std::optional<double> error = tally.elo_error();
  if (as_json) {
    return json_text({{"wins", tally.wins},
                      {"losses", tally.losses},
                      {"draws", tally.draws},
                      {"elo", elo ? Json(*elo) : Json()},
                      {"elo_error", error ? Json(*error) : Json()},
                      {"stronger", result.is_won()}});
  }
  const char* doubt = result.verdict() == "H0" ? "not stronger" : "undecided";
  return fmt::format("Won {}, lost {}, drew {}{}: {}", tally.wins, tally.losses, tally.draws,
                     elo && error ? fmt::format(", Elo {:+.0f} +/- {:.0f}", *elo, *error) : "",
                     result.is_won() ? "stronger" : doubt);
}

std::string promotion_report(int generation, bool promoted, const std::string& best_path,
                             bool as_json) {
  if (as_json)
    return json_text({{"generation", generation}, {"promoted", promoted}, {"best", best_path}});
  return fmt::format("Generation {} {} {}", generation, promoted ? "replaces" : "does not replace",
                     quote_path(best_path));
}

}  // namespace misere::train

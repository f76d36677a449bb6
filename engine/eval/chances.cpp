#include "engine/eval/chances.hpp"

#include "engine/nnue/shape.hpp"

namespace misere {
namespace {

// For each of the network's phases, as `misere-train wdl` prints them.
constexpr std::array<WinModel, NetworkShape::kPhases> kWinModels = {{
    {339, 50},
    {252, 91},
    {162, 110},
    {92, 122},
}};

}  // namespace

std::optional<Chances> chances_of(Score score, const AnyPosition& position) {
  if (is_certain_win(score)) return Chances{1000, 0, 0};
  if (is_certain_loss(score)) return Chances{0, 0, 1000};
  const auto* losing = std::get_if<LosingPosition>(&position);
  if (losing == nullptr) return std::nullopt;
  const WinModel& model = kWinModels[NetworkShape::phase_of(popcount(losing->board().occupied()))];
  const auto win = static_cast<int>(1000 * model.chance(score));
  const auto loss = static_cast<int>(1000 * model.chance(-score));
  return Chances{win, 1000 - win - loss, loss};
}

}  // namespace misere

#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/types.hpp"
#include "engine/messages/language.hpp"

namespace misere {

enum class Ending : std::uint8_t {
  kLostAllMen,
  kWinnerHasNoMove,
  kFewerMen,
  kEqualMen,
  kReachedLastRank,
  kTookAllPawns,
  kLoserHasNoMove,
  kStalemate,
  kRepetition,
  kFiftyMoves,
  kOppositeBishops,
};

struct Outcome {
  Ending ending;
  std::optional<Color> winner;

  bool operator==(const Outcome&) const = default;
};

// "1-0", "0-1" or "1/2-1/2".
std::string_view result_text(const Outcome& outcome);
// Such as "White wins by losing every man".
std::string describe(const Outcome& outcome, Language language = Language::kEnglish);
std::string side_name(Color side, Language language);

}  // namespace misere

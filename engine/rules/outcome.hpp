#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/types.hpp"
#include "engine/messages/phrase.hpp"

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

  // 1 for a win, 0 for a draw and -1 for a loss.
  constexpr int sign_for(Color side) const { return winner ? (winner == side ? 1 : -1) : 0; }
  bool operator==(const Outcome&) const = default;
};

// "1-0", "0-1" or "1/2-1/2".
std::string_view result_text(std::optional<Color> winner);
inline std::string_view result_text(const Outcome& outcome) { return result_text(outcome.winner); }
// Such as "White wins by losing every man".
Phrase ending_of(const Outcome& outcome);
inline std::string describe(const Outcome& outcome, Language language = Language::kEnglish) {
  return ending_of(outcome).in(language);
}
Phrase side_name(Color side);

}  // namespace misere

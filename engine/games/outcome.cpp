#include "engine/games/outcome.hpp"

namespace misere {
namespace {

const char* reason(Ending ending) {
  switch (ending) {
    case Ending::kLostAllMen: return "by losing every man";
    case Ending::kWinnerHasNoMove: return "by having no move";
    case Ending::kFewerMen: return "by stalemate with fewer men";
    case Ending::kEqualMen: return "by stalemate with equal men";
    case Ending::kReachedLastRank: return "by reaching the last rank";
    case Ending::kTookAllPawns: return "by taking every pawn";
    case Ending::kLoserHasNoMove: return "by leaving the other side no move";
    case Ending::kStalemate: return "by stalemate";
    case Ending::kRepetition: return "by repetition";
    case Ending::kFiftyMoves: return "by the 50-move rule";
  }
  return "";
}

}  // namespace

std::string_view result_text(const Outcome& outcome) {
  if (!outcome.winner) return "1/2-1/2";
  return *outcome.winner == kWhite ? "1-0" : "0-1";
}

std::string describe(const Outcome& outcome) {
  const std::string subject =
      outcome.winner ? std::string(color_name(*outcome.winner)) + " wins " : "Draw ";
  return subject + reason(outcome.ending);
}

}  // namespace misere

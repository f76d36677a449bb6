#include "engine/rules/outcome.hpp"

#include "engine/messages/board.hpp"

namespace misere {
namespace {

const Message& reason(Ending ending) {
  switch (ending) {
    case Ending::kLostAllMen: return say::kByLosingAllMen;
    case Ending::kWinnerHasNoMove: return say::kByHavingNoMove;
    case Ending::kFewerMen: return say::kByFewerMen;
    case Ending::kEqualMen: return say::kByEqualMen;
    case Ending::kReachedLastRank: return say::kByReachingLastRank;
    case Ending::kTookAllPawns: return say::kByTakingAllPawns;
    case Ending::kLoserHasNoMove: return say::kByLeavingNoMove;
    case Ending::kStalemate: return say::kByStalemate;
    case Ending::kRepetition: return say::kByRepetition;
    case Ending::kFiftyMoves: return say::kByFiftyMoves;
    case Ending::kOppositeBishops: break;
  }
  return say::kByOppositeBishops;
}

}  // namespace

std::string_view result_text(std::optional<Color> winner) {
  if (!winner) return "1/2-1/2";
  return *winner == kWhite ? "1-0" : "0-1";
}

Phrase side_name(Color side) { return (side == kWhite ? say::kWhite : say::kBlack).with(); }

Phrase ending_of(const Outcome& outcome) {
  const Phrase why = reason(outcome.ending).with();
  return outcome.winner ? say::kSideWins.with(side_name(*outcome.winner), why)
                        : say::kDrawn.with(why);
}

}  // namespace misere

#include "engine/book/listing.hpp"

#include "engine/eval/evaluate.hpp"
#include "engine/messages/book.hpp"
#include "engine/notation/coordinates.hpp"

namespace misere {

std::string verdict_text(const BookMove& move, Language language) {
  const bool wins = move.proven == Verdict::kWon;
  if (move.has_distance())
    return (wins ? say::kWinWithin : say::kLossWithin)(language, plies_to_end(*move.score));
  if (move.proven == Verdict::kDrawn) return say::kProvenDrawOfMove(language);
  if (move.proven) return (wins ? say::kProvenWinOfMove : say::kProvenLossOfMove)(language);
  if (!move.published_by.empty()) return say::kPublishedWin(language, move.published_by);
  return move.score ? say::kEstimate(language, pawns_text(*move.score)) : "";
}

std::vector<std::string> book_listing(const Book& book, const GameRecord& game) {
  std::vector<std::string> lines;
  for (const BookMove& move : book.look_up(game).moves) {
    if (move.is_known())
      lines.push_back(move_text(move.move) + ' ' + verdict_text(move, Language::kEnglish));
  }
  if (lines.empty()) lines.emplace_back("No book moves");
  return lines;
}

}  // namespace misere

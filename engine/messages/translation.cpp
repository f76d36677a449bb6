#include "engine/messages/translation.hpp"

#include <array>
#include <optional>

#include "engine/messages/board.hpp"
#include "engine/messages/play.hpp"
#include "engine/messages/reading.hpp"

namespace misere {
namespace say {
namespace {

constexpr std::array kOfTheReaders = {&kBadFen,
                                      &kBadEpd,
                                      &kBadFenFor,
                                      &kNeitherManNorNumber,
                                      &kRankLength,
                                      &kRankCount,
                                      &kBadSide,
                                      &kBadCastlingRights,
                                      &kBadEnPassantSquare,
                                      &kNotInRange,
                                      &kHalfmoveClock,
                                      &kMoveNumber,
                                      &kAfterLastField,
                                      &kNotAChessman,
                                      &kNotAPawn,
                                      &kPawnCannotStand,
                                      &kBoardIsEmpty,
                                      &kTwoPawnsArrived,
                                      &kNotAnAnimal,
                                      &kRabbitCount,
                                      &kHoundCount,
                                      &kInGame,
                                      &kIllegalInRecord,
                                      &kSlipInRecord,
                                      &kInLine,
                                      &kVariationNeedsMove,
                                      &kVariationNotClosed,
                                      &kCommentNotClosed,
                                      &kClosesNothing,
                                      &kBadTag,
                                      &kTagSlip,
                                      &kTagTwice,
                                      &kTagOfOtherVariant,
                                      &kOddResult,
                                      &kJsonIsNoRecord,
                                      &kLinkWithoutPosition,
                                      &kPositionOfOtherVariant,
                                      &kWordTooLong,
                                      &kNestedTooDeep,
                                      &kThereIsNoCheck,
                                      &kCaptureNeedsX,
                                      &kCapturesNothing,
                                      &kDoesNotEnd,
                                      &kResultsDiffer,
                                      &kNullMoveInGame,
                                      &kBothNotationsFit,
                                      &kResultAgainstBoard,
                                      &kHoldsNoGames,
                                      &kIllegalInList,
                                      &kBadSwitch,
                                      &kUnknownVariant,
                                      &kWhite,
                                      &kBlack,
                                      &kSideWins,
                                      &kDrawn,
                                      &kByLosingAllMen,
                                      &kByHavingNoMove,
                                      &kByFewerMen,
                                      &kByEqualMen,
                                      &kByReachingLastRank,
                                      &kByTakingAllPawns,
                                      &kByLeavingNoMove,
                                      &kByStalemate,
                                      &kByRepetition,
                                      &kByFiftyMoves,
                                      &kByOppositeBishops,
                                      &kCaptureIsCompulsory,
                                      &kNoManThere,
                                      &kNotAPromotion,
                                      &kChoosePromotion,
                                      &kCannotGoThere,
                                      &kRabbitIsNotThere,
                                      &kNoHoundThere,
                                      &kRabbitCannotGo,
                                      &kHoundCannotGo,
                                      &kNoHoundCanGo,
                                      &kNotARabbitMove,
                                      &kAmbiguous,
                                      &kOtherManThere,
                                      &kNoCastling,
                                      &kNoSuchManCanGo,
                                      &kNotAMove,
                                      &kGameIsOver};

}  // namespace
}  // namespace say

namespace {

using Details = std::array<std::string_view, 4>;
constexpr std::size_t kPlaceSize = 3;  // "{0}"

// Each detail is as short as it can be.
std::optional<Details> details_in(std::string_view text, std::string_view pattern) {
  Details details;
  const std::string_view start = pattern.substr(0, pattern.find('{'));
  if (!text.starts_with(start)) return std::nullopt;
  text.remove_prefix(start.size());
  for (pattern.remove_prefix(start.size()); !pattern.empty();) {
    std::string_view& detail = details.at(static_cast<std::size_t>(pattern[1] - '0'));
    pattern.remove_prefix(kPlaceSize);
    const std::string_view words = pattern.substr(0, pattern.find('{'));
    pattern.remove_prefix(words.size());
    const std::size_t end = pattern.empty() ? text.rfind(words) : text.find(words, 1);
    if (end == std::string_view::npos || end == 0) return std::nullopt;
    detail = text.substr(0, end);
    text.remove_prefix(end + words.size());
  }
  return text.empty() ? std::optional(details) : std::nullopt;
}

}  // namespace

std::string translated(std::string_view english, Language language) {
  // What stands in quotes is the user's own.
  const bool is_quoted = english.starts_with('\'') && english.find('\'', 1) == english.size() - 1;
  if (language == Language::kEnglish || is_quoted) return std::string(english);
  for (const Message* message : say::kOfTheReaders) {
    if (const std::optional<Details> details = details_in(english, message->english())) {
      const auto detail = [&](std::size_t place) {
        return translated((*details)[place], language);
      };
      return (*message)(language, detail(0), detail(1), detail(2), detail(3));
    }
  }
  return std::string(english);
}

}  // namespace misere

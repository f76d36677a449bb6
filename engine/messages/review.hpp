#pragma once

#include "engine/messages/message.hpp"

// The catalogue: what `misere analyse`, `solve` and `pgn` say.
namespace misere::say {

// Judgements.
inline constexpr Message kForcedMove{"forced", "kényszerlépés"};
inline constexpr Message kGoodMove{"good", "jó lépés"};
inline constexpr Message kInaccuracy{"inaccuracy", "pontatlanság"};
inline constexpr Message kMistake{"mistake", "hiba"};
inline constexpr Message kBlunder{"blunder", "súlyos hiba"};
inline constexpr Message kMissedWin{"missed win", "kihagyott nyerés"};
inline constexpr Message kProvenWinFor{"proven win for {0}", "bizonyított nyerés, győztes: {0}"};
inline constexpr Message kProvenDraw{"proven draw", "bizonyított döntetlen"};
inline constexpr Message kNotProven{"not proven", "nincs bizonyítva"};
// Why a line is not as long as its score says.
inline constexpr Message kLineIsCut{"the rest of the line was not found within the limit",
                                    "a változat folytatása nem lett meg a kereten belül"};
inline constexpr Message kLineIsShorter{"at most; this defence loses sooner",
                                        "legfeljebb; ez a védekezés hamarabb veszít"};
inline constexpr Message kLineIsLonger{"with best play; this line wins more slowly",
                                       "a legjobb játékkal; ez a változat lassabban nyer"};

// The page of an analysis.
inline constexpr Message kReviewTitle{"Misère analysis", "Misère-elemzés"};
inline constexpr Message kReviewHelp{
    "Click a move or the graph, then use the arrow keys. Scores are from White's side. A green "
    "arrow shows the best move.",
    "Kattints egy lépésre vagy a grafikonra, aztán használd a nyílbillentyűket. Az értékelés "
    "Világos szemszögéből szól. A zöld nyíl a legjobb lépést mutatja."};
inline constexpr Message kReviewStart{"start", "kezdőállás"};
inline constexpr Message kReviewBack{"back", "vissza"};
inline constexpr Message kReviewForward{"forward", "előre"};
inline constexpr Message kReviewBest{"Best ({0}):", "A legjobb ({0}):"};
inline constexpr Message kReviewAsPlayed{"as played", "a játszmában"};

// The overview of many games.
inline constexpr Message kOverview{"Overview", "Áttekintés"};
inline constexpr Message kPlayerScore{"{0}: games {1}, points {2} (+{3} ={4} -{5})",
                                      "{0}: {1} játszma, {2} pont (+{3} ={4} -{5})"};
inline constexpr Message kMoveOfGame{"{1} in game {0}", "{1} ({0}. játszma)"};
inline constexpr Message kCostlyOpening{"opening {0}, games {1}, points given away {2}",
                                        "megnyitás: {0}, {1} játszma, {2} elveszített pont"};

// Reading a file.
inline constexpr Message kFileWarning{"{0}: warning: {1}", "{0}: figyelmeztetés: {1}"};
inline constexpr Message kFileError{"{0}: error: {1}", "{0}: hiba: {1}"};
inline constexpr Message kSkippedGames{"{0}: skipped {1} of {2} games, which are of other variants",
                                       "{0}: {2} játszmából {1} kimaradt, mert más sakkváltozat"};
inline constexpr Message kSkippedByTag{
    "{0}: {1}. If they are losing chess, change their Variant tag to Antichess",
    "{0}: {1}. Ha franciasakk-játszmák, írd át a Variant címkéjüket erre: Antichess"};
inline constexpr Message kPositionIsNoExercise{
    "position {0} is left out: it is not proven that some of its moves win and the others don't",
    "{0}. állás: kimaradt, mert nem sikerült bizonyítani, hogy egyes lépései nyernek, a többi "
    "pedig nem"};

// Solving.
inline constexpr Message kSolvedWin{"win", "nyerés"};
inline constexpr Message kSolvedLoss{"loss", "vereség"};
inline constexpr Message kSolvedDraw{"draw", "döntetlen"};
inline constexpr Message kSolvedUnknown{"unknown", "ismeretlen"};
inline constexpr Message kSolvedNone{"none", "nincs"};
inline constexpr Message kSolvedResult{"Result: {0}", "Eredmény: {0}"};
inline constexpr Message kSolvedResultFor{"Result: {0} for {1}", "Eredmény {1} számára: {0}"};
inline constexpr Message kSolvedByOthers{"Published: {0} wins ({1})",
                                         "Mások közlése szerint nyer: {0} ({1})"};
inline constexpr Message kSolvedInPlies{"{0} in {1} plies", "{0}, {1} féllépésben"};
inline constexpr Message kSolvedMove{"Move: {0}", "Lépés: {0}"};
inline constexpr Message kSolvedLine{"Line: {0}", "Főváltozat: {0}"};
inline constexpr Message kSolvedWinningMoves{"Winning moves: {0}", "Nyerő lépések: {0}"};
inline constexpr Message kSolvedProof{"Proof: {0} positions", "Bizonyítás: {0} állás"};
inline constexpr Message kSolvedNodes{"Nodes: {0} in {1} s",
                                      "Csomópontok: {0}, {1} másodperc alatt"};
inline constexpr Message kSolvedAfterEarlier{"{0}, after {1} before", "{0}, korábban még {1}"};

}  // namespace misere::say

#pragma once

#include "engine/messages/message.hpp"

// The catalogue: the book, the explorer and repertoires.
namespace misere::say {

// What is known of a move.
inline constexpr Message kWinWithin{"proven win in at most {0} plies",
                                    "bizonyított nyerés legfeljebb {0} féllépésben"};
inline constexpr Message kLossWithin{"proven loss in at most {0} plies",
                                     "bizonyított vereség legfeljebb {0} féllépésben"};
inline constexpr Message kProvenWinOfMove{"proven win", "bizonyított nyerés"};
inline constexpr Message kProvenLossOfMove{"proven loss", "bizonyított vereség"};
inline constexpr Message kProvenDrawOfMove{"proven draw", "bizonyított döntetlen"};
inline constexpr Message kPublishedWin{"published as a win ({0})", "nyerésként publikálva ({0})"};
inline constexpr Message kEstimate{"estimate {0}", "becslés: {0}"};

// The explorer.
inline constexpr Message kMoveColumn{"Move", "Lépés"};
inline constexpr Message kBookColumn{"Book", "Könyv"};
inline constexpr Message kGamesColumn{"Games", "Játszmák"};
inline constexpr Message kResultsColumn{"Won-drawn-lost", "Nyert-döntetlen-vesztett"};
inline constexpr Message kProofSizeColumn{"Proof", "Bizonyítás"};
inline constexpr Message kNodesColumn{"Nodes", "Csomópontok"};
inline constexpr Message kLineColumn{"Line", "Változat"};
inline constexpr Message kFromMoversSide{
    "{0} to move; scores and results are from that side.",
    "{0} lép; az értékelés és az eredmény az ő szemszögéből értendő."};
inline constexpr Message kNotInTheBook{"Not in the book: {0}", "Nincs a könyvben: {0}"};
inline constexpr Message kNoMoveToExplore{"The game is over.", "A játszma véget ért."};

// A reviewed game.
inline constexpr Message kLeavesTheBook{"leaves the book, which plays {0}",
                                        "eltér a könyvtől, amely ezt lépi: {0}"};

// A repertoire.
inline constexpr Message kWinsByForce{"{0} wins by force: {1}", "{0} kikényszeríti a nyerést: {1}"};
inline constexpr Message kRepertoireOf{"Repertoire for {0}: {1}", "{0} repertoárja: {1}"};
inline constexpr Message kAllDefences{"All defences", "Minden védekezés"};
inline constexpr Message kOtherDefences{"Other defences", "Egyéb védekezések"};
inline constexpr Message kAndOtherDefences{"other defences", "egyéb védekezések"};
inline constexpr Message kRestIsForced{"The rest is forced, and wins in {0}.",
                                       "A folytatás kényszerű, és {0} lépésben nyer."};
inline constexpr Message kWinsInMoves{"Wins in {0}.", "{0} lépésben nyer."};
inline constexpr Message kRestIsLeftOut{"Wins in {0}; the rest is left out.",
                                        "{0} lépésben nyer; a folytatás kimaradt."};
inline constexpr Message kTransposesTo{"Transposes to {0}, in chapter {1}.",
                                       "Lépéscserével ide jut: {0} ({1}. fejezet)."};
inline constexpr Message kVerdictFor{"For {0}: {1}", "{0} számára: {1}"};

}  // namespace misere::say

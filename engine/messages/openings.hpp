#pragma once

#include "engine/messages/message.hpp"

// The catalogue: the web page's drills and its opening explorer.
namespace misere::say {

// Repertoires.
inline constexpr Message kOpenings{"Opening drills", "Megnyitások gyakorlása"};
inline constexpr Message kOpeningsLine{
    "Learn a repertoire, ours or your own. The lines that you miss come back.",
    "Tanuld meg a mi repertoárunkat vagy a sajátodat. Amit elvétesz, újra előkerül."};
inline constexpr Message kYourRepertoires{"Your repertoires", "A repertoárjaid"};
inline constexpr Message kAddRepertoire{"Add a repertoire", "Repertoár hozzáadása"};
inline constexpr Message kOurRepertoire{"Misère's repertoire", "A Misère repertoárja"};
inline constexpr Message kOurRepertoireOf{"Misère, up to {0} lines",
                                          "Misère, legfeljebb {0} változat"};
inline constexpr Message kMostLinesChoice{"Lines", "Változatok száma"};
inline constexpr Message kAfterTheseMoves{"After these moves (optional)",
                                          "Ezek után a lépések után (elhagyható)"};
inline constexpr Message kMakeRepertoire{"Make the repertoire", "Repertoár készítése"};
inline constexpr Message kMakingRepertoire{"Making the repertoire…", "Készül a repertoár…"};
inline constexpr Message kBookIsOfLosingChess{"the book is only for losing chess",
                                              "a könyv csak a franciasakkra vonatkozik"};
inline constexpr Message kNotInOurBook{"the book has no move for you there",
                                       "a könyvben ott nincs lépés a számodra"};
inline constexpr Message kOwnRepertoire{"Or your own", "Vagy a sajátod"};
inline constexpr Message kRepertoireText{"PGN, with any variations and chapters",
                                         "PGN, akár változatokkal és fejezetekkel"};
inline constexpr Message kRepertoireTooLarge{"a repertoire may have up to {0} positions",
                                             "egy repertoárban legfeljebb {0} állás lehet"};
inline constexpr Message kNothingToDrill{"the text has no move for the side that you have chosen",
                                         "a szövegben nincs lépése a választott félnek"};

// The drill.
inline constexpr Message kPlayYourMove{"Play your repertoire's move.",
                                       "Lépd meg a repertoárod lépését!"};
inline constexpr Message kNotInRepertoire{"That isn't in your repertoire.",
                                          "Ez nincs a repertoárodban."};
inline constexpr Message kRepertoirePlays{"Play this: {0}.", "Ezt lépd: {0}."};
inline constexpr Message kAlsoRight{"That is right too.", "Ez is jó."};
inline constexpr Message kKnownAlready{"You know what follows it. This time play: {0}.",
                                       "A folytatását már tudod. Most ezt lépd: {0}."};
inline constexpr Message kLineIsDone{"End of the line!", "A változat végére értél!"};
inline constexpr Message kLineComesBack{"You missed a move, so it will come back.",
                                        "Volt benne hiba, ezért újra előkerül."};
inline constexpr Message kNoSlip{"You knew every move.", "Minden lépést tudtál."};
inline constexpr Message kNextLine{"Next line", "Új változat"};
inline constexpr Message kDrillCounts{"To repeat: {0}. New: {1}. Known: {2}.",
                                      "Ismétlendő: {0}. Új: {1}. Tudod: {2}."};
inline constexpr Message kNothingIsDue{"Nothing is due before {0}.",
                                       "A következő ismétlés ideje: {0}"};

// The explorer.
inline constexpr Message kExplorerHeading{"Opening explorer", "Megnyitásböngésző"};
inline constexpr Message kPublishedMove{"published", "publikált"};
inline constexpr Message kEstimatesAreNoProofs{"≈ is an estimate, and proves nothing.",
                                               "A ≈ csak becslés, nem bizonyítás."};
inline constexpr Message kPlayedInGames{"games: {0} (won {1}, drawn {2}, lost {3})",
                                        "játszma: {0} (nyert {1}, döntetlen {2}, vesztett {3})"};
inline constexpr Message kLoadYourGames{
    "Load a file of your games below, to see how each move has done in them.",
    "Töltsd be lent a játszmáid fájlját, és látod, melyik lépés hogyan vált be."};
inline constexpr Message kSizeOfProof{"moves in its proof: {0}", "lépések a bizonyításában: {0}"};
inline constexpr Message kNodesOfMove{"nodes searched: {0}", "átvizsgált csomópontok: {0}"};
inline constexpr Message kBrowsing{"Also from the file {0}.", "Ebből a fájlból is: {0}"};
inline constexpr Message kProofTooLarge{"a proof may have up to {0} positions here",
                                        "itt egy bizonyításban legfeljebb {0} állás lehet"};
inline constexpr Message kNotAProof{
    "it is neither a proof nor a checkpoint. For a project, open the file that 'misere project "
    "export' writes",
    "ez se nem bizonyítás, se nem mentett keresés. Projekthez a 'misere project export' fájlját "
    "nyisd meg"};
inline constexpr Message kCountedGames{"Games that count", "Ezek a játszmák számítanak"};
inline constexpr Message kAllOfTheFile{"All", "Mind"};
inline constexpr Message kPlayerAsWhite{"{0} as White", "{0} világossal"};
inline constexpr Message kPlayerAsBlack{"{0} as Black", "{0} sötéttel"};

}  // namespace misere::say

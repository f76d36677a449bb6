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
inline constexpr Message kOwnRepertoire{"Your own PGN, with its variations and chapters",
                                        "A saját PGN-ed, változatokkal és fejezetekkel"};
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

}  // namespace misere::say

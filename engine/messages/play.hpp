#pragma once

#include "engine/messages/message.hpp"

// The catalogue: what any game says to the people who play it.
namespace misere::say {

// Turns and results.
inline constexpr Message kYou{"You", "Te"};
inline constexpr Message kComputer{"Computer", "Gép"};
inline constexpr Message kPlayer{"Player {0}", "{0}. játékos"};
inline constexpr Message kNumberedComputer{"Computer {0}", "{0}. gép"};
inline constexpr Message kYouWin{"You win!", "Nyertél!"};
inline constexpr Message kWins{"{0} wins.", "Győztes: {0}."};
inline constexpr Message kGameIsOver{"the game is over", "a játéknak vége"};
inline constexpr Message kNothingToUndo{"there is no move to take back",
                                        "nincs visszavonható lépés"};
inline constexpr Message kUndone{"The move is taken back.", "A lépést visszavontuk."};
inline constexpr Message kInputEnded{"The input ended before the game did.",
                                     "A bevitel véget ért, mielőtt a játék befejeződött volna."};
inline constexpr Message kGoodbye{"Goodbye!", "Viszlát!"};
inline constexpr Message kNotAllowed{"That doesn't work: {0}.", "Ez így nem jó: {0}."};

// Words that players type; any one will do.
inline constexpr Message kHintWord{"hint", "tipp tippet segíts segítség súgj"};
inline constexpr Message kUndoWord{"undo back",
                                   "vissza visszalép visszavon visszavonás mégse mégsem"};
inline constexpr Message kHelpWord{"help", "súgó szabály szabályok"};
inline constexpr Message kQuitWord{"quit exit", "kilépés kilép kilépek vége elég viszlát"};

}  // namespace misere::say

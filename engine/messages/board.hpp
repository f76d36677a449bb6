#pragma once

#include "engine/messages/message.hpp"

// The catalogue: the board games.
namespace misere::say {

// Sides and endings.
inline constexpr Message kWhite{"White", "Világos"};
inline constexpr Message kBlack{"Black", "Sötét"};
inline constexpr Message kSideWins{"{0} wins {1}", "{0} nyert: {1}"};
inline constexpr Message kDrawn{"Draw {0}", "Döntetlen: {0}"};
inline constexpr Message kByLosingAllMen{"by losing every man", "minden bábuja elfogyott"};
inline constexpr Message kByHavingNoMove{"by having no move", "nem tud lépni"};
inline constexpr Message kByFewerMen{"by stalemate with fewer men", "pattban kevesebb bábuja van"};
inline constexpr Message kByEqualMen{"by stalemate with equal men", "patt, ugyanannyi bábuval"};
inline constexpr Message kByReachingLastRank{"by reaching the last rank", "beért az utolsó sorra"};
inline constexpr Message kByTakingAllPawns{"by taking every pawn", "minden gyalogot leütött"};
inline constexpr Message kByLeavingNoMove{"by leaving the other side no move",
                                          "az ellenfél nem tud lépni"};
inline constexpr Message kByStalemate{"by stalemate", "patt"};
inline constexpr Message kByRepetition{"by repetition", "háromszori állásismétlés"};
inline constexpr Message kByFiftyMoves{"by the 50-move rule", "ötvenlépéses szabály"};
inline constexpr Message kByOppositeBishops{"by bishops that can never meet",
                                            "a futók sosem találkozhatnak"};

// Why a move is refused.
inline constexpr Message kCaptureIsCompulsory{"a capture is compulsory: {0}", "ütni kötelező: {0}"};
inline constexpr Message kNoManThere{"{0} is to move and has no man on {1}",
                                     "{0} lép, és {1} mezőn nincs bábuja"};
inline constexpr Message kNotAPromotion{"it is not a promotion", "ez nem átváltozás"};
inline constexpr Message kChoosePromotion{"the promotion must be one of: {0}",
                                          "az átváltozás ezek egyike lehet: {0}"};
inline constexpr Message kCannotGoThere{"the man on {0} can't move to {1}",
                                        "a bábu nem léphet {0} mezőről {1} mezőre"};
inline constexpr Message kRabbitIsNotThere{"it is the rabbit's turn, and it is not on {0}",
                                           "a nyúl lép, de nem {0} mezőn áll"};
inline constexpr Message kNoHoundThere{"it is the hounds' turn, and none is on {0}",
                                       "a kutyák lépnek, de {0} mezőn nincs kutya"};
inline constexpr Message kRabbitCannotGo{"the rabbit can't hop to {0}",
                                         "a nyúl nem ugorhat {0} mezőre"};
inline constexpr Message kHoundCannotGo{"the hound on {0} can't step to {1}",
                                        "a kutya nem léphet {0} mezőről {1} mezőre"};
inline constexpr Message kNoHoundCanGo{"no hound can step to {0}",
                                       "egyik kutya sem léphet {0} mezőre"};
inline constexpr Message kNotARabbitMove{"a move is written like e1d2", "a lépést így írd: e1d2"};
inline constexpr Message kAmbiguous{"it is ambiguous: {0}", "ez több lépést is jelenthet: {0}"};
inline constexpr Message kOtherManThere{"the man on {0} is {1}, not {2}",
                                        "ezen a mezőn ({0}) {1} áll, nem {2}"};
inline constexpr Message kNoCastling{"castling is not possible here", "itt nem lehet sáncolni"};
inline constexpr Message kNoSuchManCanGo{"no such man of {0}'s can move to {1}",
                                         "{0} egyik ilyen bábuja sem léphet ide: {1}"};
inline constexpr Message kNotAMove{"a move is written like e3, Nxe5, e8=K or e2e3",
                                   "a lépést így írd: e3, Hxe5, e8=K vagy e2e3"};

// Playing in the terminal.
inline constexpr Message kLosingRules{
    "Lose all your men to win. If you can capture, you must.",
    "Az nyer, akinek elfogynak a bábui. Ha tudsz ütni, ütnöd kell."};
inline constexpr Message kPawnWarRules{
    "Get a pawn to the far side, or take all the others.",
    "Juttass be egy gyalogot a túlsó sorra, vagy üsd le az ellenfél összes gyalogját."};
inline constexpr Message kRabbitRules{
    "The rabbit (R) steps diagonally and wins by reaching the top. The hounds (h) step diagonally "
    "down and win by trapping it.",
    "A nyúl (R) átlósan lép, és akkor nyer, ha felér a tábla tetejére. A kutyák (h) átlósan lefelé "
    "lépnek, és akkor nyernek, ha bekerítik."};
inline constexpr Message kBoardHelp{
    "Type a move, like {0}, or one of: hint, undo, moves, save FILE, load FILE, quit.",
    "Írj be egy lépést, például {0}, vagy ezek egyikét: tipp, vissza, lépések, mentés FÁJL, "
    "betöltés FÁJL, kilépés."};
inline constexpr Message kMovesWord{"moves", "lépések lépés mitléphetek"};
inline constexpr Message kSaveWord{"save", "mentés ment mentsd elment"};
inline constexpr Message kLoadWord{"load", "betöltés betölt töltsd megnyit"};
inline constexpr Message kHint{"Try {0}.", "Próbáld ezt: {0}"};
inline constexpr Message kSaved{"Saved to {0}.", "Elmentve: {0}"};
inline constexpr Message kNameAFile{"name a file, like game.pgn",
                                    "adj meg egy fájlnevet, például: jatszma.pgn"};
inline constexpr Message kFileExists{"{0} exists already; choose another name",
                                     "ez a fájl már létezik: {0}; válassz másik nevet"};
inline constexpr Message kNoGameInFile{"{0} holds no game that can be played here",
                                       "ebben a fájlban nincs itt játszható játszma: {0}"};

}  // namespace misere::say

#pragma once

#include "engine/messages/message.hpp"

// The catalogue: the Nim games. The Hungarian avoids articles and endings next to a number, since
// they would depend on how the number is read aloud.
namespace misere::say {

// Rules.
inline constexpr Message kTakeRules{"Take 1 to {0} counters from the heap.",
                                    "Vegyél el a kupacból legalább 1, legfeljebb {0} korongot."};
inline constexpr Message kHeapsRules{"Take any number of counters from one heap.",
                                     "Vegyél el egy kupacból akárhány korongot."};
inline constexpr Message kGrundyRules{"Split one heap into two unequal heaps.",
                                      "Ossz ketté egy kupacot két különböző méretű részre."};
inline constexpr Message kCircleRules{
    "Take 1, 2 or 3 neighbouring counters from the ring. The gaps stay.",
    "Vegyél el a körből 1, 2 vagy 3 szomszédos korongot. Az üres helyek megmaradnak."};
inline constexpr Message kCandyRules{
    "Take any number of candies from one heap, and keep them.",
    "Vegyél el egy kupacból akárhány cukorkát, és tartsd meg őket."};
inline constexpr Message kCountingRules{"Raise the count by 1 to {0}.",
                                        "Növeld a számot: a legkisebb lépés 1, a legnagyobb {0}."};
inline constexpr Message kLastMoveWins{"Whoever moves last wins.", "Aki utoljára lép, nyer."};
inline constexpr Message kLastMoveLoses{"Whoever moves last loses.", "Aki utoljára lép, veszít."};
inline constexpr Message kTargetWins{"Whoever says {0} wins.", "Az nyer, aki ezt mondja: {0}."};
inline constexpr Message kTargetLoses{"Whoever says {0} loses.", "Az veszít, aki ezt mondja: {0}."};

// How to type a move.
inline constexpr Message kHowToTake{"type how many you take, like 1",
                                    "írd be, hány korongot veszel el, például: 1"};
inline constexpr Message kHowToTakeFromHeap{
    "type the heap's number and how many you take, like 1 2",
    "írd be a kupac sorszámát, és hogy mennyit veszel el, például: 1 2"};
inline constexpr Message kHowToSplit{
    "type the heap's number and the size of one part, like 1 2",
    "írd be a kupac sorszámát és az egyik rész méretét, például: 1 2"};
inline constexpr Message kHowToTakeFromRing{
    "type the numbers of the counters that you take, like 3 4",
    "írd be az elvett korongok sorszámát, például: 3 4"};
inline constexpr Message kHowToCount{
    "type the number that you say, or a step like +1",
    "írd be a számot, amelyet mondasz, vagy a lépést, például: +1"};
inline constexpr Message kNimHelp{
    "To move, {0}. You can also type hint, undo or quit.",
    "Ha lépni akarsz, {0}. Ezeket is beírhatod: tipp, vissza, kilépés."};

// Moves.
inline constexpr Message kTakeMove{"take {0}", "{0} korong elvétele"};
inline constexpr Message kHeapMove{"take {0} from heap {1}", "{1}. kupac, {0} darab elvétele"};
inline constexpr Message kSplitMove{"split heap {0} into {1} and {2}",
                                    "{0}. kupac kettéosztása: {1} és {2}"};
inline constexpr Message kRingMove{"take number {0}", "elvenni: {0}"};

inline constexpr Message kCountMove{"say {0}", "a következő szám {0}"};
inline constexpr Message kCount{"Count: {0}", "A szám: {0}"};
inline constexpr Message kRing{"A ring of {0} places with {1} counters",
                               "A körben {0} hely és {1} korong van"};
inline constexpr Message kMoreHeaps{"... and {0} more heaps", "... és még {0} kupac"};
inline constexpr Message kCandies{"Candies: {0}", "Cukorkák: {0}"};

// Verdicts.
inline constexpr Message kMoverWins{"The player to move wins.", "A soron lévő játékos nyer."};
inline constexpr Message kMoverLoses{"The player to move loses against perfect play.",
                                     "A soron lévő játékos veszít, ha az ellenfél nem hibázik."};
inline constexpr Message kMoverIsNotFirst{
    "The player to move can't come first against perfect play.",
    "A soron lévő játékos nem lehet első, ha a többiek nem hibáznak."};
inline constexpr Message kMoverHasWon{"No move is left: the player to move has won.",
                                      "Nincs több lépés: a soron lévő játékos nyert."};
inline constexpr Message kMoverHasLost{"No move is left: the player to move has lost.",
                                       "Nincs több lépés: a soron lévő játékos vesztett."};
inline constexpr Message kBestMove{"Best move: {0}", "A legjobb lépés: {0}"};
inline constexpr Message kBestTry{"Best try: {0}", "A legjobb próbálkozás: {0}"};
inline constexpr Message kWinningMoves{"Winning moves: {0}", "Nyerő lépések: {0}"};
inline constexpr Message kMoreMoves{"and {0} more", "és még {0}"};

// Reasons.
inline constexpr Message kLeaveThese{"Try to leave one of these numbers: {0}",
                                     "Igyekezz ennyi korongot hagyni: {0}"};
inline constexpr Message kSayThese{"Try to say these numbers: {0}",
                                   "Igyekezz ezeket a számokat mondani: {0}"};
inline constexpr Message kNoAimInReach{
    "None of them can be reached with this move, so only a mistake can help.",
    "Ezzel a lépéssel egyik sem érhető el, ezért csak az segíthet, ha valaki hibázik."};
inline constexpr Message kOnlyTheLastIsLeft{"Only the last move is left, and it loses.",
                                            "Már csak az utolsó lépés van hátra, az pedig veszít."};
inline constexpr Message kAnswerToSum{
    "From there, whatever the other player does, you can make your two moves add up to {0}.",
    "Onnan bármit lép a másik, tudsz úgy válaszolni, hogy a két lépés összege {0} legyen."};
inline constexpr Message kFinishAtOnce{"One move is enough for that.",
                                       "Ehhez egyetlen lépés is elég."};
inline constexpr Message kManyPlayers{
    "With {0} players we use Li's rule: whoever says {1} comes first, the player before them "
    "second, and so on backwards. Everyone plays for their best place. The player to move gets "
    "place {2}.",
    "Ha {0} játékos van, Li szabálya szerint rangsorolunk: az az első, aki ezt mondja: {1}; az "
    "előtte lépő a második, és így tovább visszafelé. Mindenki a legjobb helyezésre törekszik. A "
    "soron lévő játékos helyezése: {2}."};
inline constexpr Message kHeapColumn{"heap", "kupac"};
inline constexpr Message kNimSumColumn{"nim-sum", "nim-összeg"};
inline constexpr Message kGroupsColumn{"groups", "csoportok"};
inline constexpr Message kCutIntoGroups{
    "Cut each heap into groups of 1, 2, 4, 8 and so on, the largest first. The columns show which "
    "groups each heap has, and the nim-sum shows the groups that have no partner.",
    "Bontsd a kupacokat 1, 2, 4, 8 és így tovább elemű csoportokra, a legnagyobbal kezdve. Az "
    "oszlopok mutatják, melyik kupacban milyen csoport van, a nim-összeg pedig azt, hogy melyik "
    "csoportnak nincs párja."};
inline constexpr Message kAllPaired{
    "Every group has a partner. Any move breaks a pair, and the other player can mend it.",
    "Minden csoportnak van párja. Bármelyik lépés elront egy párt, a másik játékos pedig helyre "
    "tudja hozni."};
inline constexpr Message kUnpaired{
    "Groups without a partner: {0}. Move so that every group has one, and do that every time.",
    "Pár nélküli csoportok: {0}. Lépj úgy, hogy mindegyiknek legyen párja, és ezt ismételd minden "
    "lépésben."};
inline constexpr Message kMisereLater{
    "Change the plan only when no heap would have more than one counter: then leave an odd number "
    "of heaps.",
    "Csak akkor válts tervet, amikor már egyik kupacban sem maradna egynél több korong: akkor "
    "páratlan számú kupacot hagyj."};
inline constexpr Message kMisereNow{
    "Now only single counters will be left, and they go one by one. Leave an odd number of them, "
    "and the other player takes the last.",
    "Most már csak egyesével álló korongok maradnak, és egyenként fogynak el. Hagyj belőlük "
    "páratlan sokat, és a másik játékos veszi el az utolsót."};
inline constexpr Message kMisereOddSingles{
    "Only single counters are left, and they go one by one. Their number is odd, so the player to "
    "move takes the last.",
    "Már csak egyesével álló korongok vannak, és egyenként fogynak el. Páratlan sok van belőlük, "
    "ezért a soron lévő játékos veszi el az utolsót."};
inline constexpr Message kKnownLosses{
    "Worth knowing by heart, since whoever moves next loses: 2-2, 1-2-3, 1-4-5, 2-3-4-5.",
    "Érdemes megjegyezni, mert ezekben a soron lévő veszít: 2-2, 1-2-3, 1-4-5, 2-3-4-5."};
inline constexpr Message kHeapValues{
    "Each heap plays like an ordinary Nim heap, whose size is called its value: {0}.",
    "Minden kupac úgy viselkedik, mint egy közönséges Nim-kupac; annak a mérete a kupac értéke: "
    "{0}."};
inline constexpr Message kRowValues{
    "The gaps cut the ring into rows. Each row plays like an ordinary Nim heap, whose size is "
    "called its value: {0}.",
    "Az üres helyek sorokra vágják a kört. Minden sor úgy viselkedik, mint egy közönséges "
    "Nim-kupac; annak a mérete a sor értéke: {0}."};
inline constexpr Message kIsWorth{"{0} is worth {1}", "{0} értéke {1}"};
inline constexpr Message kValuesCancel{
    "The values pair up: their nim-sum is 0. Any move spoils that, and the other player can mend "
    "it.",
    "Az értékek kiegyenlítik egymást: a nim-összegük 0. Ezt bármelyik lépés elrontja, a másik "
    "játékos pedig helyre tudja hozni."};
inline constexpr Message kValuesDiffer{
    "The nim-sum of the values is {0}. Move so that it becomes 0, and do that every time.",
    "Az értékek nim-összege {0}. Lépj úgy, hogy 0 legyen, és ezt ismételd minden lépésben."};
inline constexpr Message kTakeWholeRing{"One move takes the whole ring.",
                                        "Egyetlen lépéssel elvehető az egész kör."};
inline constexpr Message kWholeRing{
    "Any move opens the ring into one row. The other player takes its middle, leaving two equal "
    "rows, and then copies every move.",
    "Bármelyik lépés egyetlen sorrá nyitja a kört. A másik játékos kiveszi a közepét, így két "
    "egyforma sor marad, és onnantól minden lépést lemásol."};
inline constexpr Message kSearchedToWin{
    "No simple rule is known for this game when the last move loses, so every way to play on was "
    "checked. After a winning move, each answer can be beaten.",
    "Ha az utolsó lépés veszít, erre a játékra nem ismert egyszerű szabály, ezért minden "
    "folytatást végignéztünk. A nyerő lépés után bármelyik válasz legyőzhető."};
inline constexpr Message kSearchedToLose{
    "No simple rule is known for this game when the last move loses, so every way to play on was "
    "checked. Each move has an answer that beats it.",
    "Ha az utolsó lépés veszít, erre a játékra nem ismert egyszerű szabály, ezért minden "
    "folytatást végignéztünk. Minden lépésre van nyerő válasz."};
inline constexpr Message kCandyShares{
    "Each player wants the last candy first, and then as many as possible. So whoever can't win "
    "eats all they can. With best play the player to move gets {0}, and the other {1}.",
    "Mindenki elsősorban az utolsó cukorkát akarja, másodsorban minél többet. Aki nem nyerhet, az "
    "megeszi, amennyit csak tud. A legjobb játékkal a soron lévő {0}, a másik {1} darabot kap."};

// Mistakes.
inline constexpr Message kUnknownGame{"there is no Nim game {0}; choose from {1}",
                                      "nincs ilyen Nim-játék: {0}; a lehetőségek: {1}"};
inline constexpr Message kNameAGame{"name a Nim game: {0}", "adj meg egy Nim-játékot: {0}"};
inline constexpr Message kFlagDoesNotApply{"--{0} doesn't apply to the game {1}",
                                           "ebben a játékban ({1}) nincs --{0} kapcsoló"};
inline constexpr Message kNegative{"{0} is negative; counters can't be",
                                   "{0} negatív, a korongok száma nem lehet az"};
inline constexpr Message kNotWhole{"{0} is not a whole number", "{0} nem egész szám"};
inline constexpr Message kTooLarge{"{0} is past the limit of {1}",
                                   "{0} nagyobb a megengedettnél: a határ {1}"};
inline constexpr Message kMissingNumber{"a number is missing in {0}", "hiányzik egy szám: {0}"};
inline constexpr Message kThousands{
    "{0} could be one number or several; write it without commas, or with spaces between heaps",
    "{0} lehet egy szám vagy több is; írd vessző nélkül, vagy tegyél szóközt a kupacok közé"};
inline constexpr Message kNeedsOneNumber{
    "this game needs one number, like 21, but got {0}",
    "ehhez a játékhoz egy szám kell, például 21, de {0} érkezett"};
inline constexpr Message kNeedsHeaps{"the heaps are missing; give their sizes, like 3 5 7",
                                     "hiányoznak a kupacok; add meg a méretüket, például: 3 5 7"};
inline constexpr Message kNeedsRing{
    "give the ring as a number, like 10, or as counters (.) and gaps (_), like _.___..___",
    "a kört számmal add meg (például 10), vagy korongokkal (.) és üres helyekkel (_), például: "
    "_.___..___"};
inline constexpr Message kCountTooHigh{"the count {0} is past the target {1}",
                                       "a szám ({0}) nagyobb a célnál ({1})"};
inline constexpr Message kTooManyHeaps{"there are {0} heaps, and the limit is {1}",
                                       "{0} kupac van, a határ {1}"};
inline constexpr Message kTooManyCounters{"that is too many counters; the limit is {0} in all",
                                          "ez túl sok korong; a határ összesen {0}"};
inline constexpr Message kTooManyPlaces{"the ring is too large; the limit is {0} places",
                                        "a kör túl nagy; a határ {0} hely"};
inline constexpr Message kCandyTooLarge{
    "that is too large to solve; the limit is {0} for the number of candies times each heap plus "
    "one, leaving out the largest heap",
    "ez túl nagy a pontos megoldáshoz; a cukorkák száma szorozva minden kupac eggyel növelt "
    "méretével (a legnagyobb kupac kivételével) legfeljebb ennyi lehet: {0}"};
inline constexpr Message kTakeBetween{"you can take 1 to {0}",
                                      "legalább 1, legfeljebb {0} darabot vehetsz el"};
inline constexpr Message kSayBetween{"you can say a number from {0} to {1}",
                                     "a mondható legkisebb szám {0}, a legnagyobb {1}"};
inline constexpr Message kNoSuchHeap{"the heaps are numbered 1 to {0}",
                                     "a kupacok sorszáma legalább 1, legfeljebb {0}"};
inline constexpr Message kEmptyHeap{"heap {0} is empty", "ez a kupac ({0}.) üres"};
inline constexpr Message kBadSplit{
    "the two parts of {0} must be unequal, and neither empty",
    "a kupac ({0}) két része nem lehet egyforma, és egyik sem lehet üres"};
inline constexpr Message kNoCounterThere{"there is no counter at place {0}",
                                         "ezen a helyen nincs korong: {0}"};
inline constexpr Message kNotNeighbours{
    "you can take at most 3 counters, and they must be neighbours",
    "legfeljebb 3 korongot vehetsz el, és szomszédosnak kell lenniük"};
inline constexpr Message kNoNimGame{
    "no game is going on; start one with 'nim new heaps 3 5 7'",
    "nincs folyamatban játék; így kezdhetsz egyet: 'nim new heaps 3 5 7'"};

}  // namespace misere::say

#pragma once

#include "engine/messages/message.hpp"

// The catalogue: playing on the web page. The page's build reads every file of this folder.
namespace misere::say {

// Finding the way.
inline constexpr Message kTagline{"Little games that teach you to think ahead.",
                                  "Kis játékok, amelyek megtanítanak előre gondolkodni."};
inline constexpr Message kBack{"Back", "Vissza"};
inline constexpr Message kLanguageName{"English", "Magyar"};
inline constexpr Message kLanguageChoice{"Language", "Nyelv"};
inline constexpr Message kGoOn{"Game in progress", "Megkezdett játék"};
inline constexpr Message kBeaten{"You have won at level {0}", "Nyertél ezen a szinten: {0}"};
inline constexpr Message kLicences{"Licences", "Licencek"};
inline constexpr Message kClose{"Close", "Bezárás"};
inline constexpr Message kCancel{"Cancel", "Mégsem"};

// At the table.
inline constexpr Message kHintButton{"Hint", "Tipp"};
inline constexpr Message kUndoButton{"Undo", "Visszavonás"};
inline constexpr Message kNewGame{"New game", "Új játék"};
inline constexpr Message kPlayAgain{"Play again", "Még egyet!"};
inline constexpr Message kNextStep{"Next: {0}", "Következik: {0}"};
inline constexpr Message kYourTurn{"Your turn!", "Te jössz!"};
inline constexpr Message kTurnOf{"To move: {0}.", "{0} következik."};
inline constexpr Message kPlayed{"{0}: {1}.", "{0}: {1}."};
inline constexpr Message kThinking{"The computer is thinking…", "A gép gondolkodik…"};
inline constexpr Message kWaitForComputer{"Wait a moment: it is the computer's turn.",
                                          "Várj egy kicsit, a gép következik."};
inline constexpr Message kHintIs{"Hint: {0}.", "Tipp: {0}."};
inline constexpr Message kBecoming{"{0}, becoming a {1}", "{0}, átváltozás: {1}"};
inline constexpr Message kBySwapping{"{0}, swapping places", "{0}, helycserével"};
inline constexpr Message kMustCapture{"You must capture.", "Ütni kötelező."};
inline constexpr Message kMustSwap{
    "No other move is left: swap a pawn with the man in front of it.",
    "Nincs más lépés: cseréld fel egy gyalogodat az előtte álló bábuval!"};
inline constexpr Message kEnPassantIsOff{
    "that would be en passant, which a house rule has switched off",
    "ez menet közbeni ütés lenne, azt pedig egy házi szabály kikapcsolta"};
inline constexpr Message kWinWasCertain{
    "There is no star for it, since no move could have lost.",
    "Ezért nem jár csillag, mert egyik lépéssel sem lehetett volna veszíteni."};
inline constexpr Message kWinnerIs{"The winner: {0}.", "A győztes: {0}."};
inline constexpr Message kItIsADraw{"It's a draw.", "Döntetlen."};
inline constexpr Message kEarlierGameIsBack{"The earlier game is back.",
                                            "Visszahoztuk az előző játékot."};
inline constexpr Message kEarlierGame{"Back to your unfinished game",
                                      "Vissza a megkezdett játékodhoz"};
inline constexpr Message kRulesHeading{"How to play", "Így kell játszani"};
inline constexpr Message kMovesHeading{"Moves", "Lépések"};
inline constexpr Message kTypeABoardMove{"type a move, like e3 or b2b3",
                                         "írj be egy lépést, például: e3 vagy b2b3"};
inline constexpr Message kTypeARabbitMove{"type a move, like e1d2",
                                          "írj be egy lépést, például: e1d2"};
inline constexpr Message kMoveButton{"Move", "Lépés"};
inline constexpr Message kBoard{"Board. Use the arrow keys, and Enter to pick up and put down.",
                                "Tábla. Mozogj a nyilakkal; az Enter felveszi és leteszi a bábut."};
inline constexpr Message kCanMove{"can move", "léphet"};
inline constexpr Message kIsPickedUp{"picked up", "felvéve"};
inline constexpr Message kIsTarget{"possible move", "ide léphet"};
inline constexpr Message kPromoteTo{"What does the pawn become?", "Mivé változzon a gyalog?"};

// Counters.
inline constexpr Message kHeap{"Heap {0}", "{0}. kupac"};
inline constexpr Message kCounter{"Counter {0}", "{0}. korong"};
inline constexpr Message kCandyPiece{"Candy {0}", "{0}. cukorka"};
inline constexpr Message kCounters{"Counters", "Korongok"};
inline constexpr Message kPickCounters{"Tap what you want to take", "Koppints arra, amit elvennél"};
inline constexpr Message kPickNumber{"Tap the number you say", "Koppints a számra, amit mondasz"};
inline constexpr Message kPickCut{"Tap where a heap splits", "Koppints oda, ahol kettéosztanád"};
inline constexpr Message kTakeButton{"Take {0}", "Elveszem: {0}"};
inline constexpr Message kSayButton{"Say {0}", "Mondom: {0}"};
inline constexpr Message kSplitButton{"Split into {0} and {1}", "Kettéosztom: {0} és {1}"};
inline constexpr Message kRingMoveOfSeveral{"take numbers {0}", "elvenni ezeket: {0}"};
inline constexpr Message kOneHeapOnly{"take from one heap only", "csak egy kupacból vehetsz el"};
inline constexpr Message kLastButOneWins{
    "Whoever says the last number loses, and the player before them comes first.",
    "Aki az utolsó számot mondja, veszít, és az előtte lépő lesz az első."};

// Why a Nim position is won or lost.
inline constexpr Message kWhy{"Why?", "Miért?"};
inline constexpr Message kBinaryColumns{"Binary columns", "Bináris oszlopok"};
inline constexpr Message kPairedGroups{"Groups in pairs", "Csoportok párban"};
inline constexpr Message kSizeColumn{"size", "méret"};
inline constexpr Message kValueColumn{"value", "érték"};
inline constexpr Message kRow{"Row {0}", "{0}. sor"};
inline constexpr Message kWayLeft{"way left", "hátralévő út"};
inline constexpr Message kGroupInPair{"a group of {0}, in pair {1}", "{0} elemű csoport, {1}. pár"};
inline constexpr Message kGroupAlone{"a group of {0}, without a partner",
                                     "{0} elemű csoport, nincs párja"};
inline constexpr Message kRounds{"The way to the goal, in rounds of {0}. Left over: {1}.",
                                 "Az út a célig, {0} elemű körökre bontva. A maradék: {1}."};
inline constexpr Message kColumnsDoNotDecide{
    "Here the columns don't settle who wins: they hold when two play and the last move wins.",
    "Itt nem az oszlopok döntik el, ki nyer: akkor érvényesek, ha ketten játszanak, és az utolsó "
    "lépés nyer."};

// Who plays.
inline constexpr Message kPlayersHeading{"Who plays?", "Ki játszik?"};
inline constexpr Message kOpponent{"Play against", "Az ellenfeled"};
inline constexpr Message kFriend{"A friend", "Egy barát"};
inline constexpr Message kYouPlay{"You are", "Te vagy"};
inline constexpr Message kFirst{"First", "Kezdő"};
inline constexpr Message kSecond{"Second", "Második"};
inline constexpr Message kLevel{"Level", "Szint"};
inline constexpr Message kBeginner{"Beginner", "Újonc"};
inline constexpr Message kEasy{"Easy", "Könnyű"};
inline constexpr Message kMedium{"Medium", "Közepes"};
inline constexpr Message kStrong{"Strong", "Erős"};
inline constexpr Message kChampion{"Champion", "Bajnok"};

// House rules.
inline constexpr Message kHouseRules{"House rules", "Házi szabályok"};
inline constexpr Message kStartWithThese{"New game with these rules",
                                         "Új játék ezekkel a szabályokkal"};
inline constexpr Message kVariantRule{"Rules", "Szabályok"};
inline constexpr Message kAntichess{"Antichess (Lichess)", "Antichess (Lichess)"};
inline constexpr Message kGiveaway{"Giveaway (ICC)", "Giveaway (ICC)"};
inline constexpr Message kSuicide{"Suicide (FICS)", "Suicide (FICS)"};
inline constexpr Message kShuffleRule{"Shuffled back ranks (960)", "Megkevert alapsor (960)"};
inline constexpr Message kPromotionRule{"A pawn becomes", "A gyalog átváltozása"};
inline constexpr Message kAnyPiece{"Any piece", "Bármivé"};
inline constexpr Message kPieceOfFile{"The piece of its file", "A vonal bábujává"};
inline constexpr Message kBlockedPawnRule{"A blocked pawn", "Az elakadt gyalog"};
inline constexpr Message kStays{"Stays", "Marad"};
inline constexpr Message kSwaps{"Swaps places", "Helyet cserél"};
inline constexpr Message kEnPassantRule{"En passant", "Menet közbeni ütés"};
inline constexpr Message kYes{"Yes", "Van"};
inline constexpr Message kNo{"No", "Nincs"};
inline constexpr Message kStuckRule{"With no move", "Aki nem tud lépni"};
inline constexpr Message kWinsChoice{"Wins", "Nyer"};
inline constexpr Message kLoses{"Loses", "Veszít"};
inline constexpr Message kDraws{"Draws", "Döntetlent ér el"};
inline constexpr Message kPawnsRule{"Pawns a side", "Gyalogok száma"};
inline constexpr Message kLastMoveRule{"Whoever moves last", "Aki utoljára lép"};
inline constexpr Message kLargestStepRule{"The largest step", "A legnagyobb lépés"};
inline constexpr Message kTargetRule{"The last number", "Az utolsó szám"};
inline constexpr Message kPlayersRule{"Players", "Játékosok"};
inline constexpr Message kFirstCountRule{"Count on from", "Innen számolunk"};
inline constexpr Message kHeapsRule{"Heaps, like 3 5 7", "Kupacok, például: 3 5 7"};
inline constexpr Message kRingRule{"Counters, or a ring like _.___..___",
                                   "Korongok száma, vagy egy kör, például: _.___..___"};

// What the house rules mean.
inline constexpr Message kVariantHelp{
    "They differ when someone can't move: in antichess and giveaway that player wins, and in "
    "suicide whoever has fewer men. Only giveaway has castling.",
    "Abban térnek el, mi történik, ha valaki nem tud lépni: az Antichess és a Giveaway szerint ő "
    "nyer, a Suicide szerint az, akinek kevesebb bábuja van. Sáncolni csak a Giveaway szerint "
    "lehet."};
inline constexpr Message kShuffleHelp{
    "Each game starts with the pieces behind the pawns in a new order, the same for both sides.",
    "Minden játék elején új sorrendben állnak a tisztek a gyalogok mögött, mindkét félnél "
    "egyformán."};
inline constexpr Message kPromotionHelp{
    "On the last rank a pawn turns into a piece: one that you choose, or the one that starts on "
    "that file in ordinary chess, even if the back ranks are shuffled.",
    "Az utolsó soron a gyalog átváltozik: vagy te választod meg, mivé, vagy azzá a bábuvá lesz, "
    "amelyik a hagyományos sakkban azon a vonalon kezd, akkor is, ha az alapsor meg van keverve."};
inline constexpr Message kBlockedPawnHelp{
    "With swapping, a player who has no other move must swap a pawn with the enemy man right in "
    "front of it.",
    "Helycserénél annak, akinek nincs más lépése, egy gyalogját fel kell cserélnie az előtte álló "
    "ellenséges bábuval."};
inline constexpr Message kStuckHelp{"What happens to a player whose pawns are all blocked.",
                                    "Mi történik azzal, akinek minden gyalogja elakadt."};
inline constexpr Message kPawnsHelp{"Fewer pawns make a shorter and easier game.",
                                    "Kevesebb gyaloggal rövidebb és könnyebb a játék."};
inline constexpr Message kHoundsHelp{
    "Four hounds can always win. With fewer, the rabbit has it easier.",
    "Négy kutya mindig nyerhet. Ha kevesebben vannak, a nyúlnak könnyebb."};
inline constexpr Message kLastMoveHelp{
    "If the last move loses, try to leave it to the other player. That is called misère play.",
    "Ha az utolsó lépés veszít, igyekezz a másikra hagyni. Ezt hívják betli (misère) játéknak."};
inline constexpr Message kCountersHelp{"How many lie in the heap at the start.",
                                       "Ennyi korong van a kupacban a játék elején."};
inline constexpr Message kLargestStepHelp{
    "The most that one move may take or add.",
    "Egy lépésben legfeljebb ennyit lehet elvenni vagy hozzáadni."};
inline constexpr Message kTargetHelp{"The game ends when someone says it.",
                                     "A játék akkor ér véget, amikor valaki kimondja."};
inline constexpr Message kFirstCountHelp{"The first player says a number above this one.",
                                         "A kezdő játékos ennél nagyobb számot mond."};
inline constexpr Message kPlayersHelp{"From 2 to 10, who take turns.",
                                      "Legalább 2, legfeljebb 10; sorban következnek."};
inline constexpr Message kHeapsHelp{"One number for each heap: how many are in it at the start.",
                                    "Minden kupachoz egy szám: ennyi van benne a játék elején."};
inline constexpr Message kRingHelp{"A dot stands for a counter, and _ for a gap.",
                                   "A pont korongot jelent, a _ üres helyet."};

// Recent games and analyses.
inline constexpr Message kRecent{"Recent games", "Legutóbbi játékok"};
inline constexpr Message kRecentLine{"Your games and analyses are kept here.",
                                     "Itt megtalálod a játékaidat és az elemzéseidet."};
inline constexpr Message kNothingRecent{"There is nothing here yet.", "Még nincs itt semmi."};
inline constexpr Message kAnalysisOf{"Analysis: {0}", "Elemzés: {0}"};
inline constexpr Message kFinished{"Finished", "Befejezett játék"};
inline constexpr Message kMoveCount{"moves: {0}", "lépések: {0}"};
inline constexpr Message kDelete{"Delete", "Törlés"};
inline constexpr Message kDeleted{"Deleted.", "Töröltük."};

// Keeping the work.
inline constexpr Message kStorageIsFull{
    "Not saved: the browser's storage is full. Delete something, or save a backup.",
    "Nincs elmentve: megtelt a böngésző tárhelye. Törölj valamit, vagy ments fájlba!"};
inline constexpr Message kNotStored{
    "Not saved: this browser can't store your work. Save a backup.",
    "Nincs elmentve: ez a böngésző nem tudja tárolni a munkádat. Mentsd fájlba!"};
inline constexpr Message kBackupHeading{"Your work in a file", "A munkád egy fájlban"};
inline constexpr Message kBackupLine{
    "A backup holds your games, notes, stars, progress and sets. Restore it here or on another "
    "device; nothing that is there is replaced.",
    "A mentésben benne vannak a játékaid, jegyzeteid, csillagaid, megoldásaid és feladatsoraid. "
    "Itt vagy egy másik eszközön is visszatöltheted; semmit sem ír felül."};
inline constexpr Message kMayBeErased{
    "This browser doesn't promise to keep your work, so save a backup now and then.",
    "Ez a böngésző nem ígéri, hogy megőrzi a munkádat, ezért időnként mentsd fájlba."};
inline constexpr Message kSaveBackup{"Save a backup", "Mentés fájlba"};
inline constexpr Message kRestoreBackup{"Restore a backup", "Visszatöltés fájlból"};
inline constexpr Message kRestored{"Restored. New or updated items: {0}.",
                                   "Visszatöltve. Új vagy frissített tételek: {0}."};
inline constexpr Message kUnreadableItems{
    "Items that were damaged before the backup was made: {0}.",
    "Már a mentés előtt megsérült tételek: {0}."};
inline constexpr Message kNotRestored{"Nothing was restored: {0}.",
                                      "Nem töltöttünk vissza semmit: {0}."};
inline constexpr Message kNotABackup{"this file is not a backup of Misère",
                                     "ez a fájl nem a Misère mentése"};
inline constexpr Message kBackupIsDamaged{"the backup has been damaged or cut short",
                                          "a mentés sérült vagy csonka"};

// What can go wrong.
inline constexpr Message kNoSuchRule{"this game has no rule {0}",
                                     "ebben a játékban nincs ilyen szabály: {0}"};
inline constexpr Message kOutOfRange{
    "\"{0}\" must be a whole number from {1} to {2}, not {3}",
    "„{0}”: egész szám kell, legalább {1}, legfeljebb {2}, nem pedig {3}"};
inline constexpr Message kNoMoveAtStart{"there would be no move at all from that start",
                                        "ebből a kezdésből egyet sem lehetne lépni"};
inline constexpr Message kTooManyMoves{"the game is too long; the limit is {0} half-moves",
                                       "a játszma túl hosszú; a határ {0} féllépés"};
inline constexpr Message kBadMoveInList{"move {0} of the list, {1}: {2}",
                                        "a lista {0}. lépése, {1}: {2}"};
inline constexpr Message kStoredGameIsDamaged{
    "The stored game can't be read, so this is a new one.",
    "A tárolt játék nem olvasható, ezért újat kezdtünk."};
inline constexpr Message kEngineStopped{"the engine has stopped: {0}", "a sakkmotor leállt: {0}"};
inline constexpr Message kEngineCannotRun{
    "This browser can't run the engine. It needs WebAssembly with SIMD, as in Chrome 105, Firefox "
    "121 and Safari 16.4 or later.",
    "Ez a böngésző nem tudja futtatni a sakkmotort. SIMD-képes WebAssembly kell hozzá: legalább "
    "Chrome 105, Firefox 121 vagy Safari 16.4."};

}  // namespace misere::say

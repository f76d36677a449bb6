#pragma once

#include "engine/messages/message.hpp"

// The catalogue: the web page's analysis board, and its records and links.
namespace misere::say {

// The board.
inline constexpr Message kAnalysis{"Analysis board", "Elemzőtábla"};
inline constexpr Message kAnalysisLine{
    "Paste a position or a game, see the best lines, and look for a forced win.",
    "Illessz be egy állást vagy játszmát, nézd meg a legjobb folytatásokat, és keress "
    "kényszerített nyerést."};
inline constexpr Message kAnalyseGame{"Analyse", "Elemzés"};
inline constexpr Message kPlayFromHere{"Play from here", "Játék innen"};
inline constexpr Message kToStart{"To the start", "Az elejére"};
inline constexpr Message kStepBack{"One move back", "Egy lépés vissza"};
inline constexpr Message kStepForward{"One move forward", "Egy lépés előre"};
inline constexpr Message kToEnd{"To the end", "A végére"};
inline constexpr Message kFlip{"Turn the board", "A tábla megfordítása"};
inline constexpr Message kBestLines{"Best lines", "A legjobb folytatások"};
inline constexpr Message kDepth{"depth {0}", "mélység: {0}"};
inline constexpr Message kPromoteLine{"Promote line", "Változat előléptetése"};
inline constexpr Message kDeleteFromHere{"Delete from here", "Törlés innen"};
inline constexpr Message kComment{"Comment", "Megjegyzés"};
inline constexpr Message kPreface{"Before this line", "A változat bevezetője"};
inline constexpr Message kAfterword{"After this line", "A változat után"};
inline constexpr Message kResult{"Result", "Eredmény"};
inline constexpr Message kWithNotes{"with your notes", "a jegyzeteiddel"};
inline constexpr Message kOpenNotes{"Open your notes on this game",
                                    "Jegyzeteid ehhez a játszmához"};
inline constexpr Message kShowPlainGame{"Show it as in the file", "Ahogy a fájlban van"};
inline constexpr Message kGlyphs{"Mark this move", "A lépés jelölése"};
inline constexpr Message kNothingToUndoHere{"There is no change to take back.",
                                            "Nincs visszavonható változtatás."};
inline constexpr Message kTags{"Tags", "Adatok"};
inline constexpr Message kBackToGame{"Back to the game", "Vissza a játszmához"};

// Proofs.
inline constexpr Message kFindForcedWin{"Find a forced win", "Kényszerített nyerés keresése"};
inline constexpr Message kStop{"Stop", "Leállítás"};
inline constexpr Message kSolving{"Looking for a proof. Positions so far: {0}",
                                  "Bizonyítást keresünk. Eddigi állások: {0}"};
inline constexpr Message kForcedWin{"Proven: a forced win for {0}.",
                                    "Bizonyítva: kényszerített nyerés, győztes: {0}."};
inline constexpr Message kNoForcedWin{"Proven: neither side can force a win.",
                                      "Bizonyítva: egyik fél sem tud nyerést kikényszeríteni."};
inline constexpr Message kNothingProven{"Nothing was proven within {0} seconds.",
                                        "{0} másodperc alatt nem sikerült bizonyítani semmit."};
inline constexpr Message kLookLonger{"Look longer", "Keresés tovább"};

// Records and links.
inline constexpr Message kLoadHeading{"Load a position or a game", "Állás vagy játszma betöltése"};
inline constexpr Message kPasteHere{"FEN, PGN or a link", "FEN, PGN vagy link"};
inline constexpr Message kLoadButton{"Load", "Betöltés"};
inline constexpr Message kOpenFile{"Open a file", "Fájl megnyitása"};
inline constexpr Message kStartPosition{"Start position", "Alapállás"};
inline constexpr Message kReading{"Reading…", "Beolvasás…"};
inline constexpr Message kLoaded{"Loaded.", "Betöltve."};
inline constexpr Message kLoadedUpTo{"That line stops before an illegal move: {0}",
                                     "A lépéssor egy szabálytalan lépés előtt véget ér: {0}"};
inline constexpr Message kGamesOfFile{"Games of the file", "A fájl játszmái"};
inline constexpr Message kFindGame{"Find by player, date, opening or number",
                                   "Keresés játékos, dátum, megnyitás vagy sorszám szerint"};
inline constexpr Message kEarlierGames{"Earlier games", "Előző játszmák"};
inline constexpr Message kLaterGames{"Later games", "További játszmák"};
inline constexpr Message kWhichGame{"Game", "Játék"};
inline constexpr Message kRulesForText{
    "These rules hold for the start position, and for a text that names none.",
    "Ezek a szabályok az alapállásra érvényesek, és az olyan szövegre, amely nem nevez meg "
    "másikat."};
inline constexpr Message kShare{"Share", "Megosztás"};
inline constexpr Message kLink{"Link", "Link"};
inline constexpr Message kCopy{"Copy {0}", "{0} másolása"};
inline constexpr Message kCopied{"Copied.", "Kimásolva."};
inline constexpr Message kCopyByHand{
    "The text is selected; copy it with your keyboard or menu.",
    "A szöveg ki van jelölve; másold ki a billentyűzettel vagy a menüből."};
inline constexpr Message kSavePgn{"Save PGN", "PGN mentése"};
inline constexpr Message kLocalLink{
    "This page is a file on this device. On another, paste the link into the analysis board.",
    "Ez az oldal egy fájl ezen az eszközön. Másik eszközön illeszd be a linket az elemzőtáblán."};

// A file that doesn't say how it is encoded.
inline constexpr Message kWhichEncoding{"Which one reads right?", "Melyik olvasható helyesen?"};
inline constexpr Message kNotUnicode{
    "Line {0} of the file is not UTF-8, and the file doesn't say what it is. Choose the encoding "
    "in which the letters are right.",
    "A fájl {0}. sora nem UTF-8 kódolású, és a fájlból nem derül ki, hogy milyen. Válaszd azt a "
    "kódolást, amelyben jók a betűk!"};
inline constexpr Message kCentralEuropean{"Central European", "Közép-európai"};
inline constexpr Message kWesternEuropean{"Western European", "Nyugat-európai"};
inline constexpr Message kCyrillic{"Cyrillic", "Cirill"};
inline constexpr Message kGreek{"Greek", "Görög"};
inline constexpr Message kTurkish{"Turkish", "Török"};
inline constexpr Message kBaltic{"Baltic", "Balti"};
inline constexpr Message kDamagedUnicode{"Unicode with damaged letters",
                                         "Unicode, sérült betűkkel"};
inline constexpr Message kUnmarkedUnicode{"Unicode without its mark", "Unicode, jelölés nélkül"};

// What can go wrong with them.
inline constexpr Message kNotLoaded{"Nothing was loaded: {0}.", "Nem töltöttünk be semmit: {0}."};
inline constexpr Message kNoGameFound{"the text holds no FEN and no moves",
                                      "a szövegben nincs sem FEN, sem lépés"};
inline constexpr Message kOnlyOtherVariants{"the text holds only games of other chess variants",
                                            "a szövegben csak más sakkváltozatok játszmái vannak"};
inline constexpr Message kOtherVariantsSkipped{"games of other variants left out: {0}",
                                               "más sakkváltozatok kihagyott játszmái: {0}"};
inline constexpr Message kTextTooLong{"the text is too long; the limit is {0} MB",
                                      "a szöveg túl hosszú; a határ {0} MB"};
inline constexpr Message kUnreadableFile{"the file can't be read", "a fájl nem olvasható"};
inline constexpr Message kBadLink{"This link can't be opened: {0}.",
                                  "Ez a link nem nyitható meg: {0}."};
inline constexpr Message kUnknownLink{
    "{0} names no page, or lacks the version or the game",
    "nincs ilyen oldal, vagy hiányzik a verzió vagy a játék: {0}"};
inline constexpr Message kOtherLinkVersion{
    "its version is {0}, and this page knows only {1}",
    "a verziója {0}, ez az oldal pedig csak ezt ismeri: {1}"};
inline constexpr Message kBadLinkPly{"its ply must be a whole number up to {0}, not {1}",
                                     "a ply egész szám kell legyen, legfeljebb {0}, nem pedig {1}"};
inline constexpr Message kBadLinkOpponent{"its opponent can only be 'friend', not {0}",
                                          "az opponent értéke csak 'friend' lehet, nem pedig {0}"};
inline constexpr Message kLinkIsCut{"it has been cut short or changed on its way",
                                    "útközben megcsonkult vagy megváltozott"};

}  // namespace misere::say

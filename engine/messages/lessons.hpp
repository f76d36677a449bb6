#pragma once

#include "engine/messages/message.hpp"

// The catalogue: the games and their rules, for someone who meets them for the first time.
namespace misere::say {

// The games, each with a line that invites.
inline constexpr Message kNim{"Nim", "Nim"};
inline constexpr Message kNimLine{"Seven little games with counters. Think one move ahead!",
                                  "Hét kis játék korongokkal. Gondolkodj egy lépéssel előre!"};
inline constexpr Message kRabbitGame{"Rabbit", "Nyulacskázás"};
inline constexpr Message kRabbitLine{"Slip past the hounds, or close the trap.",
                                     "Surranj át a kutyák között, vagy kerítsd be a nyulat!"};
inline constexpr Message kPawnWar{"Pawn war", "Parasztháború"};
inline constexpr Message kPawnWarLine{"Race a pawn to the other side.",
                                      "Kinek a gyalogja ér át előbb?"};
inline constexpr Message kLosingChess{"Losing chess", "Franciasakk"};
inline constexpr Message kLosingChessLine{"Give all your men away, and win!",
                                          "Add oda minden bábudat, és nyertél!"};
inline constexpr Message kTakeGame{"Take away", "Elvevős"};
inline constexpr Message kTakeLine{"One heap. Take one, two or three.",
                                   "Egy kupac. Vegyél el egyet, kettőt vagy hármat!"};
inline constexpr Message kTwentyOneGame{"Twenty-one", "Huszonegy"};
inline constexpr Message kTwentyOneLine{"Count up, but never say 21.",
                                        "Számolj, de ki ne mondd a huszonegyet!"};
inline constexpr Message kHundredGame{"Race to 100", "Verseny százig"};
inline constexpr Message kHundredLine{"Who gets to 100 first?", "Ki ér előbb százig?"};
inline constexpr Message kHeapsGame{"Heaps", "Kupacok"};
inline constexpr Message kHeapsLine{"Nim itself: as many as you like, from one heap.",
                                    "Az igazi Nim: akárhányat, de egy kupacból."};
inline constexpr Message kCircleGame{"The ring", "A kör"};
inline constexpr Message kCircleLine{"Pick neighbours out of a ring.",
                                     "Szedj ki szomszédos korongokat a körből!"};
inline constexpr Message kGrundyGame{"Grundy's game", "Grundy játéka"};
inline constexpr Message kGrundyLine{"Split heaps, but never in half.",
                                     "Oszd ketté a kupacot, de sose felezd!"};
inline constexpr Message kCandyGame{"Candy", "Cukorkák"};
inline constexpr Message kCandyLine{"Keep what you take, and get the last one.",
                                    "Amit elveszel, a tiéd. Szerezd meg az utolsót!"};

// The men.
inline constexpr Message kPawn{"pawn", "gyalog"};
inline constexpr Message kKnight{"knight", "huszár"};
inline constexpr Message kBishop{"bishop", "futó"};
inline constexpr Message kRook{"rook", "bástya"};
inline constexpr Message kQueen{"queen", "vezér"};
inline constexpr Message kKing{"king", "király"};
inline constexpr Message kRabbit{"Rabbit", "Nyúl"};
inline constexpr Message kHound{"Hound", "Kutya"};
inline constexpr Message kHounds{"Hounds", "Kutyák"};

// How they move.
inline constexpr Message kRabbitSteps{
    "The rabbit hops one square diagonally, forward or back, to an empty square.",
    "A nyúl egyet ugrik átlósan, előre vagy hátra, üres mezőre."};
inline constexpr Message kHoundSteps{
    "A hound steps one square diagonally to an empty square, and only forward.",
    "A kutya egyet lép átlósan, üres mezőre, és csak előre."};
inline constexpr Message kPawnSteps{
    "A pawn steps one square straight ahead, or two from its start. It captures one square "
    "diagonally ahead.",
    "A gyalog egyet lép egyenesen előre, a kezdőhelyéről kettőt is léphet. Ütni átlósan előre üt."};
inline constexpr Message kKnightSteps{
    "A knight jumps in an L: two squares one way, and one to the side.",
    "A huszár L alakban ugrik: kettőt egyenesen, egyet oldalra."};
inline constexpr Message kBishopSteps{"A bishop slides diagonally, and can't jump.",
                                      "A futó átlósan halad, és nem ugorhat át bábut."};
inline constexpr Message kRookSteps{"A rook slides in a straight line, and can't jump.",
                                    "A bástya egyenesen halad, és nem ugorhat át bábut."};
inline constexpr Message kQueenSteps{
    "A queen slides straight or diagonally, and can't jump.",
    "A vezér egyenesen vagy átlósan halad, és nem ugorhat át bábut."};
inline constexpr Message kKingSteps{"A king steps one square in any direction.",
                                    "A király egyet lép bármelyik irányba."};

// Rules and endings.
inline constexpr Message kRabbitGoal{
    "The rabbit wins by reaching the carrots in row 8, where the hounds start. Whoever can't move "
    "loses. Nobody is captured.",
    "A nyúl nyer, ha eléri a répákat a 8. sorban, ahonnan a kutyák indulnak. Aki nem tud lépni, "
    "veszít. Ütés nincs."};
inline constexpr Message kEnPassantLesson{
    "A pawn that has just stepped two can be taken at once as if it had stepped one.",
    "Az éppen kettőt lépett gyalog rögtön leüthető úgy, mintha csak egyet lépett volna."};
inline constexpr Message kNoEnPassant{"By a house rule, there is no en passant.",
                                      "A házi szabály szerint nincs menet közbeni ütés."};
inline constexpr Message kStuckLoses{"Whoever can't move loses.", "Aki nem tud lépni, veszít."};
inline constexpr Message kStuckDraws{"If someone can't move, it is a draw.",
                                     "Ha valaki nem tud lépni, a játék döntetlen."};
inline constexpr Message kStuckWins{"You also win if you can't move.",
                                    "Akkor is nyersz, ha nem tudsz lépni."};
inline constexpr Message kStuckCounts{
    "If someone can't move, the side with fewer men wins.",
    "Ha valaki nem tud lépni, az nyer, akinek kevesebb bábuja van."};
inline constexpr Message kKingIsOrdinary{
    "The men move as in chess, but the king is like any other: there is no check, and a pawn may "
    "become a king.",
    "A bábuk úgy lépnek, mint a sakkban, de a király is csak egy bábu: nincs sakkadás, és a gyalog "
    "királlyá is változhat."};
inline constexpr Message kFilePromotionLesson{
    "A pawn becomes a rook on the a and h files, a knight on b and g, a bishop on c and f, a queen "
    "on d and a king on e.",
    "A gyalog az a- és a h-vonalon bástyává, a b- és a g-vonalon huszárrá, a c- és az f-vonalon "
    "futóvá, a d-vonalon vezérré, az e-vonalon királlyá változik."};
inline constexpr Message kSwapLesson{
    "With no other move, you must swap a pawn with the enemy man right in front of it.",
    "Ha nincs más lépésed, egy gyalogodnak helyet kell cserélnie az előtte álló ellenséges "
    "bábuval."};
inline constexpr Message kCastlingLesson{"You may castle when there is nothing to capture.",
                                         "Sáncolhatsz, ha nincs mit ütnöd."};
inline constexpr Message kRabbitEscaped{"The rabbit has reached the carrots.",
                                        "A nyúl elérte a répákat."};
inline constexpr Message kHoundsAreStuck{"The hounds have no move left.",
                                         "A kutyák nem tudnak lépni."};
inline constexpr Message kRabbitIsTrapped{"The hounds have trapped the rabbit.",
                                          "A kutyák bekerítették a nyulat."};

}  // namespace misere::say

#pragma once

#include "engine/messages/message.hpp"

// The catalogue: exercises, on paper and on the page.
namespace misere::say {

// The worksheet.
inline constexpr Message kWorksheet{"Misère worksheet", "Misère-feladatlap"};
inline constexpr Message kSheetHeading{"{0}: level {1}", "{0}: {1}. szint"};
inline constexpr Message kPupilName{"Name:", "Név:"};
inline constexpr Message kAnswerKey{"Answer key", "Megoldások"};
inline constexpr Message kSheetSeed{"Set {0}", "Feladatsor: {0}"};
inline constexpr Message kSideToWin{"{0} to move and win", "{0} lép és nyer"};
inline constexpr Message kSideToHold{"{0} to move and draw", "{0} lép és döntetlent tart"};
inline constexpr Message kHoldingMoves{"Drawing moves: {0}", "Döntetlent tartó lépések: {0}"};
inline constexpr Message kThisLoses{"This loses: {0}", "Ez veszít: {0}"};
inline constexpr Message kRabbitToWin{"The rabbit moves and wins", "A nyúl lép és nyer"};
inline constexpr Message kHoundsToWin{"The hounds move and win", "A kutyák lépnek és nyernek"};
inline constexpr Message kYouToWin{"Your move. How do you win?", "Te lépsz. Hogyan nyersz?"};
inline constexpr Message kEnPassantIsOn{"en passant is possible on {0}",
                                        "menet közben ütni lehet itt: {0}"};
inline constexpr Message kCastlingRights{"castling rights: {0}", "sáncjogok: {0}"};
inline constexpr Message kForExample{"For example: {0}", "Például: {0}"};
inline constexpr Message kTooFewExercises{"only {0} of {1} exercises were found",
                                          "{1} feladatból csak ennyit találtunk: {0}"};
inline constexpr Message kFromGame{"from game {0}", "forrás: {0}. játszma"};

// Practising on the page.
inline constexpr Message kPractice{"Practice", "Gyakorlás"};
inline constexpr Message kPracticeOf{"{0}: practice", "{0}: gyakorlás"};
inline constexpr Message kPracticeLine{"Lessons, and exercises with proven answers.",
                                       "Leckék és feladatok, bizonyított megoldással."};
inline constexpr Message kPlayAGame{"Play a game", "Játék"};
inline constexpr Message kLessonsHeading{"Lessons", "Leckék"};
inline constexpr Message kExercisesHeading{"Exercises", "Feladatok"};
inline constexpr Message kLevelNumber{"Level {0}", "{0}. szint"};
inline constexpr Message kSolvedCount{"solved: {0}", "megoldva: {0}"};
inline constexpr Message kIsDone{"done", "kész"};
inline constexpr Message kIsDoneWithHelp{"with help", "segítséggel"};
inline constexpr Message kOpenInSet{"Still open in the set: {0}.",
                                    "A feladatsorból még hátravan: {0}."};
inline constexpr Message kOpenLessons{"Lessons still open: {0}.", "Hátralévő leckék: {0}."};
inline constexpr Message kSetIsDone{"You have finished the set.", "Végeztél a feladatsorral."};
inline constexpr Message kLessonsAreDone{"You have finished the lessons.", "Végeztél a leckékkel."};
inline constexpr Message kSharedSet{"Your teacher's set", "A tanárod feladatsora"};
inline constexpr Message kExerciseOf{"Exercise {0} of {1}", "{0}. feladat (összesen {1})"};
inline constexpr Message kMakingExercise{"Making an exercise…", "Készül a feladat…"};
inline constexpr Message kFindTheWin{"Find a winning move.", "Keress nyerő lépést!"};
inline constexpr Message kRightSoFar{"Right! Go on.", "Jó! Folytasd!"};
inline constexpr Message kSolvedIt{"Solved!", "Megoldottad!"};
inline constexpr Message kWrongMove{"That doesn't win.", "Ez nem nyer."};
inline constexpr Message kNotThatMove{"Try another move.", "Próbálj mást lépni!"};
inline constexpr Message kUndecided{"That one is too hard to judge.", "Ezt nem tudjuk eldönteni."};
inline constexpr Message kWatchRefutation{"See how the computer answers.",
                                          "Nézd meg, hogyan válaszol a gép."};
inline constexpr Message kWinIsGone{"Now you can't force a win.",
                                    "Most már nem tudod kikényszeríteni a nyerést."};
inline constexpr Message kCannotTell{
    "The computer can't prove that this move wins, or that it doesn't. Look for a surer one.",
    "A gép nem tudja bizonyítani, hogy ez a lépés nyer-e. Keress biztosabbat!"};
inline constexpr Message kTryAgain{"Try again", "Újra"};
inline constexpr Message kNextExercise{"Next", "Tovább"};
inline constexpr Message kSkipExercise{"Skip", "Kihagyom"};
inline constexpr Message kSolvedWithHelp{
    "Solve one without a hint or a slip, and it counts.",
    "Az a feladat számít, amelyet tipp és hiba nélkül oldasz meg."};
inline constexpr Message kMarkedAsHelped{"It is marked as solved with help.",
                                         "Úgy jelöltük, hogy segítséggel sikerült."};
inline constexpr Message kSolvedBefore{"You have solved this one before, and it counts only once.",
                                       "Ezt már megoldottad, és csak egyszer számít."};

// Endings on the page.
inline constexpr Message kEndingsHeading{"Endings", "Végjátékok"};
inline constexpr Message kEndingsLine{"The computer plays these perfectly.",
                                      "Ezeket a gép hibátlanul játssza."};
inline constexpr Message kWinWithMen{"Win: {0} men", "Nyerj: {0} bábu"};
inline constexpr Message kHoldWithMen{"Hold: {0} men", "Tartsd: {0} bábu"};
inline constexpr Message kFindTheDraw{
    "Most moves lose. Hold the draw for {0} moves.",
    "A legtöbb lépés veszít. Tartsd a döntetlent {0} lépésen át!"};
inline constexpr Message kMovesToHold{"Moves to go: {0}.", "Hátralévő lépések: {0}."};
inline constexpr Message kLosingMove{"That loses.", "Ez veszít."};
inline constexpr Message kDrawIsGone{"Now the computer can force a win.",
                                     "Most már a gép ki tudja kényszeríteni a nyerést."};
inline constexpr Message kDrawIsHeld{"You have held the draw.", "Megtartottad a döntetlent."};

// The tables on the analysis board.
inline constexpr Message kTablesHeading{"Endgame tables", "Végjátéktáblák"};
inline constexpr Message kMakingTables{"Making the tables…", "Készülnek a táblák…"};
inline constexpr Message kTableWin{"wins", "nyer"};
inline constexpr Message kTableLoss{"loses", "veszít"};
inline constexpr Message kTableDraw{"draws", "döntetlen"};
inline constexpr Message kUnlessRepeated{"a repetition may change this",
                                         "egy ismétlés ezt még megváltoztathatja"};
inline constexpr Message kTablePlies{"half-moves: {0}", "féllépés: {0}"};
inline constexpr Message kTablesLine{
    "For the side to move. The half-moves are counted to the next capture or pawn move.",
    "A lépésre következő fél szemszögéből. A féllépéseket a következő ütésig vagy gyaloglépésig "
    "számoljuk."};

// For teachers.
inline constexpr Message kForTeachers{"For teachers", "Tanároknak"};
inline constexpr Message kTeachersLine{
    "Make a set of exercises, to print with an answer key or to send as a link.",
    "Állíts össze egy feladatsort: kinyomtathatod a megoldásokkal együtt, vagy elküldheted "
    "linkként."};
inline constexpr Message kHowMany{"How many", "Hány feladat"};
inline constexpr Message kMakeSet{"Make a set", "Feladatsor készítése"};
inline constexpr Message kMakingSet{"Exercises so far: {0}", "Eddig kész: {0}"};
inline constexpr Message kPrint{"Print", "Nyomtatás"};
inline constexpr Message kMakingSheet{"Making the sheet and its key…",
                                      "Készül a feladatlap és a megoldás…"};
inline constexpr Message kPreview{"Preview", "Előnézet"};
inline constexpr Message kKeptSets{"Your sets", "A feladatsoraid"};
inline constexpr Message kExerciseCount{"exercises: {0}", "feladatok: {0}"};
inline constexpr Message kSetSize{
    "a set has 1 to {0} exercises, not {1}",
    "egy feladatsorban legalább 1, legfeljebb {0} feladat lehet, nem pedig {1}"};
inline constexpr Message kBadExercise{"exercise {0}: {1}", "{0}. feladat: {1}"};
inline constexpr Message kNoWinThere{"the side to move can't force a win",
                                     "aki lép, nem tudja kikényszeríteni a nyerést"};
inline constexpr Message kNoKey{
    "the computer can't prove which moves win, so there is no key",
    "a gép nem tudja bizonyítani, melyik lépések nyernek, ezért nincs megoldókulcs"};

}  // namespace misere::say

#pragma once

#include "engine/messages/message.hpp"

// The catalogue: the lessons of the page, each a title and one idea.
namespace misere::say {

inline constexpr Message kTakeLesson1{"The last counter", "Az utolsó korong"};
inline constexpr Message kTakeIdea1{
    "Whoever takes the last counter wins. Can you take them all?",
    "Aki az utolsó korongot veszi el, nyer. El tudod venni mindet?"};
inline constexpr Message kTakeLesson2{"Leave four", "Hagyj négyet!"};
inline constexpr Message kTakeIdea2{
    "Nobody can take four at once. Leave exactly four, and the rest will be yours.",
    "Négyet senki sem vehet el egyszerre. Hagyj pontosan négyet, és a maradék a tiéd lesz."};
inline constexpr Message kTakeLesson3{"Rounds of four", "Négyesével"};
inline constexpr Message kTakeIdea3{
    "Leave 4, 8 or 12. Then always take so many that the two moves make four.",
    "Hagyj 4, 8 vagy 12 korongot. Utána mindig annyit vegyél el, hogy a két lépés együtt négy "
    "legyen."};
inline constexpr Message kTwentyOneLesson1{"Say 20", "Mondj húszat!"};
inline constexpr Message kTwentyOneIdea1{"After 20 only 21 is left, and whoever says that loses.",
                                         "A 20 után csak a 21 marad, és aki azt kimondja, veszít."};
inline constexpr Message kTwentyOneLesson2{"From 16 to 20", "Tizenhattól húszig"};
inline constexpr Message kTwentyOneIdea2{
    "After 16 the other player can say 17, 18 or 19. From each of them you can reach 20.",
    "A 16 után a másik 17-et, 18-at vagy 19-et mondhat. Mindegyikről eléred a 20-at."};
inline constexpr Message kTwentyOneLesson3{"Count back in fours", "Négyesével visszafelé"};
inline constexpr Message kTwentyOneIdea3{
    "20, 16, 12 and so on are safe numbers. Step from one to the next.",
    "A 20, a 16, a 12 és így tovább biztos számok. Lépj egyikről a másikra!"};
inline constexpr Message kHundredLesson1{"Say 100", "Mondj százat!"};
inline constexpr Message kHundredIdea1{"You may add up to 10. Is that enough to get there?",
                                       "Legfeljebb 10-et adhatsz hozzá. Elég ez a célig?"};
inline constexpr Message kHundredLesson2{"The number 89", "A 89-es szám"};
inline constexpr Message kHundredIdea2{
    "From 89 the other player can't reach 100, but has to come close enough for you.",
    "A 89-ről a másik nem éri el a 100-at, de olyan közel kerül hozzá, hogy te már igen."};
inline constexpr Message kHundredLesson3{"Count back in elevens", "Tizenegyesével visszafelé"};
inline constexpr Message kHundredIdea3{
    "100, 89, 78 and so on are safe numbers. Make each two moves add up to 11.",
    "A 100, a 89, a 78 és így tovább biztos számok. Úgy válaszolj, hogy a két lépés összege 11 "
    "legyen!"};
inline constexpr Message kHeapsLesson1{"Two equal heaps", "Két egyforma kupac"};
inline constexpr Message kHeapsIdea1{
    "Make the heaps equal. Then copy each move in the other heap.",
    "Tedd egyformává a kupacokat, aztán másolj le minden lépést a másik kupacban!"};
inline constexpr Message kHeapsLesson2{"One, two, three", "Egy, kettő, három"};
inline constexpr Message kHeapsIdea2{
    "Leave heaps of 1, 2 and 3. After any move you can leave two equal heaps.",
    "Hagyj 1, 2 és 3 darabos kupacot. Bármit lép a másik, két egyforma kupacot tudsz hagyni."};
inline constexpr Message kHeapsLesson3{"The nim-sum", "A nim-összeg"};
inline constexpr Message kHeapsIdea3{
    "Cut each heap into groups of 4, 2 and 1, the largest first. Move so that every group has a "
    "partner of its size: then the nim-sum is 0.",
    "Bontsd a kupacokat 4, 2 és 1 elemű csoportokra, a legnagyobbal kezdve. Lépj úgy, hogy minden "
    "csoportnak legyen ugyanakkora párja: ekkor a nim-összeg 0."};
inline constexpr Message kCircleLesson1{"The last row", "Az utolsó sor"};
inline constexpr Message kCircleIdea1{
    "You may take up to three neighbours. Whoever takes the last counter wins.",
    "Legfeljebb három szomszédos korongot vehetsz el. Aki az utolsót veszi el, nyer."};
inline constexpr Message kCircleLesson2{"Two equal rows", "Két egyforma sor"};
inline constexpr Message kCircleIdea2{
    "Leave two rows of the same length. Then copy each move in the other row.",
    "Hagyj két egyforma hosszú sort, aztán másolj le minden lépést a másik sorban!"};
inline constexpr Message kCircleLesson3{"Take the middle", "Vedd ki a közepét!"};
inline constexpr Message kCircleIdea3{
    "One long row becomes two equal ones when its middle is gone.",
    "Egy hosszú sorból két egyforma lesz, ha kiveszed a közepét."};
inline constexpr Message kGrundyLesson1{"Count the splits", "Számold a lépéseket!"};
inline constexpr Message kGrundyIdea1{
    "Heaps of 1 and 2 can't be split. A heap of 3 gives one more move, and a heap of 4 gives two.",
    "Az 1 és a 2 darabos kupac nem osztható tovább. A 3 darabos még egy lépést ad, a 4 darabos "
    "kettőt."};
inline constexpr Message kGrundyLesson2{"Twin heaps", "Ikerkupacok"};
inline constexpr Message kGrundyIdea2{
    "Leave two equal heaps, and beside them only heaps that can't be split. Then copy each move.",
    "Hagyj két egyforma kupacot, mellettük pedig csak olyat, amely már nem osztható. Aztán másolj "
    "le minden lépést!"};
inline constexpr Message kGrundyLesson3{"Heaps worth nothing", "Értéktelen kupacok"};
inline constexpr Message kGrundyIdea3{
    "Whoever has to start on a heap of 4, 7 or 10 loses there. Leave only such heaps, ones and "
    "twos.",
    "Aki 4, 7 vagy 10 darabos kupacban kénytelen kezdeni, az ott veszít. Csak ilyeneket, egyeseket "
    "és ketteseket hagyj!"};
inline constexpr Message kCandyLesson1{"The last candy first", "Első az utolsó cukorka"};
inline constexpr Message kCandyIdea1{
    "Eating a whole heap is tempting, but the last candy wins. Make the two heaps equal.",
    "Csábító egy egész kupacot megenni, de az utolsó cukorka nyer. Tedd egyformává a két kupacot!"};
inline constexpr Message kRabbitLesson1{"Find the gap", "Keresd a rést!"};
inline constexpr Message kRabbitIdea1{
    "Hounds never step back. Once the rabbit is past them, nothing can stop it.",
    "A kutyák sosem lépnek hátra. Ha a nyúl mögéjük jut, már semmi sem állítja meg."};
inline constexpr Message kRabbitLesson2{"Close the trap", "Zárd be a csapdát!"};
inline constexpr Message kRabbitIdea2{
    "You are the hounds. At the edge the rabbit has only two ways to go. Block the one that leads "
    "up.",
    "A kutyákkal vagy. A tábla szélén a nyúlnak csak két útja van. Zárd el azt, amelyik felfelé "
    "vezet!"};
inline constexpr Message kRabbitLesson3{"Leave no gap", "Ne hagyj rést!"};
inline constexpr Message kRabbitIdea3{
    "The hounds near the rabbit are guarding the way. Bring up those that are behind.",
    "A nyúl közelében álló kutyák őrzik az utat. Azokat hozd előre, amelyek lemaradtak!"};
inline constexpr Message kPawnLesson1{"The passed pawn", "A szabad gyalog"};
inline constexpr Message kPawnIdea1{
    "No enemy pawn can stop or take a passed pawn. Count the steps of both sides, and run.",
    "A szabad gyalogot ellenséges gyalog sem megállítani, sem leütni nem tudja. Számold meg "
    "mindkét fél lépéseit, és fuss!"};
inline constexpr Message kPawnLesson2{"The waiting move", "A kiváró lépés"};
inline constexpr Message kPawnIdea2{
    "Whoever runs out of moves loses. A pawn at its start may step one square or two: count which "
    "leaves you the last move.",
    "Akinek elfogynak a lépései, veszít. A kezdőhelyén álló gyalog egyet vagy kettőt léphet: "
    "számold ki, melyikkel marad tiéd az utolsó lépés!"};
inline constexpr Message kPawnLesson3{"The breakthrough", "Az áttörés"};
inline constexpr Message kPawnIdea3{
    "Give up two pawns to clear the way for the third.",
    "Áldozz fel két gyalogot, hogy a harmadik előtt megnyíljon az út!"};
inline constexpr Message kLosingLesson1{"The forced capture", "Az ütéskényszer"};
inline constexpr Message kLosingIdea1{
    "Whoever can capture must. Put your last man where it can be taken.",
    "Aki üthet, annak ütnie kell. Tedd az utolsó bábudat oda, ahol leüthető!"};
inline constexpr Message kLosingLesson2{"The right order", "A helyes sorrend"};
inline constexpr Message kLosingIdea2{
    "Offer one man so that its taker lands where it must take the other too.",
    "Úgy kínáld fel az egyik bábut, hogy az ütő bábu oda kerüljön, ahonnan a másikat is le kell "
    "ütnie!"};
inline constexpr Message kLosingLesson3{"A chain of sacrifices", "Áldozatok lánca"};
inline constexpr Message kLosingIdea3{
    "A bishop sees far, so it can be led from one capture to the next. Never give it a free move.",
    "A futó messzire lát, ezért egyik ütéstől a másikig vezetheted. Ne hagyj neki szabad lépést!"};
inline constexpr Message kLosingLesson4{"Choose your capture", "Válaszd meg az ütést!"};
inline constexpr Message kLosingIdea4{
    "With several captures, the choice is yours. Look at what each one makes the other side take.",
    "Ha többféleképpen üthetsz, te választasz. Nézd meg, melyik után mit kell leütnie az "
    "ellenfélnek!"};
inline constexpr Message kLosingLesson5{"The quiet move", "A csendes lépés"};
inline constexpr Message kLosingIdea5{
    "Sometimes there is nothing to offer yet. Find the square from which you can give your knight "
    "away after any answer.",
    "Néha még nincs mit felkínálni. Keresd meg azt a mezőt, ahonnan bármilyen válasz után oda "
    "tudod adni a huszárt!"};
inline constexpr Message kLosingLesson6{"No move left", "Nincs több lépés"};
inline constexpr Message kLosingIdea6{
    "You also win if you have no move. Get one pawn stuck, and lose the other.",
    "Akkor is nyersz, ha nem tudsz lépni. Akaszd meg az egyik gyalogodat, a másikat pedig veszítsd "
    "el!"};

}  // namespace misere::say

#pragma once

#include "engine/messages/message.hpp"

// The catalogue: what the readers of FEN and PGN say.
namespace misere::say {

// FEN.
inline constexpr Message kBadFen{"bad FEN: {0}", "hibás FEN: {0}"};
inline constexpr Message kBadEpd{"bad EPD: {0}", "hibás EPD: {0}"};
inline constexpr Message kItIsEmpty{"it is empty", "üres"};
inline constexpr Message kStringNotClosed{"bad EPD: the string {0} is never closed",
                                          "hibás EPD: ez a szöveg nincs lezárva: {0}"};
inline constexpr Message kBadFenFor{"bad FEN for {0}: {1}",
                                    "hibás FEN ehhez a játékhoz ({0}): {1}"};
inline constexpr Message kNeitherManNorNumber{
    "{0} in rank {1} is neither a man nor a number of empty squares",
    "{1}. sor: {0} nem bábu, és nem is az üres mezők száma"};
inline constexpr Message kRankLength{"rank {0} ({1}) has {2} squares, not 8",
                                     "{0}. sor ({1}): {2} mező van benne, nem 8"};
inline constexpr Message kRankCount{"the board {0} needs 8 ranks, not {1}",
                                    "a táblának ({0}) 8 sora kell legyen, nem {1}"};
inline constexpr Message kBadSide{"the side to move must be w or b, not {0}",
                                  "a lépő fél w vagy b lehet, nem {0}"};
inline constexpr Message kBadCastlingRights{
    "the castling rights must be -, letters of KQkq or files, not {0}",
    "a sáncolási jog -, a KQkq betűi vagy vonalak lehetnek, nem {0}"};
inline constexpr Message kBadEnPassantSquare{
    "the en-passant square must be - or on rank 3 or 6, not {0}",
    "a menet közbeni ütés mezője - vagy a 3. vagy 6. sor mezője lehet, nem {0}"};
inline constexpr Message kNotInRange{
    "{0} must be a whole number from {1} to {2}, not {3}",
    "{0} egész szám kell legyen, legalább {1}, legfeljebb {2}, nem {3}"};
inline constexpr Message kHalfmoveClock{"the halfmove clock", "a féllépések száma"};
inline constexpr Message kMoveNumber{"the move number", "a lépésszám"};
inline constexpr Message kAfterLastField{"{0} follows the last field",
                                         "az utolsó mező után még ez áll: {0}"};
inline constexpr Message kNotAChessman{"'{0}' on {1} is not a chessman",
                                       "ezen a mezőn ({1}) nem sakkbábu áll: '{0}'"};
inline constexpr Message kNotAPawn{"{0} on {1} is not a pawn",
                                   "ezen a mezőn ({1}) nem gyalog áll ({0})"};
inline constexpr Message kTheKnight{"the knight", "huszár"};
inline constexpr Message kTheBishop{"the bishop", "futó"};
inline constexpr Message kTheRook{"the rook", "bástya"};
inline constexpr Message kTheQueen{"the queen", "vezér"};
inline constexpr Message kTheKing{"the king", "király"};
inline constexpr Message kPawnCannotStand{"a pawn can't stand on {0}",
                                          "ezen a mezőn nem állhat gyalog: {0}"};
inline constexpr Message kBoardIsEmpty{"the board is empty", "a tábla üres"};
inline constexpr Message kTwoPawnsArrived{
    "two pawns are on a last rank, but the first one ends the game",
    "két gyalog is beért, pedig már az elsővel véget ér a játék"};
inline constexpr Message kNotAnAnimal{
    "'{0}' on {1} is neither the rabbit (R) nor a hound (h)",
    "ezen a mezőn ({1}) nem nyúl (R) és nem is kutya (h) áll: '{0}'"};
inline constexpr Message kRabbitCount{"there must be one rabbit, not {0}",
                                      "egy nyúl kell, nem {0}"};
inline constexpr Message kHoundCount{"there can be at most {0} hounds, not {1}",
                                     "legfeljebb {0} kutya lehet, nem {1}"};
inline constexpr Message kLinkWithoutPosition{
    "the link {0} holds no position; copy the FEN, or export the game as PGN",
    "ebben a hivatkozásban nincs állás: {0}; másold ki a FEN-t, vagy töltsd le a játszmát "
    "PGN-ként"};
inline constexpr Message kPositionOfOtherVariant{
    "the position is of the variant {0}, but the game is {1}",
    "az állás ehhez a játékhoz tartozik: {0}, de most ez a játék: {1}"};

// PGN.
inline constexpr Message kInGame{"game {0}, {1}", "{0}. játszma, {1}"};
inline constexpr Message kIllegalInRecord{"line {0}, move {1}: {2}; legal moves: {3}",
                                          "{0}. sor, {1}: {2}; a szabályos lépések: {3}"};
inline constexpr Message kSlipInRecord{"line {0}, move {1}: {2}", "{0}. sor, {1}: {2}"};
inline constexpr Message kInLine{"line {0}: {1}", "{0}. sor: {1}"};
inline constexpr Message kVariationNeedsMove{"a variation needs a move before it",
                                             "a változat előtt lépésnek kell állnia"};
inline constexpr Message kVariationNotClosed{"a variation is never closed",
                                             "egy változat nincs lezárva"};
inline constexpr Message kCommentNotClosed{"a comment is never closed",
                                           "egy megjegyzés nincs lezárva"};
inline constexpr Message kClosesNothing{"'{0}' closes nothing",
                                        "ez a jel nem zár le semmit: '{0}'"};
inline constexpr Message kBadTag{"a tag is written like [Event \"name\"], not {0}",
                                 "a címkét így kell írni: [Event \"név\"], nem így: {0}"};
inline constexpr Message kTagSlip{
    "the tag {0} is read, though its value should stand in quotes, with each backslash doubled",
    "ez a címke beolvasva, bár az értékét idézőjelbe, a fordított perjelet pedig duplán kell írni: "
    "{0}"};
inline constexpr Message kTagTwice{
    "the tag {0} is given twice, and its second value {1} is left out",
    "ez a címke kétszer szerepel: {0}; a második értéke kimarad: {1}"};
inline constexpr Message kTagOfOtherVariant{
    "its Variant tag says {0}, which Misere doesn't play; if it is losing chess, change that to "
    "Antichess",
    "a Variant címke értéke {0}, ezt a Misère nem játssza; ha franciasakk, írd át erre: Antichess"};
inline constexpr Message kOddResult{
    "PGN has no result {0}, so it is kept as a comment",
    "a PGN nem ismeri ezt az eredményt, ezért megjegyzés lett belőle: {0}"};
inline constexpr Message kJsonIsNoRecord{
    "this is JSON, not a game record; export the games as PGN",
    "ez JSON, nem játszmalejegyzés; töltsd le a játszmákat PGN-ként"};
inline constexpr Message kWordTooLong{"{0} is past the limit of {1} bytes",
                                      "{0} túl hosszú; a határ {1} bájt"};
inline constexpr Message kTooManyTags{
    "the tags are past the limit of {0} tags, {1} bytes a name or {2} bytes",
    "a címkék túllépik a határt: {0} címke, nevenként {1} bájt, összesen {2} bájt"};
inline constexpr Message kGameTooLong{
    "the game is past the limit of {0} moves and notes or {1} bytes",
    "a játszma túllépi a határt: {0} lépés és megjegyzés, vagy {1} bájt"};
inline constexpr Message kNoLegalMove{"none", "nincs"};
inline constexpr Message kNotInCoordinates{"a move is written like e2e3 or e7e8k",
                                           "a lépést így írd: e2e3 vagy e7e8k"};
inline constexpr Message kNestedTooDeep{"variations nest past the limit of {0}",
                                        "a változatok túl mélyen ágyazódnak egymásba; a határ {0}"};
inline constexpr Message kThereIsNoCheck{"there is no check in this game",
                                         "ebben a játékban nincs sakkadás"};
inline constexpr Message kCaptureNeedsX{"a capture is written with x", "az ütést x jelöli"};
inline constexpr Message kCapturesNothing{"it captures nothing", "ez a lépés nem üt"};
inline constexpr Message kDoesNotEnd{"it doesn't end the game", "ezzel nem ér véget a játszma"};
inline constexpr Message kResultsDiffer{
    "the Result tag says {0}, but the moves end with {1}",
    "a Result címke szerint {0}, de a lépések végén ez áll: {1}"};
inline constexpr Message kNullMoveInGame{"the null move {0} may stand only in a variation",
                                         "üres lépés ({0}) csak változatban állhat"};
inline constexpr Message kBothNotationsFit{
    "B is a bishop in English and a rook in Hungarian, and both fit; say which with --notation en "
    "or --notation hu",
    "a B angolul futó, magyarul bástya, és mindkettő illik ide; válassz: --notation en vagy "
    "--notation hu"};
inline constexpr Message kResultAgainstBoard{"the result is {0}, but on the board: {1}",
                                             "az eredmény {0}, a táblán viszont: {1}"};
inline constexpr Message kHoldsNoGames{"{0} holds no games", "ebben nincs játszma: {0}"};
inline constexpr Message kIllegalInList{"illegal move {0} (number {1} in the list): {2}",
                                        "szabálytalan lépés: {0} (a lista {1}. lépése): {2}"};
inline constexpr Message kBadSwitch{"{0} must be {1} or {2}, not {3}",
                                    "{0} értéke {1} vagy {2} lehet, nem {3}"};
inline constexpr Message kUnknownVariant{"variant {0} is unknown; choose from {1}",
                                         "ismeretlen játék: {0}; a lehetőségek: {1}"};
inline constexpr Message kLosersIsAnotherGame{
    "variant {0} is a different game, with a royal king and check; choose from {1}",
    "{0} másik játék, amelyben a királynak sakkot lehet adni; a lehetőségek: {1}"};

}  // namespace misere::say

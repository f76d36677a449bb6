#include "engine/exercises/words.hpp"

#include "engine/core/text.hpp"
#include "engine/messages/board.hpp"
#include "engine/messages/exercises.hpp"
#include "engine/messages/lessons.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/san.hpp"

namespace misere::exercises {
namespace {

std::vector<Message> sentences_of(Rules rules) {
  if (rules.variant == Variant::kRabbit)
    return {say::kRabbitSteps, say::kHoundSteps, say::kRabbitGoal};
  if (rules.variant == Variant::kPawnWar) {
    std::vector<Message> sentences = {say::kPawnWarRules, say::kPawnSteps};
    sentences.push_back(rules.en_passant ? say::kEnPassantLesson : say::kNoEnPassant);
    sentences.push_back(rules.stuck == Stuck::kLoses ? say::kStuckLoses : say::kStuckDraws);
    return sentences;
  }
  std::vector<Message> sentences = {say::kLosingRules, say::kKingIsOrdinary};
  if (rules.promotion == Promotion::kFile) sentences.push_back(say::kFilePromotionLesson);
  if (rules.blocked_pawn == BlockedPawn::kSwap) sentences.push_back(say::kSwapLesson);
  if (rules.variant == Variant::kGiveaway) sentences.push_back(say::kCastlingLesson);
  sentences.push_back(rules.variant == Variant::kSuicide ? say::kStuckCounts : say::kStuckWins);
  return sentences;
}

std::string numbered_line(const GameRecord& game, const std::vector<Move>& moves,
                          Notation notation) {
  AnyPosition position = game.position();
  std::vector<std::string> line;
  int halves = 2 + game.side_to_move();
  for (const Move move : moves) {
    const char* dots = halves % 2 == 0 ? "." : "...";
    const std::string number =
        halves % 2 == 0 || line.empty() ? std::to_string(halves / 2) + dots : "";
    line.push_back(number + to_san(position, move, notation));
    position = position_after(position, move);
    ++halves;
  }
  return join(line);
}

}  // namespace

std::vector<std::string> rules_text(Rules rules, Language language) {
  std::vector<std::string> text;
  for (const Message& sentence : sentences_of(rules)) text.push_back(sentence(language));
  return text;
}

std::string game_title(Variant variant, Language language) {
  if (variant == Variant::kRabbit) return say::kRabbitGame(language);
  return (variant == Variant::kPawnWar ? say::kPawnWar : say::kLosingChess)(language);
}

std::string game_title(nim::Kind kind, Language language) {
  constexpr std::array kTitles = {say::kTakeGame,    say::kHeapsGame,  say::kTwentyOneGame,
                                  say::kHundredGame, say::kGrundyGame, say::kCircleGame,
                                  say::kCandyGame};
  return kTitles[static_cast<std::size_t>(kind)](language);
}

std::string task_text(const BoardExercise& exercise, Language language) {
  const Setup setup = exercise.game.setup();
  if (exercise.game.rules().variant == Variant::kRabbit)
    return (setup.side_to_move == kWhite ? say::kRabbitToWin : say::kHoundsToWin)(language);
  const Message& task = exercise.aim() == Aim::kWin ? say::kSideToWin : say::kSideToHold;
  std::string text = task(language, side_name(setup.side_to_move).in(language));
  if (setup.en_passant != kNoSquare)
    text += "; " + say::kEnPassantIsOn(language, square_name(setup.en_passant));
  const std::string fen = to_fen(setup);
  if (setup.castling_rights != 0)
    text += "; " + say::kCastlingRights(language, split_words(fen)[2]);
  return text;
}

std::string answer_text(const BoardExercise& exercise, Language language) {
  const Notation notation = notation_of(language);
  const GameRecord& game = exercise.game;
  const bool is_win = exercise.aim() == Aim::kWin;
  std::vector<std::string> right;
  for (const Move move : is_win ? exercise.winning : exercise.holding)
    right.push_back(to_san(game.position(), move, notation));
  std::vector<std::string> sentences = {
      (is_win ? say::kWinningMoves : say::kHoldingMoves)(language, join(right, ", ")),
      say::kForExample(language, numbered_line(game, exercise.line, notation))};
  if (!is_win)
    sentences.push_back(say::kThisLoses(language, numbered_line(game, exercise.mistake, notation)));
  return join(sentences, ". ");
}

std::string answer_text(const NimExercise& exercise) {
  const std::unique_ptr<nim::Game> game = nim::make_game(exercise.rules);
  std::vector<std::string> moves;
  for (const nim::Move move : exercise.winning)
    moves.push_back(game->move_text(exercise.position, move));
  return say::kWinningMoves(game->language(), join(moves, "; "));
}

}  // namespace misere::exercises

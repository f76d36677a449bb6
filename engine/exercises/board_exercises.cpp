#include "engine/exercises/board_exercises.hpp"

#include <algorithm>

#include "engine/notation/fen.hpp"

namespace misere::exercises {
namespace {

constexpr std::uint64_t kGlanceNodes = 1000;
constexpr std::uint64_t kProofNodes = 60'000;
constexpr Score kClearLead = 300;
// With more, a guess would do.
constexpr std::size_t kMostWinningMoves = 3;

// The most effort of each level but the last. Pawns and animals mostly move quietly.
std::array<int, kLevels - 1> level_bounds(Variant variant) {
  if (variant == Variant::kRabbit) return {6, 10, 16, 24};
  if (variant == Variant::kPawnWar) return {4, 7, 10, 13};
  return {2, 4, 6, 8};
}

bool is_good_choice(std::size_t winning_moves, const MoveList& moves) {
  return winning_moves <= kMostWinningMoves &&
         is_real_choice(winning_moves, static_cast<std::size_t>(moves.size()));
}

bool has_capture(const AnyPosition& position) {
  const MoveList moves = legal_moves(position);
  return std::any_of(moves.begin(), moves.end(),
                     [&](Move move) { return is_capture(position, move); });
}

Key key_of(const AnyPosition& position) {
  return std::visit([](const auto& each) { return each.key(); }, position);
}

// Without the moves before it, which a diagram doesn't show.
GameRecord on_its_own(const GameRecord& game) {
  Setup setup = game.setup();
  setup.halfmove_clock = 0;
  setup.move_number = 1;
  return *GameRecord::start(setup, game.rules());
}

}  // namespace

int level_of(const GameRecord& start, const std::vector<Move>& line) {
  constexpr int kEffortOfAQuietMove = 2;
  AnyPosition position = start.position();
  int effort = 0;
  for (const Move move : line) {
    const AnyPosition next = position_after(position, move);
    const bool is_quiet = !is_capture(position, move) && !has_capture(next);
    if (side_to_move(position) == start.side_to_move())
      effort += is_quiet ? kEffortOfAQuietMove : 1;
    position = next;
  }
  const auto bounds = level_bounds(start.rules().variant);
  return 1 +
         static_cast<int>(std::lower_bound(bounds.begin(), bounds.end(), effort) - bounds.begin());
}

int level_of(const BoardExercise& exercise) {
  if (exercise.aim() == Aim::kWin) return level_of(exercise.game, exercise.line);
  GameRecord lost = exercise.game;
  lost.play(exercise.mistake.front());
  return level_of(lost, {exercise.mistake.begin() + 1, exercise.mistake.end()});
}

std::optional<BoardExercise> BoardExercises::from_play() {
  constexpr int kMostGames = 2000;
  constexpr int kMostTriesToGrow = 10'000;
  // In a game of losing chess, nearly every long win passes a position with a move that no solver
  // decides in time. So a short one is found, and moves are put in front of it.
  const bool is_grown = std::holds_alternative<LosingPosition>(new_game(rules_).position());
  for (int game = 0; game < kMostGames; ++game) {
    std::optional<BoardExercise> found = play_game(is_grown ? 1 : level_);
    if (!found || !examiner_.judges_quickly(found->game)) continue;
    int tries_left = kMostTriesToGrow;
    if (is_grown) found = grown(*found, tries_left);
    if (found) return use(*std::move(found));
  }
  return std::nullopt;
}

std::optional<BoardExercise> BoardExercises::from_game(const GameRecord& game) {
  GameRecord replay = *GameRecord::start(game.setup_at(0), game.rules());
  for (std::size_t ply = 0; !replay.outcome(); ++ply) {
    if (auto found = examine(replay, examiner_.search(replay, kGlanceNodes).score, level_))
      return use(*std::move(found));
    if (ply == game.moves().size()) break;
    replay.play(game.moves()[ply]);
  }
  return std::nullopt;
}

std::optional<BoardExercise> BoardExercises::from_position(const GameRecord& game) {
  constexpr std::uint64_t kNodes = 5'000'000;
  const GameRecord start = on_its_own(game);
  const std::optional<std::vector<Move>> winning = examiner_.winning_moves(start, kNodes);
  if (!winning || winning->empty() || std::ssize(*winning) == legal_moves(start.position()).size())
    return std::nullopt;
  std::vector<Move> line;
  for (std::uint64_t nodes = kProofNodes; line.empty() && nodes < kNodes; nodes *= 8)
    line = examiner_.winning_line(start, nodes);
  if (line.empty()) line = examiner_.line_by_tables(start, kNodes);
  if (line.empty()) return std::nullopt;
  return BoardExercise{start, *winning, line};
}

GameRecord BoardExercises::random_start() {
  if (rules_.variant != Variant::kPawnWar) return new_game(rules_);
  const std::string pawns = std::to_string(4 + random_.below(5));
  return *game_from_fen(*handicap_fen(rules_.variant, {}, pawns), rules_);
}

std::optional<BoardExercise> BoardExercises::play_game(int level) {
  constexpr std::size_t kRandomPlies = 4;
  constexpr std::size_t kLongestGame = 120;
  constexpr int kMovesToASlip = 6;
  GameRecord game = random_start();
  while (!game.refereed_outcome() && game.moves().size() < kLongestGame) {
    const MoveList moves = legal_moves(game.position());
    Move move = moves[random_.below(moves.size())];
    if (game.moves().size() >= kRandomPlies && moves.size() > 1) {
      const Examiner::BestLine best = examiner_.search(game, kGlanceNodes);
      if (auto found = examine(game, best.score, level)) return found;
      if (random_.below(kMovesToASlip) != 0) move = best.moves.front();
    }
    game.play(move);
  }
  return std::nullopt;
}

// The cheaper tests come first, since few positions pass them all.
std::optional<BoardExercise> BoardExercises::examine(const GameRecord& game, Score score,
                                                     int level) {
  const MoveList moves = legal_moves(game.position());
  if (!is_good_choice(1, moves) || used_.contains(key_of(game.position()))) return std::nullopt;
  const GameRecord start = on_its_own(game);
  if (!looks_promising(start, score, level)) return std::nullopt;
  const std::uint64_t line_nodes =
      rules_.variant == Variant::kPawnWar ? 2000 << level : 3000 * level;
  const std::vector<Move> line = examiner_.winning_line(start, line_nodes);
  if (line.empty() || level_of(start, line) != level) return std::nullopt;
  const std::optional<std::vector<Move>> winning = examiner_.winning_moves(start, kProofNodes);
  if (!winning || !is_good_choice(winning->size(), moves) ||
      std::count(winning->begin(), winning->end(), line.front()) == 0)
    return std::nullopt;
  return BoardExercise{start, *winning, line};
}

bool BoardExercises::is_wanted(const BoardExercise& exercise) const {
  return level_of(exercise) == level_ &&
         is_good_choice(exercise.winning.size(), legal_moves(exercise.game.position()));
}

// A random search in depth, which backs out of its dead ends.
std::optional<BoardExercise> BoardExercises::grown(const BoardExercise& exercise, int& tries_left) {
  constexpr int kTriesOfAPosition = 200;
  if (is_wanted(exercise)) return exercise;
  const std::vector<Retraction> replies = forced_captures_before(exercise.game);
  for (int tries = 0; tries < kTriesOfAPosition && !replies.empty() && --tries_left > 0; ++tries) {
    const std::optional<BoardExercise> longer =
        one_move_longer(exercise, replies[random_.below(static_cast<int>(replies.size()))]);
    if (auto found = longer ? grown(*longer, tries_left) : std::nullopt) return found;
  }
  return std::nullopt;
}

// Its only winning move and the forced reply lead to the given exercise. So if that one is judged
// quickly, this one is too.
std::optional<BoardExercise> BoardExercises::one_move_longer(const BoardExercise& exercise,
                                                             const Retraction& reply) {
  constexpr int kMovesToACapture = 4;
  constexpr std::uint64_t kNodes = 10'000;
  const auto first = random_move_before(reply.game, random_.below(kMovesToACapture) == 0, random_);
  if (!first || used_.contains(key_of(first->game.position()))) return std::nullopt;
  // There is something to find at least at every other move.
  const auto is_forced = [](const GameRecord& game) {
    return legal_moves(game.position()).size() == 1;
  };
  if (is_forced(first->game) && is_forced(exercise.game)) return std::nullopt;

  BoardExercise longer{first->game, {first->move}, {first->move, reply.move}};
  longer.line.insert(longer.line.end(), exercise.line.begin(), exercise.line.end());
  if (level_of(longer) > level_) return std::nullopt;
  // Most are dead ends, which costs less to see than whether they are sound.
  if (!is_wanted(longer) && forced_captures_before(longer.game).empty()) return std::nullopt;
  if (!others_look_lost(longer.game, first->move) ||
      examiner_.winning_moves(longer.game, kNodes) != longer.winning)
    return std::nullopt;
  return longer;
}

BoardExercise BoardExercises::use(BoardExercise exercise) {
  AnyPosition position = exercise.game.position();
  for (const Move move : exercise.line) {
    used_.insert(key_of(position));
    position = position_after(position, move);
  }
  return exercise;
}

// `score` is that of a glance, which sees no deep win.
bool BoardExercises::looks_promising(const GameRecord& game, Score score, int level) {
  constexpr Score kPromisingScore = 400;
  constexpr int kPawnsOfAQuickProof = 10;
  const bool wants_depth = level >= kLevels - 1;
  if (is_win(score)) return moves_to_end(score) >= level && has_few_good_moves(game);
  if (!wants_depth || is_loss(score)) return false;
  const auto* pawns = std::get_if<PawnWarPosition>(&game.position());
  if (pawns == nullptr) return score >= kPromisingScore && has_few_good_moves(game);
  if (popcount(pawns->occupied()) > kPawnsOfAQuickProof) return false;
  const std::optional<std::vector<Move>> winning = examiner_.winning_moves(game, kProofNodes);
  return winning && is_good_choice(winning->size(), legal_moves(game.position()));
}

// In losing chess the others must look lost, too: a move that leaves the game open would take the
// solver far too long.
bool BoardExercises::has_few_good_moves(GameRecord game) {
  const bool is_losing_chess = std::holds_alternative<LosingPosition>(game.position());
  const MoveList moves = legal_moves(game.position());
  std::size_t good_moves = 0;
  for (const Move move : moves) {
    const Score score = glance_at(game, move);
    if (is_losing_chess && std::abs(score) < kClearLead) return false;
    const bool is_good = is_losing_chess ? score > 0 : is_win(score);
    if (is_good && !is_good_choice(++good_moves, moves)) return false;
  }
  return true;
}

bool BoardExercises::others_look_lost(GameRecord game, Move winning) {
  const MoveList moves = legal_moves(game.position());
  return std::all_of(moves.begin(), moves.end(), [&](Move move) {
    return move == winning || glance_at(game, move) <= -kClearLead;
  });
}

Score BoardExercises::glance_at(GameRecord& game, Move move) {
  constexpr std::uint64_t kNodes = 300;
  const Color us = game.side_to_move();
  game.play(move);
  const std::optional<Outcome> outcome = game.outcome();
  const Score score = outcome ? score_of(*outcome, us, 1) : -examiner_.search(game, kNodes).score;
  game.undo();
  return score;
}

}  // namespace misere::exercises

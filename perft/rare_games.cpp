#include "perft/rare_games.hpp"

#include "perft/move_kind.hpp"

namespace misere {
namespace {

// Slips at the board's edge and for one colour are common, so those count as kinds of their own.
std::string feature_of(const AnyPosition& position, Move move) {
  const char letter = letter_at(position, move.from());
  std::string feature = kind_of_move(position, move) + letter;
  if (piece_type_of(letter) == kPawn)
    feature += square_name(move.from()) + square_name(move.to())[0];
  return feature;
}

}  // namespace

GameRecord RareGames::next() {
  constexpr std::size_t kMostPlies = 120;
  GameRecord game = thins_out_ && games_++ % 2 == 1 ? thinned_start() : start_;
  const std::size_t end = game.moves().size() + kMostPlies;
  while (!game.outcome() && game.moves().size() < end) {
    const Move move = choose(game.position());
    ++times_played_[feature_of(game.position(), move)];
    game.play(move);
  }
  return game;
}

// Kings and rooks mostly stay, for castling, and so do the pawns.
GameRecord RareGames::thinned_start() {
  Setup setup = start_.setup();
  for (char& letter : setup.letters) {
    const PieceType type = piece_type_of(letter);
    const int percent_gone = type == kPawn ? 40 : (type == kKing || type == kRook ? 15 : 85);
    if (random_.below(100) < percent_gone) letter = Setup::kEmpty;
  }
  const Result<GameRecord> game = GameRecord::start(setup, start_.rules());
  return game && !game->outcome() ? *game : start_;
}

double RareGames::rarity(const AnyPosition& position, Move move) const {
  const auto found = times_played_.find(feature_of(position, move));
  const double times = found == times_played_.end() ? 0 : found->second;
  return 1 / ((1 + times) * (1 + times));
}

// A move is as likely as it is rare. En passant is the reply to another move, so it lends that its
// weight.
Move RareGames::choose(const AnyPosition& position) {
  const MoveList moves = legal_moves(position);
  Move choice = moves[0];
  double sum = 0;
  for (const Move move : moves) {
    double weight = rarity(position, move);
    const AnyPosition next = position_after(position, move);
    if (setup_of(next).en_passant != kNoSquare) {
      for (const Move reply : legal_moves(next)) {
        if (is_capture(next, reply)) weight += 10 * rarity(next, reply);
      }
    }
    sum += weight;
    if (static_cast<double>(random_.next() >> 11) * 0x1p-53 * sum <= weight) choice = move;
  }
  return choice;
}

}  // namespace misere

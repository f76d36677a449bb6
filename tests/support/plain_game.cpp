#include "tests/support/plain_game.hpp"

#include <gtest/gtest.h>

#include <algorithm>
#include <cctype>
#include <cstdlib>
#include <sstream>

#include "engine/notation/coordinates.hpp"

namespace misere::test {
namespace {

char kind_of(char man) { return static_cast<char>(std::tolower(man)); }

bool steps_like(char kind, int files, int ranks) {
  const int far = std::max(std::abs(files), std::abs(ranks));
  const int sum = std::abs(files) + std::abs(ranks);
  if (kind == 'n') return far == 2 && sum == 3;
  return far == 1 && (kind != 'b' || sum == 2) && (kind != 'r' || sum == 1);
}

}  // namespace

PlainGame::PlainGame(std::string rules, const std::string& fen) : rules_(std::move(rules)) {
  std::string men;
  std::string side;
  std::istringstream(fen) >> men >> side >> castling_ >> en_passant_ >> halfmove_clock_ >>
      move_number_;
  white_to_move_ = side == "w";
  for (auto& rank : board_) rank.fill('.');
  Spot spot{0, 7};
  for (const char symbol : men) {
    if (symbol == '/') {
      spot = {0, spot.rank - 1};
    } else if (std::isdigit(symbol) != 0) {
      spot.file += symbol - '0';
    } else {
      at(spot) = symbol;
      ++spot.file;
    }
  }
  drop_unusable_rights();
  history_.push_back(position());
}

bool PlainGame::is_ours(char man) const {
  return man != '.' && (std::isupper(man) != 0) == white_to_move_;
}

bool PlainGame::pawn_is_home() const {
  const auto is_empty = [](const auto& rank) {
    return std::count(rank.begin(), rank.end(), '.') == 8;
  };
  return has_rule("pawnwar") && !(is_empty(board_[0]) && is_empty(board_[7]));
}

int PlainGame::count_men(bool ours) const {
  int count = 0;
  for (const auto& rank : board_) {
    for (const char man : rank) count += (ours ? is_ours(man) : is_theirs(man)) ? 1 : 0;
  }
  return count;
}

void PlainGame::add_piece_moves(Spot from, Moves& moves) const {
  const char kind = kind_of(at(from));
  for (int step = 0; step < 25; ++step) {
    const int files = step % 5 - 2;
    const int ranks = step / 5 - 2;
    if (!steps_like(kind, files, ranks)) continue;
    for (Spot to{from.file + files, from.rank + ranks}; to.on_board() && !is_ours(at(to));
         to = {to.file + files, to.rank + ranks}) {
      (at(to) == '.' ? moves.quiet : moves.captures).push_back(from.name() + to.name());
      if (at(to) != '.' || kind == 'n' || kind == 'k') break;
    }
  }
}

void PlainGame::add_pawn_move(Spot from, Spot to, std::vector<std::string>& moves) const {
  const std::string move = from.name() + to.name();
  if (to.rank != 0 && to.rank != 7) {
    moves.push_back(move);
    return;
  }
  std::string choices = has_rule("Promotion=file") ? std::string(1, "rnbqkbnr"[to.file]) : "qrbnk";
  if (has_rule("pawnwar")) choices = "q";
  for (const char choice : choices) moves.push_back(move + choice);
}

void PlainGame::add_pawn_moves(Spot from, Moves& moves) const {
  const int up = white_to_move_ ? 1 : -1;
  const Spot ahead{from.file, from.rank + up};
  if (is_theirs(at(ahead))) add_pawn_move(from, ahead, moves.swaps);
  if (at(ahead) == '.') {
    add_pawn_move(from, ahead, moves.quiet);
    const Spot far{from.file, from.rank + 2 * up};
    if (from.rank == (white_to_move_ ? 1 : 6) && at(far) == '.')
      add_pawn_move(from, far, moves.quiet);
  }
  for (const int side : {-1, 1}) {
    const Spot to{from.file + side, ahead.rank};
    if (to.on_board() && (is_theirs(at(to)) || to.name() == en_passant_)) {
      add_pawn_move(from, to, moves.captures);
    }
  }
}

void PlainGame::add_castling(Moves& moves) const {
  const int rank = white_to_move_ ? 0 : 7;
  const std::string home(board_[rank].begin(), board_[rank].end());
  for (const char right : castling_) {
    if (right == '-' || !is_ours(right)) continue;
    const bool is_short = kind_of(right) == 'k';
    if (is_short ? home.substr(5, 2) == ".." : home.substr(1, 3) == "...") {
      moves.quiet.push_back(Spot{4, rank}.name() + Spot{is_short ? 6 : 2, rank}.name());
    }
  }
}

std::vector<std::string> PlainGame::moves() const {
  if (count_men(false) == 0 || pawn_is_home()) return {};
  Moves found;
  for (int square = 0; square < 64; ++square) {
    const Spot from{square % 8, square / 8};
    if (!is_ours(at(from))) continue;
    kind_of(at(from)) == 'p' ? add_pawn_moves(from, found) : add_piece_moves(from, found);
  }
  add_castling(found);
  std::vector<std::string> moves = found.captures.empty() ? found.quiet : found.captures;
  if (has_rule("pawnwar") && !found.captures.empty()) {
    moves.insert(moves.end(), found.quiet.begin(), found.quiet.end());
  }
  if (moves.empty() && has_rule("BlockedPawn=swap")) moves = found.swaps;
  std::sort(moves.begin(), moves.end());
  return moves;
}

void PlainGame::play(const std::string& move) {
  const Spot from{move[0] - 'a', move[1] - '1'};
  const Spot to{move[2] - 'a', move[3] - '1'};
  const char man = at(from);
  const bool is_pawn = kind_of(man) == 'p';
  halfmove_clock_ = is_pawn || at(to) != '.' ? 0 : halfmove_clock_ + 1;
  if (is_pawn && to.file != from.file && at(to) == '.') at({to.file, from.rank}) = '.';
  if (kind_of(man) == 'k' && std::abs(to.file - from.file) == 2) {
    std::swap(at({to.file == 6 ? 7 : 0, to.rank}), at({to.file == 6 ? 5 : 3, to.rank}));
  }
  at(from) = is_pawn && to.file == from.file ? at(to) : '.';
  at(to) = man;
  if (move.size() == 5)
    at(to) = white_to_move_ ? static_cast<char>(std::toupper(move[4])) : move[4];
  const bool double_step = is_pawn && std::abs(to.rank - from.rank) == 2;
  en_passant_ = double_step ? Spot{to.file, (to.rank + from.rank) / 2}.name() : "-";
  if (!white_to_move_) ++move_number_;
  white_to_move_ = !white_to_move_;
  drop_unusable_rights();
  history_.push_back(position());
}

void PlainGame::drop_unusable_rights() {
  std::string kept;
  for (const char right : has_rule("giveaway") ? castling_ : "") {
    const bool white = std::isupper(right) != 0;
    const int rank = white ? 0 : 7;
    if (right != '-' && at({4, rank}) == (white ? 'K' : 'k') &&
        at({kind_of(right) == 'k' ? 7 : 0, rank}) == (white ? 'R' : 'r')) {
      kept += right;
    }
  }
  castling_ = kept.empty() ? "-" : kept;

  if (en_passant_ == "-") return;
  bool usable = false;
  for (const int side : {-1, 1}) {
    const Spot spot{en_passant_[0] - 'a' + side, white_to_move_ ? 4 : 3};
    usable = usable || (spot.on_board() && at(spot) == (white_to_move_ ? 'P' : 'p'));
  }
  if (!usable || has_rule("EnPassant=false")) en_passant_ = "-";
}

std::string PlainGame::position() const {
  std::string text;
  for (int rank = 7; rank >= 0; --rank) {
    text.append(board_[rank].begin(), board_[rank].end()).append(rank > 0 ? "/" : "");
  }
  for (std::size_t run = 8; run > 0; --run) {
    const std::string gap(run, '.');
    for (auto found = text.find(gap); found != std::string::npos; found = text.find(gap)) {
      text.replace(found, run, std::to_string(run));
    }
  }
  return text + (white_to_move_ ? " w " : " b ") + castling_ + ' ' + en_passant_;
}

std::string PlainGame::fen() const {
  return position() + ' ' + std::to_string(halfmove_clock_) + ' ' + std::to_string(move_number_);
}

std::string PlainGame::result_without_moves() const {
  const int ours = count_men(true);
  const int theirs = count_men(false);
  if (has_rule("pawnwar")) {
    if (!pawn_is_home() && ours > 0 && theirs > 0 && has_rule("Stuck=draws")) return "1/2-1/2";
    return (theirs == 0) == white_to_move_ ? "1-0" : "0-1";
  }
  if (has_rule("suicide") && ours == theirs) return "1/2-1/2";
  const bool we_win = has_rule("suicide") ? ours < theirs : theirs > 0;
  return we_win == white_to_move_ ? "1-0" : "0-1";
}

std::string PlainGame::result() const {
  if (moves().empty()) return result_without_moves();
  const bool repeated = std::count(history_.begin(), history_.end(), history_.back()) >= 3;
  return repeated || halfmove_clock_ >= 100 ? "1/2-1/2" : "*";
}

void expect_same_random_game(const std::string& rules, const std::string& fen, Random& random) {
  GameRecord game = game_of(rules, fen);
  PlainGame plain(rules, fen);
  while (true) {
    ASSERT_EQ(fen_of(game), plain.fen());
    const Strings moves = plain.moves();
    ASSERT_EQ(moves_of(game), moves) << rules << ' ' << plain.fen();
    ASSERT_EQ(result_of(game), plain.result()) << rules << ' ' << plain.fen();
    if (game.outcome()) return;
    const Move move = random_move(game, random);
    game.play(move);
    plain.play(move_text(move));
  }
}

}  // namespace misere::test

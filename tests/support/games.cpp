#include "tests/support/games.hpp"

#include <stdexcept>

#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/move_advice.hpp"
#include "engine/session/session.hpp"

namespace misere::test {

Settings settings_of(const std::string& rules) {
  Settings settings;
  for (const std::string_view word : split_words(rules)) {
    const std::vector<std::string_view> parts = split(word, '=');
    const Status set =
        apply_option(settings, parts.size() == 1 ? "UCI_Variant" : parts[0], parts.back());
    if (!set) throw std::invalid_argument(set.error().message());
  }
  return settings;
}

GameRecord game_of(const std::string& rules, const std::string& fen, const std::string& moves) {
  const Result<GameRecord> game = set_up_game(
      settings_of(rules), fen.empty() ? std::nullopt : std::optional<std::string_view>(fen),
      split_words(moves));
  if (!game) throw std::invalid_argument(game.error().message());
  return *game;
}

Strings moves_of(const GameRecord& game) {
  const std::string text = list_moves(legal_moves(game.position()), move_text);
  const std::vector<std::string_view> words = split_words(text);
  return {words.begin(), words.end()};
}

std::string fen_of(const GameRecord& game) { return to_fen(game.setup()); }

std::string result_of(const GameRecord& game) {
  const std::optional<Outcome> outcome = game.outcome();
  return outcome ? std::string(result_text(*outcome)) : "*";
}

Move random_move(const GameRecord& game, Random& random) {
  const MoveList moves = legal_moves(game.position());
  return moves[random.below(moves.size())];
}

std::string random_losing_fen(int men, Random& random) {
  Setup setup{.side_to_move = random.below(2) == 0 ? kWhite : kBlack, .castling_rights = 15};
  if (men > 6 && random.below(3) == 0) {
    for (const Castling& castling : kCastlings) {
      setup.letters[castling.king] = piece_letter(kKing, castling.color);
      setup.letters[castling.rook] = piece_letter(kRook, castling.color);
    }
    men -= 6;
  }
  // Sides that keep to their own halves have more quiet moves.
  const bool apart = random.below(2) == 0;
  for (int man = 0; man < men; ++man) {
    const Color color = man % 2 == 0 ? kWhite : kBlack;
    const Square square =
        relative_square(color, static_cast<Square>(random.below(apart ? 32 : 64)));
    const bool pawn = random.below(2) == 0 && rank_of(square) % 7 != 0;
    setup.letters[square] =
        piece_letter(pawn ? kPawn : static_cast<PieceType>(kKnight + random.below(5)), color);
  }
  return to_fen(setup);
}

std::string random_pawn_war_fen(int pawns, Random& random) {
  Setup setup{.side_to_move = random.below(2) == 0 ? kWhite : kBlack};
  const int files = 2 + random.below(4);
  const int first_file = random.below(9 - files);
  for (int pawn = 0; pawn < pawns; ++pawn) {
    const Color color = pawn % 2 == 0 ? kWhite : kBlack;
    const int file = first_file + random.below(files);
    const int rank = 1 + random.below(1 + random.below(6));
    setup.letters[relative_square(color, make_square(file, rank))] = piece_letter(kPawn, color);
  }
  return to_fen(setup);
}

const Strings& losing_rule_sets() {
  static const Strings sets = {"antichess",
                               "giveaway",
                               "suicide",
                               "antichess Promotion=file",
                               "giveaway BlockedPawn=swap",
                               "suicide Promotion=file BlockedPawn=swap"};
  return sets;
}

}  // namespace misere::test

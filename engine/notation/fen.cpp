#include "engine/notation/fen.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "engine/messages/reading.hpp"
#include "engine/notation/coordinates.hpp"

namespace misere {
namespace {

// In the order of the CastlingRight bits.
constexpr std::string_view kCastlingLetters = "KQkq";
constexpr std::string_view kCastlingFiles = "HAha";

Status read_rank(std::string_view text, int rank, Setup& setup) {
  std::size_t file = 0;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const char symbol = text[at];
    if (symbol >= '1' && symbol <= '9') {
      file += static_cast<std::size_t>(symbol - '0');
    } else if ((symbol >= 'a' && symbol <= 'z') || (symbol >= 'A' && symbol <= 'Z')) {
      if (file < 8) setup.letters[make_square(static_cast<int>(file), rank)] = symbol;
      ++file;
    } else if (symbol != '~') {  // some programs mark promoted men
      const std::size_t size = std::max<std::size_t>(first_character_size(text.substr(at)), 1);
      return Error{say::kNeitherManNorNumber.with(quote(text.substr(at, size)), rank + 1)};
    }
  }
  if (file == 8) return {};
  return Error{say::kRankLength.with(rank + 1, quote(text), file)};
}

Status read_board(std::string_view text, Setup& setup) {
  if (text.ends_with(']')) text = text.substr(0, text.find('['));
  const std::vector<std::string_view> ranks = split(text, '/');
  if (ranks.size() != 8) {
    return Error{say::kRankCount.with(quote(text), ranks.size())};
  }
  for (int rank = 7; rank >= 0; --rank) {
    if (Status read = read_rank(ranks[7 - rank], rank, setup); !read) return read;
  }
  return {};
}

Status read_side(std::string_view text, Setup& setup) {
  const std::string side = to_lower(text);
  if (side != "w" && side != "b") {
    return Error{say::kBadSide.with(quote(text))};
  }
  setup.side_to_move = side == "w" ? kWhite : kBlack;
  return {};
}

Status read_castling(std::string_view text, Setup& setup) {
  if (text == "-") return {};
  for (const char letter : text) {
    const std::size_t index = std::min(kCastlingLetters.find(letter), kCastlingFiles.find(letter));
    // The rooks of a shuffled back rank are named by their files, and can't castle here.
    if (index == std::string_view::npos &&
        std::string_view("BCDEFGbcdefg").find(letter) != std::string_view::npos)
      continue;
    if (index == std::string_view::npos) {
      return Error{say::kBadCastlingRights.with(quote(text))};
    }
    setup.castling_rights |= static_cast<std::uint8_t>(1 << index);
  }
  return {};
}

Status read_en_passant(std::string_view text, Setup& setup) {
  if (text == "-") return {};
  setup.en_passant = parse_square(text);
  if (rank_of(setup.en_passant) == 2 || rank_of(setup.en_passant) == 5) return {};
  return Error{say::kBadEnPassantSquare.with(quote(text))};
}

Status read_halfmove_clock(std::string_view text, Setup& setup) {
  return assign(setup.halfmove_clock,
                parse_integer(say::kHalfmoveClock.with(), text, 0, Setup::kLargestCounter));
}

Status read_move_number(std::string_view text, Setup& setup) {
  Status read = assign(setup.move_number,
                       parse_integer(say::kMoveNumber.with(), text, 0, Setup::kLargestCounter));
  setup.move_number = std::max(setup.move_number, 1);
  return read;
}

}  // namespace

Result<Setup> parse_fen(std::string_view fen) {
  constexpr std::array kFieldReaders = {read_board,      read_side,           read_castling,
                                        read_en_passant, read_halfmove_clock, read_move_number};
  std::vector<std::string_view> fields = split_words(fen);
  if (fields.size() > 1 && fields[1].starts_with('[') && fields[1].ends_with(']')) {
    fields.erase(fields.begin() + 1);
  }
  if (fields.empty()) return Error{say::kBadFen.with(say::kItIsEmpty.with())};
  Setup setup;
  for (std::size_t index = 0; index < fields.size(); ++index) {
    const Status read = index < kFieldReaders.size()
                            ? kFieldReaders[index](fields[index], setup)
                            : Error{say::kAfterLastField.with(quote(fields[index]))};
    if (!read) return Error{say::kBadFen.with(read.error().phrase)};
  }
  return setup;
}

std::string to_fen(const Setup& setup) {
  std::string board;
  for (int rank = 7; rank >= 0; --rank) {
    for (int file = 0; file < 8; ++file) {
      if (const char letter = setup.letters[make_square(file, rank)]; letter != Setup::kEmpty) {
        board += letter;
      } else if (file > 0 && board.back() <= '8') {
        ++board.back();
      } else {
        board += '1';
      }
    }
    if (rank > 0) board += '/';
  }
  std::string castling;
  for (std::size_t index = 0; index < kCastlingLetters.size(); ++index) {
    if ((setup.castling_rights >> index & 1) != 0) castling += kCastlingLetters[index];
  }
  return fmt::format("{} {} {} {} {} {}", board, setup.side_to_move == kWhite ? 'w' : 'b',
                     castling.empty() ? "-" : castling,
                     setup.en_passant == kNoSquare ? "-" : square_name(setup.en_passant),
                     setup.halfmove_clock, setup.move_number);
}

Result<GameRecord> game_from_setup(const Setup& setup, Rules rules) {
  Result<GameRecord> game = GameRecord::start(setup, rules);
  if (game) return game;
  return Error{say::kBadFenFor.with(variant_info(rules.variant).name, game.error().phrase)};
}

Result<GameRecord> game_from_fen(std::string_view fen, Rules rules) {
  const Result<Setup> setup = parse_fen(fen);
  return setup ? game_from_setup(*setup, rules) : setup.error();
}

GameRecord new_game(Rules rules) {
  return *game_from_fen(variant_info(rules.variant).start_fen, rules);
}

Result<std::string> handicap_fen(Variant variant, std::string_view field, std::string_view men) {
  const int most = variant == Variant::kRabbit ? RabbitPosition::kMostHounds : 8;
  const Result<std::int64_t> count = parse_integer(field, men, 1, most);
  if (!count) return count.error();
  Setup setup = new_game({variant}).setup();
  for (const Square square : SquaresOf(~Bitboard{0})) {
    const bool stays = file_of(square) * most < *count * 8 || setup.letters[square] == 'R';
    if (!stays) setup.letters[square] = Setup::kEmpty;
  }
  return to_fen(setup);
}

Result<std::string> shuffled_fen(Variant variant, int number) {
  if (variant == Variant::kPawnWar || variant == Variant::kRabbit)
    return Error{fmt::format("{} has no back ranks to shuffle", variant_info(variant).name)};
  constexpr std::array<std::string_view, 10> kKnightsRooksAndKing = {
      "NNRKR", "NRNKR", "NRKNR", "NRKRN", "RNNKR", "RNKNR", "RNKRN", "RKNNR", "RKNRN", "RKRNN"};
  const auto digits = static_cast<std::size_t>(number);
  std::string rank(kKnightsRooksAndKing.at(digits / 96));
  rank.insert(digits / 16 % 6, "Q");
  const std::size_t light = digits % 4 * 2 + 1;
  const std::size_t dark = digits / 4 % 4 * 2;
  rank.insert(std::min(light, dark), "B").insert(std::max(light, dark), "B");
  return fmt::format("{}/pppppppp/8/8/8/8/PPPPPPPP/{} w - - 0 1", to_lower(rank), rank);
}

std::string diagram(const Setup& setup) {
  std::string text;
  for (int rank = 7; rank >= 0; --rank) {
    text += std::to_string(rank + 1) + " ";
    for (int file = 0; file < 8; ++file) {
      const char letter = setup.letters[make_square(file, rank)];
      text += {' ', letter == Setup::kEmpty ? '.' : letter};
    }
    text += '\n';
  }
  return text + "   a b c d e f g h";
}

}  // namespace misere

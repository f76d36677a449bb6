#include "web/bridge/board_game.hpp"

#include "engine/messages/lessons.hpp"
#include "engine/messages/page.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/san.hpp"
#include "engine/pgn/position.hpp"

namespace misere::page {
namespace {

Result<std::string> numbered_start(Variant variant, std::string_view field, std::string_view text) {
  const Result<std::int64_t> number = parse_integer(field, text, 0, kShuffledStarts - 1);
  return number ? shuffled_fen(variant, static_cast<int>(*number)) : number.error();
}

Result<GameRecord> board_start(const Fields& game, const std::string& start, Language language) {
  Rules rules;
  if (const Status read = assign(rules.variant, parse_variant(game.text("name"))); !read)
    return read.error();
  std::string usual_start(variant_info(rules.variant).start_fen);
  for (const auto& [name, value] : game.pairs("switches")) {
    const Result<bool> is_switch = apply_switch(rules, name, value);
    if (!is_switch) return is_switch.error();
    if (*is_switch) continue;
    const bool is_small_game =
        rules.variant == Variant::kPawnWar || rules.variant == Variant::kRabbit;
    if (name != (is_small_game ? "men" : "shuffle"))
      return Error{say::kNoSuchRule(language, quote(name))};
    const Status read =
        assign(usual_start, is_small_game ? handicap_fen(rules.variant, name, value)
                                          : numbered_start(rules.variant, name, value));
    if (!read) return read.error();
  }
  return pgn::read_position_of_variant(start.empty() ? usual_start : start, rules);
}

std::string kind_name(PieceType type, Language language) {
  constexpr std::array kNames = {say::kPawn, say::kKnight, say::kBishop,
                                 say::kRook, say::kQueen,  say::kKing};
  return kNames[type - kPawn](language);
}

// A learner reads "knight g1–f3" more easily than Nf3.
std::string in_words(const AnyPosition& position, Move move, Language language) {
  const std::string squares = ' ' + square_name(move.from()) + "–" + square_name(move.to());
  const char letter = letter_at(position, move.from());
  if (std::holds_alternative<RabbitPosition>(position))
    return to_lower((letter == 'R' ? say::kRabbit : say::kHound)(language)) + squares;
  std::string words = kind_name(piece_type_of(letter), language) + squares;
  if (is_swap(position, move)) words = say::kBySwapping(language, words);
  const bool chooses =
      move.promotion() != kNoPiece && std::holds_alternative<LosingPosition>(position);
  return chooses ? say::kBecoming(language, words, kind_name(move.promotion(), language)) : words;
}

}  // namespace

Result<GameRecord> board_game(const Fields& game, Language language) {
  Result<GameRecord> record = board_start(game, game.text("start"), language);
  if (!record) return record;
  const std::vector<std::string> moves = game.texts("moves");
  if (moves.size() > kMostPlies) return Error{say::kTooManyMoves(language, kMostPlies)};
  for (const std::string& text : moves) {
    const Result<WrittenMove> read = parse_san(record->position(), text, Notation::kEnglish);
    if (!read) {
      return Error{say::kBadMoveInList(language, record->moves().size() + 1, quote(text),
                                       read.error().message(language))};
    }
    record->play(read->move);
  }
  return record;
}

bool has_usual_start(const Fields& game, const GameRecord& record) {
  const Result<GameRecord> usual = board_start(game, "", Language::kEnglish);
  return usual && to_fen(usual->setup()) == to_fen(record.setup_at(0));
}

bool is_swap(const AnyPosition& position, Move move) {
  return piece_type_of(letter_at(position, move.from())) == kPawn &&
         letter_at(position_after(position, move), move.from()) != Setup::kEmpty;
}

Json game_json(const GameRecord& game) {
  const VariantInfo& info = variant_info(game.rules().variant);
  const std::string start = to_fen(game.setup_at(0));
  Json object = {{"name", info.name}, {"start", start == info.start_fen ? "" : start}};
  object["switches"] = Json::object();
  for (const auto& [name, value] : changed_switches(game.rules())) object["switches"][name] = value;
  object["moves"] = Json::array();
  for (const Move move : game.moves()) object["moves"].push_back(move_text(move));
  return object;
}

Json move_json(const AnyPosition& position, Move move, std::int64_t halves, Language language) {
  return {{"move", move ? move_text(move) : "--"},
          {"text", move ? to_san(position, move, notation_of(language)) : "--"},
          {"words", move ? in_words(position, move, language) : ""},
          {"number", halves / 2},
          {"seat", halves % 2}};
}

Json line_json(const GameRecord& game, std::size_t ply, std::span<const Move> line,
               Language language) {
  const Setup setup = game.setup_at(ply);
  AnyPosition position = *make_position(setup, game.rules());
  std::int64_t halves = 2 * std::int64_t{setup.move_number} + setup.side_to_move;
  Json moves = Json::array();
  for (const Move move : line) {
    moves.push_back(move_json(position, move, halves, language));
    position = position_after(position, move);
    ++halves;
  }
  return moves;
}

Json next_move_json(const GameRecord& game, Move move, Language language) {
  return line_json(game, game.moves().size(), {&move, 1}, language).front();
}

}  // namespace misere::page

#include "engine/exercises/words.hpp"
#include "engine/messages/board.hpp"
#include "engine/messages/lessons.hpp"
#include "engine/messages/play.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/san.hpp"
#include "engine/pgn/words.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/board_game.hpp"

namespace misere::page {
namespace {

const Message& how_it_moves(char letter, Variant variant) {
  if (variant == Variant::kRabbit) return letter == 'R' ? say::kRabbitSteps : say::kHoundSteps;
  switch (piece_type_of(letter)) {
    case kKnight: return say::kKnightSteps;
    case kBishop: return say::kBishopSteps;
    case kRook: return say::kRookSteps;
    case kQueen: return say::kQueenSteps;
    case kKing: return say::kKingSteps;
    default: return say::kPawnSteps;
  }
}

// In the rabbit game the sides go by their animals.
Json ending_json(const Outcome& outcome, Variant variant, Language language) {
  std::string text = describe(outcome, language) + '.';
  if (variant == Variant::kRabbit) {
    const Message& rabbit_wins =
        outcome.ending == Ending::kReachedLastRank ? say::kRabbitEscaped : say::kHoundsAreStuck;
    text = (outcome.winner == kWhite ? rabbit_wins : say::kRabbitIsTrapped)(language);
  }
  return {{"winner", outcome.winner ? Json(int{*outcome.winner}) : Json()}, {"text", text}};
}

// As typed first, so that bxc3 stays a pawn's move; then as a phone or a hurried hand may spell it.
Result<WrittenMove> read_typed(const AnyPosition& position, std::string_view line,
                               Language language) {
  const std::string typed = pgn::plain_move(pgn::without_move_number(join(split_words(line), "")));
  std::string capital = typed;
  if (!typed.empty() && typed[0] >= 'a' && typed[0] <= 'z') capital[0] -= 'a' - 'A';
  for (const std::string& text : {typed, to_lower(typed), capital}) {
    if (auto read = parse_san(position, text, notation_of(language))) return read;
  }
  return parse_san(position, typed, notation_of(language));
}

// At the start, an en-passant square tells what it was.
Json last_move_json(const GameRecord& game) {
  if (!game.moves().empty()) return move_text(game.moves().back());
  const Setup setup = game.setup();
  if (setup.en_passant == kNoSquare) return nullptr;
  const char file = square_name(setup.en_passant)[0];
  return setup.side_to_move == kWhite ? std::string{file, '7', file, '5'}
                                      : std::string{file, '2', file, '4'};
}

// Whether only the house rule stands in the way of the move.
bool would_be_en_passant(const GameRecord& game, std::string_view text, Language language) {
  Rules rules = game.rules();
  if (rules.en_passant) return false;
  rules.en_passant = true;
  Result<GameRecord> usual = GameRecord::start(game.setup_at(0), rules);
  if (!usual) return false;
  for (const Move move : game.moves()) usual->play(move);
  return static_cast<bool>(read_typed(usual->position(), text, language));
}

}  // namespace

Answer view_board(const Request& request) {
  Result<GameRecord> game = board_game(request.game, request.language);
  if (!game) return game.error();
  Json view = {{"kind", "board"}, {"game", game_json(*game)}, {"seats", 2}};
  view["hasUsualStart"] = has_usual_start(request.game, *game);
  view["log"] = line_json(*game, 0, game->moves(), request.language);
  const int plies = static_cast<int>(game->moves().size());
  for (int ply = request.number("ply", 0, plies, plies); ply < plies; ++ply) game->undo();

  const Setup setup = game->setup();
  view["fen"] = to_fen(setup);
  view["turn"] = int{setup.side_to_move};
  view["last"] = last_move_json(*game);
  view["men"] = Json::object();
  for (const Square square : SquaresOf(~Bitboard{0})) {
    if (setup.letters[square] != Setup::kEmpty)
      view["men"][square_name(square)] = std::string(1, setup.letters[square]);
  }
  const std::optional<Outcome> outcome = game->refereed_outcome();
  const MoveList legal = outcome ? MoveList() : legal_moves(game->position());
  view["ending"] =
      outcome ? ending_json(*outcome, game->rules().variant, request.language) : Json();
  view["legal"] = Json::array();
  for (const Move move : legal) view["legal"].push_back(move_text(move));
  view["mustCapture"] = std::holds_alternative<LosingPosition>(game->position()) &&
                        !legal.empty() && is_capture(game->position(), legal[0]);
  view["mustSwap"] = !legal.empty() && is_swap(game->position(), legal[0]);
  view["task"] = exercises::task_text({*game, {}, {}}, request.language);
  view["rules"] = exercises::rules_text(game->rules(), request.language);
  return view;
}

Answer try_board_move(const Request& request) {
  const Language language = request.language;
  const Result<GameRecord> game = board_game(request.game, language);
  if (!game) return game.error();
  if (game->refereed_outcome())
    return Error{say::kNotAllowed(language, say::kGameIsOver(language))};
  const std::string text = request.text("move");
  const Result<WrittenMove> read = read_typed(game->position(), text, language);
  if (read) return Json(move_text(read->move));
  if (would_be_en_passant(*game, text, language))
    return Error{say::kNotAllowed(language, say::kEnPassantIsOff(language))};

  std::string refusal = say::kNotAllowed(language, read.error().message(language));
  const Move tried = spelt_move(text);
  if (tried && read.error().kind == Error::Kind::kUnreachableSquare) {
    const char letter = letter_at(game->position(), tried.from());
    refusal += ' ' + how_it_moves(letter, game->rules().variant)(language);
  }
  return Error{refusal};
}

}  // namespace misere::page

#include "engine/notation/san.hpp"

#include <optional>

#include "engine/messages/board.hpp"
#include "engine/messages/reading.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/move_advice.hpp"

namespace misere {
namespace {

constexpr std::string_view kEnglishLetters = "PNBRQK";
constexpr std::string_view kHungarianLetters = "GHFBVK";

char upper(char letter) {
  return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
}

// The capital letter of a FEN in the notation.
char written_letter(char letter, Notation notation) {
  const std::size_t index = kEnglishLetters.find(letter);
  return notation == Notation::kHungarian && index != std::string_view::npos
             ? kHungarianLetters[index]
             : letter;
}

// The rabbit and the hounds are R and H in every language.
Notation letters_for(const AnyPosition& position, Notation notation) {
  return std::holds_alternative<RabbitPosition>(position) ? Notation::kEnglish : notation;
}

bool is_castling(const AnyPosition& position, Move move) {
  const auto* losing = std::get_if<LosingPosition>(&position);
  return losing != nullptr && losing->is_castling(move);
}

bool ends_with_a_winner(const AnyPosition& position, Move move) {
  const AnyPosition next = position_after(position, move);
  return legal_moves(next).empty() && final_outcome(next).winner.has_value();
}

// As much of the starting square as tells the move from those of like men.
std::string origin(const AnyPosition& position, Move move) {
  const auto* losing = std::get_if<LosingPosition>(&position);
  if (losing != nullptr && popcount(losing->board().men(losing->side_to_move(),
                                                        losing->board().type_at(move.from()))) == 1)
    return {};
  bool rival = false;
  bool same_file = false;
  bool same_rank = false;
  for (const Move other : legal_moves(position)) {
    if (other.to() != move.to() || other.from() == move.from() || is_castling(position, other) ||
        letter_at(position, other.from()) != letter_at(position, move.from())) {
      continue;
    }
    rival = true;
    same_file = same_file || file_of(other.from()) == file_of(move.from());
    same_rank = same_rank || rank_of(other.from()) == rank_of(move.from());
  }
  if (!rival) return {};
  const std::string square = square_name(move.from());
  return same_file ? square.substr(same_rank ? 0 : 1) : square.substr(0, 1);
}

// What a text says about a move. Zero and -1 mean that it doesn't say.
struct Description {
  char piece = 0;
  int from_file = -1;
  int from_rank = -1;
  Square to = kNoSquare;
  char promotion = 0;
  char separator = 0;  // 'x' or '-'
  int castling = 0;    // the king's step
  bool check = false;
  bool mate = false;

  bool names_origin() const { return from_file >= 0 && from_rank >= 0; }
};

bool take_suffix(std::string_view& text, std::string_view suffix) {
  const bool found = text.ends_with(suffix);
  if (found) text.remove_suffix(suffix.size());
  return found;
}

// Takes the last character if it lies in the range, and gives its place there; otherwise -1.
int take_last(std::string_view& text, char first, char last) {
  if (text.empty() || text.back() < first || text.back() > last) return -1;
  const int place = text.back() - first;
  text.remove_suffix(1);
  return place;
}

// Reads from the right, where a letter can't be mistaken for a file.
std::optional<Description> describe_move(std::string_view text) {
  Description move;
  for (; !text.empty() && std::string_view("+#!?").find(text.back()) != std::string_view::npos;
       text.remove_suffix(1)) {
    move.check = move.check || text.back() == '+';
    move.mate = move.mate || text.back() == '#';
  }
  if (!take_suffix(text, "e.p.")) take_suffix(text, "ep");
  if (text.starts_with('O') || text.starts_with('o') || text.starts_with('0')) {
    const std::string lower = to_lower(text);
    if (lower == "o-o" || lower == "0-0" || lower == "oo") move.castling = 2;
    if (lower == "o-o-o" || lower == "0-0-0" || lower == "ooo") move.castling = -2;
    return move.castling != 0 ? std::optional(move) : std::nullopt;
  }
  if (take_suffix(text, ":")) move.separator = 'x';
  take_suffix(text, ")");
  if (!text.empty() && upper(text.back()) >= 'A' && upper(text.back()) <= 'Z') {
    move.promotion = upper(text.back());
    text.remove_suffix(1);
    if (!take_suffix(text, "=") && !take_suffix(text, "(")) take_suffix(text, "/");
  }
  const int rank = take_last(text, '1', '8');
  const int file = take_last(text, 'a', 'h');
  if (rank < 0 || file < 0) return std::nullopt;
  move.to = make_square(file, rank);
  if (take_suffix(text, "x") || take_suffix(text, ":") || take_suffix(text, "×")) {
    move.separator = 'x';
  } else if (take_suffix(text, "-") || take_suffix(text, "–")) {
    move.separator = '-';
  }
  move.from_rank = take_last(text, '1', '8');
  move.from_file = take_last(text, 'a', 'h');
  if (const int letter = take_last(text, 'A', 'Z'); letter >= 0) {
    move.piece = static_cast<char>('A' + letter);
  }
  return text.empty() ? std::optional(move) : std::nullopt;
}

class SanReader {
 public:
  SanReader(const AnyPosition& position, const Description& wanted, Notation notation)
      : position_(position), wanted_(wanted), notation_(notation) {}

  Result<WrittenMove> read() const {
    MoveList fitting;
    MoveList other_promotions;
    for (const Move move : legal_moves(position_)) {
      if (fits_but_for_promotion(move))
        (promotion_fits(move) ? fitting : other_promotions).push(move);
    }
    if (fitting.size() == 1) return WrittenMove{fitting[0], slip(fitting[0])};
    if (!fitting.empty()) return Error{say::kAmbiguous.with(list_moves(fitting, writer()))};
    if (!other_promotions.empty()) {
      const Move move = other_promotions[0];
      return why_illegal(position_, Move(move.from(), move.to(), kPawn), writer());
    }
    return why_nothing_fits();
  }

 private:
  MoveWriter writer() const {
    return [this](Move move) { return to_san(position_, move, notation_); };
  }

  bool piece_fits(Square from) const {
    const char letter = upper(letter_at(position_, from));
    if (wanted_.piece == 0 && letter != 'P' && std::holds_alternative<RabbitPosition>(position_))
      return true;
    if (wanted_.piece == 0) return letter == 'P' || wanted_.names_origin();
    return wanted_.piece == written_letter(letter, notation_);
  }

  bool fits_but_for_promotion(Move move) const {
    if (wanted_.castling != 0) {
      return is_castling(position_, move) && move.to() - move.from() == wanted_.castling;
    }
    if (move.to() != wanted_.to || !piece_fits(move.from())) return false;
    if (wanted_.names_origin())
      return move.from() == make_square(wanted_.from_file, wanted_.from_rank);
    // A bare square is a pawn's push, never its capture.
    const bool is_push = upper(letter_at(position_, move.from())) == 'P' && wanted_.from_file < 0 &&
                         wanted_.separator != 'x';
    const int file = is_push ? file_of(move.to()) : wanted_.from_file;
    return (file < 0 || file == file_of(move.from())) && !is_castling(position_, move) &&
           (wanted_.from_rank < 0 || wanted_.from_rank == rank_of(move.from()));
  }

  // Without a letter, any promotion fits; that is enough where the rules leave no choice.
  bool promotion_fits(Move move) const {
    if (wanted_.promotion == 0) return true;
    if (move.promotion() == kNoPiece) return false;
    const char english = piece_letter(move.promotion(), kWhite);
    // Coordinate notation keeps its English letters in every language.
    const bool is_coordinates =
        wanted_.names_origin() && wanted_.piece == 0 && wanted_.separator == 0;
    return wanted_.promotion ==
           (is_coordinates && kEnglishLetters.find(wanted_.promotion) != std::string_view::npos
                ? english
                : written_letter(english, notation_));
  }

  const Message* slip(Move move) const {
    if (wanted_.check) return &say::kThereIsNoCheck;
    const bool captures = wanted_.separator != 0 && is_capture(position_, move);
    if (wanted_.separator == '-' && captures) return &say::kCaptureNeedsX;
    if (wanted_.separator == 'x' && !captures) return &say::kCapturesNothing;
    const bool goes_on = wanted_.mate && !legal_moves(position_after(position_, move)).empty();
    return goes_on ? &say::kDoesNotEnd : nullptr;
  }

  Error why_nothing_fits() const {
    const bool has_animals = std::holds_alternative<RabbitPosition>(position_);
    if (wanted_.names_origin()) {
      const Square from = make_square(wanted_.from_file, wanted_.from_rank);
      if (has_animals && wanted_.piece != 0 && !piece_fits(from))
        return {say::kNotARabbitMove.with()};
      if (piece_fits(from) || letter_at(position_, from) == Setup::kEmpty) {
        return why_illegal(position_, Move(from, wanted_.to), writer());
      }
      return {say::kOtherManThere.with(square_name(from),
                                       written_letter(upper(letter_at(position_, from)), notation_),
                                       wanted_.piece)};
    }
    if (const auto obstacle = general_obstacle(position_, writer())) return {*obstacle};
    if (wanted_.castling != 0) return {say::kNoCastling.with()};
    if (has_animals) {
      const bool is_rabbit = side_to_move(position_) == kWhite;
      return {
          (is_rabbit ? say::kRabbitCannotGo : say::kNoHoundCanGo).with(square_name(wanted_.to))};
    }
    return {say::kNoSuchManCanGo.with(side_name(side_to_move(position_)), square_name(wanted_.to))};
  }

  const AnyPosition& position_;
  const Description& wanted_;
  Notation notation_;
};

}  // namespace

std::string to_unmarked_san(const AnyPosition& position, Move move, Notation notation) {
  notation = letters_for(position, notation);
  const char letter = upper(letter_at(position, move.from()));
  const bool captures = is_capture(position, move);
  std::string text;
  if (is_castling(position, move)) {
    text = move.to() > move.from() ? "O-O" : "O-O-O";
  } else {
    if (letter != 'P') text = written_letter(letter, notation) + origin(position, move);
    if (letter == 'P' && captures) text = square_name(move.from())[0];
    if (captures) text += 'x';
    text += square_name(move.to());
  }
  if (move.promotion() != kNoPiece) {
    text += {'=', written_letter(piece_letter(move.promotion(), kWhite), notation)};
  }
  return text;
}

std::string to_san(const AnyPosition& position, Move move, Notation notation) {
  return to_unmarked_san(position, move, notation) +
         (ends_with_a_winner(position, move) ? "#" : "");
}

Result<WrittenMove> parse_san(const AnyPosition& position, std::string_view text,
                              Notation notation) {
  const std::optional<Description> wanted = describe_move(text);
  const bool has_animals = std::holds_alternative<RabbitPosition>(position);
  if (!wanted) return Error{(has_animals ? say::kNotARabbitMove : say::kNotAMove).with()};
  return SanReader(position, *wanted, letters_for(position, notation)).read();
}

bool looks_like_a_move(std::string_view text) { return describe_move(text).has_value(); }

std::string line_text(AnyPosition position, std::span<const Move> line, Notation notation) {
  std::vector<std::string> texts;
  for (const Move move : line) {
    texts.push_back(to_san(position, move, notation));
    position = position_after(position, move);
  }
  return join(texts);
}

}  // namespace misere

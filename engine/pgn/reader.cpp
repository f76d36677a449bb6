#include "engine/pgn/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/move_advice.hpp"
#include "engine/pgn/words.hpp"

namespace misere::pgn {
namespace {

// Plays a game's tokens in one notation.
class Replay {
 public:
  Replay(const std::vector<Token>& tokens, const GameRecord& start, Notation notation)
      : tokens_(tokens), rules_(start.rules()), notation_(notation) {
    const Setup setup = start.setup();
    read_line(line, start.position(), 2 * std::int64_t{setup.move_number} + setup.side_to_move);
  }

  Line line;
  std::vector<std::string> warnings;
  std::string error;
  Error::Kind error_kind = Error::Kind::kOther;
  std::vector<Move> every_move;  // of the variations too

 private:
  // `ply` is twice the move number, plus one for Black.
  void read_line(Line& into, AnyPosition position, std::int64_t ply) {
    AnyPosition before = position;
    while (at_ < tokens_.size()) {
      const Token& token = tokens_[at_++];
      AnnotatedMove* last = into.moves.empty() ? nullptr : &into.moves.back();
      switch (token.kind) {
        case Token::Kind::kClose: return;
        case Token::Kind::kComment:
          if (!token.text.empty())
            (last != nullptr ? last->comments : into.comments).push_back(token.text);
          break;
        case Token::Kind::kGlyph:
          if (last != nullptr) last->glyphs.push_back(token.glyph);
          break;
        case Token::Kind::kOpen:
          if (last == nullptr) {
            note_error(fmt::format("line {}: a variation needs a move before it", token.line));
            skip_line();
            break;
          }
          read_line(last->variations.emplace_back(), before, ply - 1);
          if (!error.empty() && last->variations.back().moves.empty()) last->variations.pop_back();
          break;
        case Token::Kind::kNullMove:
          into.moves.push_back({Move{}});
          before = std::exchange(position, after(position, Move{}, rules_));
          ++ply;
          break;
        case Token::Kind::kMove:
          if (const Move move = read_move(token, position, ply++)) {
            into.moves.push_back({move});
            before = std::exchange(position, position_after(position, move));
          } else {
            return skip_line();
          }
      }
    }
  }

  // Past the end of the line that is being read, with its variations.
  void skip_line() {
    for (int depth = 1; depth > 0 && at_ < tokens_.size(); ++at_) {
      if (tokens_[at_].kind == Token::Kind::kOpen) ++depth;
      if (tokens_[at_].kind == Token::Kind::kClose) --depth;
    }
  }

  void note_error(std::string message) {
    if (error.empty()) error = std::move(message);
  }

  Move read_move(const Token& token, const AnyPosition& position, std::int64_t ply) {
    const Result<WrittenMove> read = parse_san(position, plain_move(token.text), notation_);
    if (read && error.empty()) every_move.push_back(read->move);
    if (read && read->slip.empty()) return read->move;
    const std::string place = fmt::format("line {}, move {}{}{}", token.line, ply / 2,
                                          ply % 2 == 0 ? "." : "...", printable(token.text));
    if (read) {
      warnings.push_back(place + ": " + read->slip);
      return read->move;
    }
    const std::string legal = list_moves(
        legal_moves(position), [&](Move move) { return to_san(position, move, notation_); });
    note_error(fmt::format("{}: {}; legal moves: {}", place, read.error().message,
                           legal.empty() ? "none" : legal));
    return {};
  }

  const std::vector<Token>& tokens_;
  Rules rules_;
  Notation notation_;
  std::size_t at_ = 0;
};

// The notation that the tags or the piece letters point to; nothing if the only telling letter is
// B.
std::optional<Notation> evident_notation(const ScannedGame& scanned) {
  if (const auto language = language_of(tag_value(scanned.tags, "Notation")))
    return notation_of(*language);
  std::ptrdiff_t english = 0;
  bool has_b = false;
  for (const Token& token : scanned.tokens) {
    if (token.kind != Token::Kind::kMove) continue;
    for (const char letter : token.text) {
      if (letter == 'N' || letter == 'Q' || letter == 'R' || letter == '\x99')
        english += 2;  // or a figurine
      if (letter == 'V' || letter == 'F' || letter == 'H') english -= 3;
      has_b = has_b || letter == 'B';
    }
  }
  if (english < 0) return Notation::kHungarian;
  const std::string_view site = tag_value(scanned.tags, "Site");
  const bool from_a_server = site.find("lichess.org") != std::string_view::npos ||
                             site.find("freechess.org") != std::string_view::npos;
  return english > 0 || !has_b || from_a_server ? std::optional(Notation::kEnglish) : std::nullopt;
}

Replay replay(const ScannedGame& scanned, const GameRecord& start,
              std::optional<Notation> notation) {
  if (!notation) notation = evident_notation(scanned);
  Replay first(scanned.tokens, start, notation.value_or(Notation::kEnglish));
  if (notation) return first;
  Replay hungarian(scanned.tokens, start, Notation::kHungarian);
  if (hungarian.every_move.size() > first.every_move.size()) return hungarian;
  if (first.error.empty() && hungarian.error.empty() && first.every_move != hungarian.every_move) {
    first.error = fmt::format(
        "line {}: B is a bishop in English and a rook in Hungarian, and both fit; say which with "
        "--notation en or --notation hu",
        scanned.first_line);
    first.error_kind = Error::Kind::kAmbiguousNotation;
  }
  return first;
}

// Sorts the tags into the rules, the start position and the rest.
Result<Game> read_tags(const Tags& tags, Rules rules) {
  Tags others;
  for (const auto& [name, value] : tags) {
    const Result<bool> is_switch = apply_switch(rules, name, value);
    if (!is_switch) return is_switch.error();
    if (!is_derived_tag(name)) others.emplace_back(name, value);
  }
  const std::string_view fen = trim(tag_value(tags, "FEN"));
  const Result<GameRecord> start =
      game_from_fen(fen.empty() ? variant_info(rules.variant).start_fen : fen, rules);
  if (!start) return start.error();
  return Game{rules, start->setup(), std::move(others)};
}

void settle_result(const ScannedGame& scanned, Game& game, std::vector<std::string>& warnings) {
  const std::string_view tagged = result_of_word(trim(tag_value(scanned.tags, "Result")));
  const std::string_view written =
      scanned.result.empty() || (scanned.result == "*" && !tagged.empty()) ? tagged
                                                                           : scanned.result;
  const GameRecord record = game.record();
  const std::optional<Outcome> outcome = record.outcome();
  const std::string_view on_board = outcome ? result_text(*outcome) : "*";
  game.result = written.empty() ? on_board : written;
  if (!tagged.empty() && tagged != "*" && tagged != game.result) {
    warnings.push_back(fmt::format("line {}: the Result tag says {}, but the moves end with {}",
                                   scanned.first_line, tagged, game.result));
  } else if (outcome && game.result != "*" && game.result != on_board &&
             legal_moves(record.position()).empty()) {
    warnings.push_back(fmt::format("line {}: the result is {}, but on the board: {}",
                                   scanned.first_line, game.result, describe(*outcome)));
  }
}

Entry interpret(const ScannedGame& scanned, Rules rules, std::optional<Notation> notation) {
  std::string_view variant = trim(tag_value(scanned.tags, "Variant"));
  // Shuffled back ranks change nothing but the FEN.
  if (variant.size() > 3 && variant.ends_with("960")) variant.remove_suffix(3);
  if (!variant.empty() && !assign(rules.variant, parse_variant(variant)))
    return {Error{"is of a variant that Misere doesn't play", Error::Kind::kOtherVariant}};
  if (!scanned.error.empty()) return {Error{scanned.error}};
  Result<Game> game = read_tags(scanned.tags, rules);
  if (!game) return {Error{fmt::format("line {}: {}", scanned.first_line, game.error().message)}};
  Replay played = replay(scanned, game->record(), notation);
  game->line = std::move(played.line);
  if (!played.error.empty()) {
    Entry broken{Error{played.error, played.error_kind}, played.warnings};
    if (played.error_kind == Error::Kind::kOther) broken.sound_part = *std::move(game);
    return broken;
  }
  settle_result(scanned, *game, played.warnings);
  return {std::move(game), std::move(played.warnings)};
}

}  // namespace

std::optional<Entry> Reader::next() {
  const std::optional<ScannedGame> scanned = scanner_.next();
  if (!scanned) return std::nullopt;
  Entry entry = interpret(*scanned, rules_, notation_);
  entry.number = ++games_;
  for (std::string& warning : entry.warnings) warning = fmt::format("game {}, {}", games_, warning);
  if (entry.game) return entry;
  const auto [message, kind] = entry.game.error();
  entry.game =
      Error{fmt::format("game {}{} {}", games_, entry.is_broken() ? "," : "", message), kind};
  return entry;
}

Status play_written_moves(GameRecord& game, std::string_view text) {
  std::vector<std::string_view> moves;
  Notation notation = Notation::kEnglish;
  for (const std::string_view word : split_words(text)) {
    const std::string_view move = split_off_signs(without_move_number(word)).move;
    if (move.empty() || !result_of_word(word).empty()) continue;
    moves.push_back(move);
    if (!spelt_move(move) && move.find_first_of("VFH") != std::string_view::npos)
      notation = Notation::kHungarian;
  }
  return play_moves(game, moves, [notation](const AnyPosition& position, std::string_view move) {
    if (spelt_move(move)) return parse_move(position, move);
    const Result<WrittenMove> read = parse_san(position, plain_move(move), notation);
    return read ? Result<Move>(read->move) : read.error();
  });
}

LineSource lines_of(std::string_view text) {
  return [text](std::string& line) mutable {
    if (text.empty()) return false;
    line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(line.size() + 1, text.size()));
    return true;
  };
}

}  // namespace misere::pgn

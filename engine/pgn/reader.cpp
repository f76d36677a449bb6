#include "engine/pgn/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/messages/reading.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/move_advice.hpp"
#include "engine/pgn/position.hpp"
#include "engine/pgn/words.hpp"

namespace misere::pgn {
namespace {

std::vector<std::string>& comments_at_end(Line& line) {
  if (line.moves.empty()) return line.comments;
  AnnotatedMove& last = line.moves.back();
  return last.variations.empty() ? last.comments : last.variations.back().afterword;
}

// Plays a game's tokens in one notation.
class Replay {
 public:
  Replay(const std::vector<Token>& tokens, const GameRecord& start, Notation notation)
      : tokens_(tokens), rules_(start.rules()), notation_(notation) {
    const Setup setup = start.setup();
    read_line(line, start.position(), 2 * std::int64_t{setup.move_number} + setup.side_to_move);
  }

  Line line;
  std::vector<Phrase> warnings;
  std::optional<Error> error;
  bool is_main_line_cut = false;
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
          if (!token.text.empty()) comments_at_end(into).push_back(token.text);
          break;
        case Token::Kind::kGlyph:
          if (last != nullptr) last->glyphs.push_back(token.glyph);
          break;
        case Token::Kind::kOpen:
          if (last == nullptr) {
            note_error(say::kInLine.with(token.line, say::kVariationNeedsMove.with()));
            skip_line();
            break;
          }
          read_line(last->variations.emplace_back(), before, ply - 1);
          if (error && last->variations.back().moves.empty()) last->variations.pop_back();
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
            is_main_line_cut = is_main_line_cut || &into == &line;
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

  void note_error(Phrase phrase) {
    if (!error) error = Error{std::move(phrase)};
  }

  Move read_move(const Token& token, const AnyPosition& position, std::int64_t ply) {
    const Result<WrittenMove> read = parse_san(position, plain_move(token.text), notation_);
    if (read && !error) every_move.push_back(read->move);
    if (read && read->slip == nullptr) return read->move;
    const std::string move =
        fmt::format("{}{}{}", ply / 2, ply % 2 == 0 ? "." : "...", printable(token.text));
    if (read) {
      warnings.push_back(say::kSlipInRecord.with(token.line, move, read->slip->with()));
      return read->move;
    }
    const std::string legal = list_moves(
        legal_moves(position), [&](Move each) { return to_san(position, each, notation_); });
    note_error(say::kIllegalInRecord.with(token.line, move, read.error().phrase,
                                          legal.empty() ? say::kNoLegalMove.with() : legal));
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
  if (!first.error && !hungarian.error && first.every_move != hungarian.every_move) {
    first.error = Error{say::kInLine.with(scanned.first_line, say::kBothNotationsFit.with()),
                        Error::Kind::kAmbiguousNotation};
  }
  return first;
}

// Sorts the tags into the rules, the start position and the rest. The moves and the operations of
// a position become the game's first tokens.
Result<Game> read_start(ScannedGame& scanned, Rules rules) {
  Tags others;
  for (const auto& [name, value] : scanned.tags) {
    const Result<bool> is_switch = apply_switch(rules, name, value);
    if (!is_switch) return is_switch.error();
    if (!is_derived_tag(name)) others.emplace_back(name, value);
  }
  const std::string_view text =
      scanned.position.empty() ? trim(tag_value(scanned.tags, "FEN")) : scanned.position;
  if (text.empty()) return Game{rules, new_game(rules).setup(), std::move(others)};
  const Result<WrittenPosition> start = read_position(text, rules);
  if (!start) return start.error();
  const bool is_settled = !tag_value(scanned.tags, "Variant").empty();
  if (const Status same = check_rules_of_position(start->game.rules(), rules); is_settled && !same)
    return same.error();
  std::vector<Token> first;
  for (const Move move : start->game.moves())
    first.push_back({Token::Kind::kMove, move_text(move), scanned.first_line});
  if (!start->operations.empty())
    first.push_back(
        {Token::Kind::kComment, operations_text(start->operations), scanned.first_line});
  scanned.tokens.insert(scanned.tokens.begin(), first.begin(), first.end());
  return Game{start->game.rules(), start->game.setup_at(0), std::move(others)};
}

// A result that PGN lacks, such as the 0-0 of a double forfeit, becomes the game's last comment.
void set_aside_odd_result(ScannedGame& scanned) {
  const std::string tagged(trim(tag_value(scanned.tags, "Result")));
  if (tagged.empty() || tagged == "?" || !result_of_word(tagged).empty()) return;
  std::vector<Token>& tokens = scanned.tokens;
  const auto last = std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& token) {
    return token.kind != Token::Kind::kComment;
  });
  if (last != tokens.rend() && last->text == tagged && scanned.result.empty()) {
    last->kind = Token::Kind::kComment;
  } else {
    tokens.push_back({Token::Kind::kComment, tagged, scanned.first_line});
  }
  scanned.warnings.push_back(
      say::kInLine.with(scanned.first_line, say::kOddResult.with(quote(tagged))));
}

void settle_result(const ScannedGame& scanned, Game& game, std::vector<Phrase>& warnings) {
  const std::string_view tagged = result_of_word(trim(tag_value(scanned.tags, "Result")));
  const std::string_view written =
      scanned.result.empty() || (scanned.result == "*" && !tagged.empty()) ? tagged
                                                                           : scanned.result;
  const GameRecord record = game.record();
  const std::optional<Outcome> outcome = record.outcome();
  const std::string_view on_board = outcome ? result_text(*outcome) : "*";
  game.result = written.empty() ? on_board : written;
  if (!tagged.empty() && tagged != "*" && tagged != game.result) {
    warnings.push_back(
        say::kInLine.with(scanned.first_line, say::kResultsDiffer.with(tagged, game.result)));
  } else if (outcome && game.result != "*" && game.result != on_board &&
             legal_moves(record.position()).empty()) {
    warnings.push_back(say::kInLine.with(
        scanned.first_line, say::kResultAgainstBoard.with(game.result, ending_of(*outcome))));
  }
}

Entry interpret(ScannedGame scanned, Rules rules, std::optional<Notation> notation) {
  const std::string_view tagged = trim(tag_value(scanned.tags, "Variant"));
  // Shuffled back ranks change nothing but the FEN.
  const std::string_view variant =
      tagged.substr(0, tagged.size() - (tagged.size() > 3 && tagged.ends_with("960") ? 3 : 0));
  if (!variant.empty() && !assign(rules.variant, parse_variant(variant))) {
    return {.game = Error{say::kInLine.with(scanned.first_line,
                                            say::kTagOfOtherVariant.with(quote(tagged))),
                          Error::Kind::kOtherVariant},
            .other_variant = std::string(tagged)};
  }
  if (scanned.error) return {*scanned.error};
  Result<Game> game = read_start(scanned, rules);
  if (!game) return {Error{say::kInLine.with(scanned.first_line, game.error().phrase)}};
  set_aside_odd_result(scanned);
  Replay played = replay(scanned, game->record(), notation);
  played.warnings.insert(played.warnings.begin(), scanned.warnings.begin(), scanned.warnings.end());
  game->line = std::move(played.line);
  if (!played.is_main_line_cut) settle_result(scanned, *game, played.warnings);
  if (played.error) {
    Entry broken{*played.error, played.warnings};
    if (played.error->kind == Error::Kind::kOther) broken.sound_part = *std::move(game);
    return broken;
  }
  return {std::move(game), std::move(played.warnings)};
}

}  // namespace

std::optional<Entry> Reader::next() {
  std::optional<ScannedGame> scanned = scanner_.next();
  if (!scanned) return std::nullopt;
  const bool is_position = !scanned->position.empty() && scanned->tags.empty();
  const bool has_its_end = !scanned->result.empty();
  const std::size_t line = scanned->first_line;
  Entry entry = interpret(*std::move(scanned), rules_, notation_);
  entry.number = ++games_;
  entry.has_its_end = has_its_end;
  entry.line = line;
  entry.is_position = is_position;
  for (Phrase& warning : entry.warnings) warning = say::kInGame.with(games_, warning);
  if (entry.game) return entry;
  const auto [phrase, kind] = entry.game.error();
  if (!is_position && kind != Error::Kind::kOtherFormat)
    entry.game = Error{say::kInGame.with(games_, phrase), kind};
  return entry;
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

#include "engine/pgn/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/messages/reading.hpp"
#include "engine/notation/fen.hpp"
#include "engine/pgn/fics.hpp"
#include "engine/pgn/position.hpp"
#include "engine/pgn/tags.hpp"
#include "engine/pgn/words.hpp"

namespace misere::pgn {
namespace {

bool ends_word(char symbol) {
  return static_cast<unsigned char>(symbol) <= ' ' || symbol == '{' || symbol == '}' ||
         symbol == '(' || symbol == ')' || symbol == ';' || symbol == ',' || symbol == '$' ||
         symbol == '[';
}

std::size_t word_length(std::string_view text) {
  std::size_t size = 1;
  const auto is_blank = [](std::string_view rest) {
    return rest.starts_with("\xc2\xa0") || rest.starts_with(kByteOrderMark);
  };
  while (size < text.size() && !ends_word(text[size]) && !is_blank(text.substr(size))) ++size;
  // Books write a promotion as e8(K).
  const bool promotes =
      size + 2 < text.size() && text[size] == '(' && text[size + 2] == ')' && text[size + 1] >= 'A';
  return promotes ? size + 3 : size;
}

// FICS prints the time that a move took as "(0:05)".
std::size_t time_length(std::string_view text) {
  const std::size_t end = text.find_first_not_of("0123456789:.", 1);
  const bool is_time =
      end != std::string_view::npos && text[end] == ')' && text.substr(0, end).find(':') < end;
  return is_time ? end + 1 : 0;
}

bool starts_at_move_one(std::string_view line) {
  if (!line.starts_with("1.")) return false;
  const std::string_view rest = trim(line.substr(2));
  return !rest.starts_with('.') && !rest.starts_with("…");
}

// Such as "id": and then a value.
bool starts_like_a_json_field(std::string_view text) {
  const std::size_t end = text.find('"', 1);
  if (!text.starts_with('"') || end == std::string_view::npos ||
      !text.substr(end).starts_with("\":"))
    return false;
  const std::string_view value = trim(text.substr(end + 2));
  return value.find_first_of("\"{[0123456789") == 0 || value.starts_with("true") ||
         value.starts_with("false");
}

bool has_start(const ScannedGame& game) {
  return !game.position.empty() || !tag_value(game.tags, "FEN").empty();
}

}  // namespace

std::optional<ScannedGame> Scanner::next() {
  while (has_text() && (at_line_start_ ? scan_line_start() : scan_moves()) == Step::kGoOn) {
  }
  if (rest_.empty()) keep_prose();
  if (depth_ > 0) fail(say::kVariationNotClosed.with());
  const bool is_game = has_moves_ || !game_.tags.empty() || !game_.position.empty() ||
                       !game_.result.empty() || game_.error;
  if (!is_game) return std::nullopt;
  ScannedGame ended = take_game();
  if (!ended.result.empty()) scan_afterword(ended);
  return ended;
}

ScannedGame Scanner::take_game() {
  last_gap_ = {};
  bytes_ = 0;
  depth_ = 0;
  has_moves_ = false;
  has_read_a_game_ = true;
  follows_position_ = !game_.position.empty() && game_.result.empty();
  return std::exchange(game_, std::exchange(next_game_, {}));
}

// Notes after a result are that game's if they are in its paragraph, or if no game follows. What is
// left introduces the next.
void Scanner::scan_afterword(ScannedGame& ended) {
  const auto claim_notes = [&] {
    keep_prose();
    if (game_.error) return;
    std::move(game_.tokens.begin(), game_.tokens.end(), std::back_inserter(ended.tokens));
    game_ = {};
    bytes_ = 0;
  };
  while (!rest_.empty() && scan_note()) claim_notes();
  for (bool is_in_paragraph = true; has_text();) {
    if (is_in_paragraph && (blank_lines_ > 0 || (rest_[0] == '[' && prose_.empty()))) {
      claim_notes();
      is_in_paragraph = false;
    }
    if (!scan_note()) return;
  }
  claim_notes();
}

// False if anything but a comment or prose is next.
bool Scanner::scan_note() {
  if (game_.error) return false;
  if (rest_[0] == '{') {
    keep_prose();
    scan_comment();
    rest_ = trim(rest_);
    at_line_start_ = true;
    return true;
  }
  if (rest_[0] == ';') {
    keep_prose();
    add(Token::Kind::kComment, trim(rest_.substr(1)));
  } else if (rest_[0] != '%') {
    if (rest_[0] == '[' || looks_like_a_position(rest_) || tags_of_fics_line(rest_) ||
        !starts_prose())
      return false;
    scan_prose();
  }
  rest_ = {};
  return true;
}

bool Scanner::read_line() {
  if (!source_(line_)) return false;
  ++line_number_;
  if (line_.ends_with('\r')) line_.pop_back();
  return true;
}

bool Scanner::fetch_line() {
  for (blank_lines_ = 0; read_line(); ++blank_lines_) {
    rest_ = trim(line_);
    at_line_start_ = true;
    if (!rest_.empty()) return true;
  }
  return false;
}

Scanner::Step Scanner::scan_line_start() {
  if (rest_[0] == '%') {
    rest_ = {};
    return Step::kGoOn;
  }
  if (rest_[0] == '[') return scan_tag();
  if (depth_ == 0 && looks_like_a_position(rest_)) return scan_position();
  if (std::optional<Tags> tags = tags_of_fics_line(rest_)) return scan_fics_line(*std::move(tags));
  if (continue_position()) return Step::kGoOn;
  if (starts_another_game()) return Step::kGameEnds;
  if (starts_prose()) {
    // In a list of positions it is a faulty one.
    const bool is_in_list =
        layout_ == Layout::kGameALine && (!game_.position.empty() || follows_position_);
    if (is_in_list && !is_blank_or_comment(rest_)) return scan_position();
    scan_prose();
    return Step::kGoOn;
  }
  keep_prose();
  at_line_start_ = false;
  return Step::kGoOn;
}

bool Scanner::starts_another_game() const {
  if (!has_moves_ || depth_ > 0) return false;
  if (starts_at_move_one(rest_)) return is_movetext(rest_);
  const bool is_numbered = rest_[0] >= '0' && rest_[0] <= '9';
  return layout_ == Layout::kGameALine && game_.tags.empty() && game_.position.empty() &&
         !is_numbered && rest_[0] != '*';
}

bool Scanner::starts_prose() const {
  const bool starts_paragraph = !has_moves_ || blank_lines_ > 0 || !prose_.empty();
  return depth_ == 0 && (rest_[0] == '#' || (starts_paragraph && !is_movetext(rest_)));
}

void Scanner::scan_prose() {
  if (prose_.size() < kMostGameBytes)
    prose_.append(prose_.empty() ? "" : blank_lines_ > 0 ? "\n\n" : "\n").append(rest_);
  rest_ = {};
}

void Scanner::keep_prose() {
  if (!prose_.empty()) add(Token::Kind::kComment, std::exchange(prose_, {}));
}

Scanner::Step Scanner::scan_position() {
  if (has_moves_ || has_start(game_)) {
    keep_prose();
    return Step::kGameEnds;
  }
  prose_.clear();
  game_.first_line = line_number_;
  game_.position = std::exchange(rest_, {});
  return Step::kGoOn;
}

// Mail and editors break a FEN between its fields.
bool Scanner::continue_position() {
  if (game_.position.empty() || !game_.tokens.empty()) return false;
  std::string whole = fmt::format("{} {}", game_.position, rest_);
  if (!parse_fen(whole)) return false;
  game_.position = std::move(whole);
  rest_ = {};
  return true;
}

Scanner::Step Scanner::scan_fics_line(Tags tags) {
  if (has_moves_) return Step::kGameEnds;
  prose_.clear();
  rest_ = {};
  if (game_.first_line == 0) game_.first_line = line_number_;
  for (auto& tag : tags) {
    if (tag_value(game_.tags, tag.first).empty()) game_.tags.push_back(std::move(tag));
  }
  return Step::kGoOn;
}

Scanner::Step Scanner::scan_tag() {
  if (has_moves_ || !game_.position.empty()) return Step::kGameEnds;
  // One blank line may be a slip among a game's tags.
  if (!game_.tags.empty() && blank_lines_ > 1 && last_gap_.tags == 0) return Step::kGameEnds;
  const bool follows_note = !game_.tokens.empty() && game_.tokens.back().line > game_.first_line;
  if (blank_lines_ > 0 || !prose_.empty() || (follows_note && last_gap_.tags == 0))
    last_gap_ = {game_.tags.size(), line_number_};
  blank_lines_ = 0;
  prose_.clear();  // a title above tags says nothing that they don't
  if (game_.tags.empty()) game_.first_line = line_number_;
  if (!has_read_a_game_ && (rest_.starts_with("[{\"") || rest_ == "[")) {
    refuse_json();
    return Step::kGameEnds;
  }
  const std::size_t first_line = line_number_;
  do {
    std::optional<WrittenTag> tag = read_tag(rest_);
    if (!tag) continue;
    const std::string_view text = rest_.substr(0, tag->size);
    rest_ = trim(rest_.substr(tag->size));
    const Step step = add_tag(tag->name, std::move(tag->value));
    if (tag->has_slip) {
      (step == Step::kGoOn ? game_ : next_game_)
          .warnings.push_back(say::kInLine.with(first_line, say::kTagSlip.with(quote(text))));
    }
    return step;
  } while (continue_tag(first_line));
  return Step::kGoOn;
}

// Mail and editors break long tags. Joins the next line on, or fails if the tag can't go on there.
bool Scanner::continue_tag(std::size_t first_line) {
  constexpr std::size_t kLongestBrokenTag = 4096;
  const std::string start(std::exchange(rest_, {}));
  const bool is_closed =
      start.ends_with(']') && std::count(start.begin(), start.end(), '"') % 2 == 0;
  if (!is_closed && start.size() < kLongestBrokenTag && fetch_line() && blank_lines_ == 0 &&
      !starts_with_tag(rest_)) {
    line_ = start + ' ' + std::string(rest_);
    rest_ = line_;
    return true;
  }
  fail(first_line, say::kBadTag.with(quote(start)));
  // It may have swallowed its moves, and the next game is not the rest of it.
  has_moves_ = start.find(" 1.") != std::string::npos;
  return false;
}

// A game may have no moves, and then only a tag that comes again shows where the next one starts.
Scanner::Step Scanner::add_tag(std::string_view name, std::string value) {
  constexpr std::size_t kMostTags = 1000;
  Tags& tags = game_.tags;
  bytes_ += name.size() + value.size();
  if (tags.size() == kMostTags || bytes_ > kMostGameBytes || name.size() > kLongestToken) {
    fail(say::kTooManyTags.with(kMostTags, kLongestToken, kMostGameBytes));
    return Step::kGoOn;
  }
  const auto earlier =
      std::find_if(tags.begin(), tags.end(), [name](const auto& tag) { return tag.first == name; });
  const auto gap = tags.begin() + static_cast<std::ptrdiff_t>(last_gap_.tags);
  const bool is_repeated = earlier != tags.end();
  const bool starts_at_gap =
      earlier < gap || (name == "Event" && gap == tags.end() && tags.size() > 1);
  const bool starts_here = is_repeated && (name == "Event" || name == "FEN" ||
                                           (earlier == tags.begin() && tags.size() > 1));
  if (starts_at_gap || starts_here) {
    next_game_.first_line = starts_at_gap ? last_gap_.line : line_number_;
    next_game_.tags.assign(starts_at_gap ? gap : tags.end(), tags.end());
    next_game_.tags.emplace_back(name, std::move(value));
    tags.erase(starts_at_gap ? gap : tags.end(), tags.end());
    return Step::kGameEnds;
  }
  if (!is_repeated) {
    tags.emplace_back(name, std::move(value));
  } else if (earlier->second != value && game_.warnings.size() < kMostTags) {
    game_.warnings.push_back(
        say::kInLine.with(line_number_, say::kTagTwice.with(printable(name), quote(value))));
  }
  return Step::kGoOn;
}

// No more is read, since each line would be refused alike.
void Scanner::refuse_json() {
  fail(say::kJsonIsNoRecord.with());
  game_.error->kind = Error::Kind::kOtherFormat;
  source_ = [](std::string& /*line*/) { return false; };
  rest_ = {};
}

Scanner::Step Scanner::scan_moves() {
  while (!rest_.empty() && !at_line_start_) {
    const char symbol = rest_[0];
    std::size_t size = 1;
    if (symbol == '{') {
      scan_comment();
      continue;
    }
    if (symbol == ';') {
      size = rest_.size();
      add(Token::Kind::kComment, trim(rest_.substr(1)));
    } else if (symbol == '(' && time_length(rest_) > 0) {
      size = time_length(rest_);
      add(Token::Kind::kComment, rest_.substr(1, size - 2));
    } else if (symbol == '(') {
      if (++depth_ > kDeepestNesting) fail(say::kNestedTooDeep.with(kDeepestNesting));
      add(Token::Kind::kOpen, {});
    } else if (symbol == ')' && depth_ > 0) {
      --depth_;
      add(Token::Kind::kClose, {});
    } else if (symbol == ')' || symbol == '}') {
      fail(say::kClosesNothing.with(symbol));
    } else if (starts_with_tag(rest_)) {
      at_line_start_ = true;  // the next game has been joined on
      break;
    } else if (symbol == '$' || symbol == '[' || !ends_word(symbol)) {
      if (scan_word() == Step::kGoOn) continue;
      rest_ = trim(rest_);
      at_line_start_ = true;  // whatever follows belongs to another game
      return Step::kGameEnds;
    }
    rest_.remove_prefix(size);
  }
  return Step::kGoOn;
}

void Scanner::scan_comment() {
  const std::size_t first_line = line_number_;
  // With the blanks that end the line.
  rest_ = std::string_view(line_).substr(static_cast<std::size_t>(rest_.data() - line_.data()) + 1);
  std::string text;
  while (true) {
    const std::size_t end = rest_.find('}');
    if (text.size() <= kMostGameBytes) text.append(rest_.substr(0, end));
    if (end != std::string_view::npos) {
      rest_.remove_prefix(end + 1);
      at_line_start_ = false;
      blank_lines_ = 0;
      const bool is_first = !has_read_a_game_ && game_.first_line == 0;
      if (is_first && starts_like_a_json_field(trim(text))) return refuse_json();
      return add(Token::Kind::kComment, trim(text));
    }
    blank_lines_ = line_number_ > first_line && trim(rest_).empty() ? 1 : 0;
    if (text.size() <= kMostGameBytes) text += '\n';
    rest_ = {};
    if (!read_line()) break;
    rest_ = line_;
    at_line_start_ = true;
    // One missing brace shouldn't swallow the games that follow.
    if (blank_lines_ > 0 && rest_.starts_with(kStartOfAGame)) break;
  }
  has_moves_ = true;
  fail(first_line, say::kCommentNotClosed.with());
}

Scanner::Step Scanner::scan_word() {
  std::string_view word = rest_.substr(0, word_length(rest_));
  word = word.substr(0, size_before_a_joint(word));
  rest_.remove_prefix(word.size());
  if (static_cast<unsigned char>(word[0]) > 127) word = trim(word);
  if (word.size() > kLongestToken) {
    fail(say::kWordTooLong.with(quote(word.substr(0, 20)), kLongestToken));
    has_moves_ = true;
    return Step::kGoOn;
  }
  const bool is_plain = !word.empty() && word[0] >= 'A' && word[0] <= 'z';
  if (const std::string_view result = is_plain ? "" : result_of_word(word); !result.empty()) {
    if (depth_ > 0) return Step::kGoOn;
    game_.result = result;
    return Step::kGameEnds;
  }
  word = without_move_number(word);
  if (!word.empty() && word != "e.p." && word != "ep") scan_move(word);
  return Step::kGoOn;
}

// A move, signs, or a move with signs against it.
void Scanner::scan_move(std::string_view word) {
  const auto [move, glyphs] = split_off_signs(word);
  if (!move.empty()) {
    has_moves_ = true;
    const bool is_null = is_null_move(move);
    if (is_null && depth_ == 0) fail(say::kNullMoveInGame.with(quote(move)));
    add(is_null ? Token::Kind::kNullMove : Token::Kind::kMove, move);
  }
  for (const int glyph : glyphs) add(Token::Kind::kGlyph, {}, glyph);
}

void Scanner::add(Token::Kind kind, std::string_view text, int glyph) {
  bytes_ += text.size();
  if (game_.first_line == 0) game_.first_line = line_number_;
  if (bytes_ > kMostGameBytes || game_.tokens.size() == kMostTokens) {
    fail(say::kGameTooLong.with(kMostTokens, kMostGameBytes));
  }
  if (!game_.error) game_.tokens.push_back({kind, std::string(text), line_number_, glyph});
}

void Scanner::fail(std::size_t line, const Phrase& problem) {
  if (!game_.error) game_.error = Error{say::kInLine.with(line, problem)};
}

}  // namespace misere::pgn

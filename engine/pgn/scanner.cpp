#include "engine/pgn/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/pgn/words.hpp"

namespace misere::pgn {
namespace {

bool ends_word(char symbol) {
  return static_cast<unsigned char>(symbol) <= ' ' || symbol == '{' || symbol == '}' ||
         symbol == '(' || symbol == ')' || symbol == ';' || symbol == ',' || symbol == '$' ||
         symbol == '[';
}

// A tag, and not a command such as [%clk 0:03:00] or a diagram sign.
bool starts_with_tag(std::string_view text) {
  if (!text.starts_with('[')) return false;
  const std::string_view name = trim(text.substr(1));
  return !name.empty() && std::isalpha(static_cast<unsigned char>(name[0])) != 0 &&
         name.substr(0, name.find('"')).find(']') == std::string_view::npos;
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

}  // namespace

std::optional<ScannedGame> Scanner::next() {
  game_ = {};
  bytes_ = 0;
  depth_ = 0;
  has_moves_ = false;
  while (!rest_.empty() || fetch_line()) {
    if ((at_line_start_ ? scan_line_start() : scan_moves()) == Step::kGameEnds) break;
  }
  if (depth_ > 0) fail("a variation is never closed");
  const bool is_game =
      has_moves_ || !game_.tags.empty() || !game_.result.empty() || !game_.error.empty();
  if (!is_game) return std::nullopt;
  return std::move(game_);
}

bool Scanner::fetch_line() {
  after_blank_line_ = false;
  while (source_(line_)) {
    ++line_number_;
    rest_ = trim(line_);
    at_line_start_ = true;
    if (!rest_.empty()) return true;
    after_blank_line_ = true;
  }
  return false;
}

Scanner::Step Scanner::scan_line_start() {
  if (rest_[0] == '%') {
    rest_ = {};
    return Step::kGoOn;
  }
  if (rest_[0] == '[') return scan_tag();
  if (starts_another_game()) return Step::kGameEnds;
  const bool starts_paragraph = !has_moves_ || after_blank_line_ || !prose_.empty();
  if (starts_paragraph && depth_ == 0 && !is_movetext(rest_)) {
    scan_prose();
    return Step::kGoOn;
  }
  // A title above tags says nothing that they don't.
  if (!prose_.empty() && (has_moves_ || game_.tags.empty())) add(Token::Kind::kComment, prose_);
  prose_.clear();
  at_line_start_ = false;
  return Step::kGoOn;
}

bool Scanner::starts_another_game() const {
  if (!has_moves_ || depth_ > 0) return false;
  if (starts_at_move_one(rest_)) return is_movetext(rest_);
  const bool is_numbered = rest_[0] >= '0' && rest_[0] <= '9';
  return layout_ == Layout::kGameALine && game_.tags.empty() && !is_numbered && rest_[0] != '*';
}

void Scanner::scan_prose() {
  // FICS names the variant only in a sentence: "Rated suicide match, initial time: 3 minutes".
  if (!has_moves_ && game_.tags.empty() &&
      rest_.find("ated suicide match") != std::string_view::npos) {
    game_.tags.emplace_back("Variant", "suicide");
  }
  if (prose_.size() < kMostGameBytes) prose_.append(prose_.empty() ? "" : " ").append(rest_);
  rest_ = {};
}

Scanner::Step Scanner::scan_tag() {
  const auto name_in = [](std::string_view tag) {
    const std::string_view inner = trim(tag.substr(1));
    return inner.substr(0, inner.find_first_of(" \t\"]"));
  };
  const auto is_event = [](const auto& tag) { return tag.first == "Event"; };
  if (has_moves_ ||
      (name_in(rest_) == "Event" && std::any_of(game_.tags.begin(), game_.tags.end(), is_event)))
    return Step::kGameEnds;
  prose_.clear();
  game_.tokens.clear();
  if (game_.first_line == 0) game_.first_line = line_number_;
  const std::size_t first_line = line_number_;
  do {
    // The value ends at a quote that a bracket follows, since many programs don't escape quotes.
    std::string value;
    const std::size_t open = rest_.find('"');
    for (std::size_t at = open + 1; open != std::string_view::npos && at < rest_.size(); ++at) {
      if (rest_[at] == '"' && trim(rest_.substr(at + 1)).starts_with(']')) {
        add_tag(name_in(rest_), std::move(value));
        rest_ = trim(trim(rest_.substr(at + 1)).substr(1));
        return Step::kGoOn;
      }
      const bool escapes = rest_[at] == '\\' && at + 1 < rest_.size() &&
                           (rest_[at + 1] == '"' || rest_[at + 1] == '\\');
      value += rest_[escapes ? ++at : at];
    }
  } while (continue_tag(first_line));
  return Step::kGoOn;
}

// Mail and editors break long tags. Joins the next line on, or fails if the tag can't go on there.
bool Scanner::continue_tag(std::size_t first_line) {
  constexpr std::size_t kLongestBrokenTag = 4096;
  const std::string start(std::exchange(rest_, {}));
  const bool is_closed =
      start.ends_with(']') && std::count(start.begin(), start.end(), '"') % 2 == 0;
  if (!is_closed && start.size() < kLongestBrokenTag && fetch_line() && !after_blank_line_ &&
      !starts_with_tag(rest_)) {
    line_ = start + ' ' + std::string(rest_);
    rest_ = line_;
    return true;
  }
  if (game_.error.empty())
    game_.error = fmt::format("line {}: a tag is written like [Event \"name\"], not {}", first_line,
                              quote(start));
  // It may have swallowed its moves, and the next game is not the rest of it.
  has_moves_ = start.find(" 1.") != std::string::npos;
  return false;
}

void Scanner::add_tag(std::string_view name, std::string value) {
  constexpr std::size_t kMostTags = 1000;
  const auto is_this = [name](const auto& tag) { return tag.first == name; };
  bytes_ += name.size() + value.size();
  if (game_.tags.size() == kMostTags || bytes_ > kMostGameBytes || name.size() > kLongestToken) {
    fail(fmt::format("the tags are past the limit of {} tags, {} bytes a name or {} bytes",
                     kMostTags, kLongestToken, kMostGameBytes));
  } else if (std::none_of(game_.tags.begin(), game_.tags.end(), is_this)) {
    game_.tags.emplace_back(name, std::move(value));
  }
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
      if (++depth_ > kDeepestNesting)
        fail(fmt::format("variations nest past the limit of {}", kDeepestNesting));
      add(Token::Kind::kOpen, {});
    } else if (symbol == ')' && depth_ > 0) {
      --depth_;
      add(Token::Kind::kClose, {});
    } else if (symbol == ')' || symbol == '}') {
      fail(fmt::format("'{}' closes nothing", symbol));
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
  rest_.remove_prefix(1);
  std::string text;
  while (true) {
    const std::size_t end = rest_.find('}');
    if (text.size() <= kMostGameBytes) text.append(rest_.substr(0, end)).append(" ");
    if (end != std::string_view::npos) {
      rest_.remove_prefix(end + 1);
      at_line_start_ = false;
      add(Token::Kind::kComment, trim(text));
      return;
    }
    rest_ = {};
    // One missing brace shouldn't swallow the games that follow.
    if (!fetch_line() || (after_blank_line_ && rest_.starts_with("[Event \""))) break;
  }
  has_moves_ = true;
  if (game_.error.empty())
    game_.error = fmt::format("line {}: a comment is never closed", first_line);
}

Scanner::Step Scanner::scan_word() {
  std::string_view word = rest_.substr(0, word_length(rest_));
  word = word.substr(0, size_before_a_joint(word));
  rest_.remove_prefix(word.size());
  if (static_cast<unsigned char>(word[0]) > 127) word = trim(word);
  if (word.size() > kLongestToken) {
    fail(fmt::format("{} is past the limit of {} bytes", quote(word.substr(0, 20)), kLongestToken));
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
    if (is_null && depth_ == 0)
      fail(fmt::format("the null move {} may stand only in a variation", quote(move)));
    add(is_null ? Token::Kind::kNullMove : Token::Kind::kMove, move);
  }
  for (const int glyph : glyphs) add(Token::Kind::kGlyph, {}, glyph);
}

void Scanner::add(Token::Kind kind, std::string_view text, int glyph) {
  bytes_ += text.size();
  if (game_.first_line == 0) game_.first_line = line_number_;
  if (bytes_ > kMostGameBytes || game_.tokens.size() == kMostTokens) {
    fail(fmt::format("the game is past the limit of {} moves and notes or {} bytes", kMostTokens,
                     kMostGameBytes));
  }
  if (game_.error.empty()) game_.tokens.push_back({kind, std::string(text), line_number_, glyph});
}

void Scanner::fail(const std::string& problem) {
  if (game_.error.empty()) game_.error = fmt::format("line {}: {}", line_number_, problem);
}

}  // namespace misere::pgn

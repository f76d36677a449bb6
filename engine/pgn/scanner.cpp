#include "engine/pgn/scanner.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/pgn/words.hpp"

namespace misere::pgn {
namespace {

bool ends_word(char symbol) {
  return static_cast<unsigned char>(symbol) <= ' ' || symbol == '{' || symbol == '}' ||
         symbol == '(' || symbol == ')' || symbol == ';' || symbol == ',' || symbol == '$';
}

std::size_t word_length(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && !ends_word(text[size]) && !text.substr(size).starts_with("\xc2\xa0"))
    ++size;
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
  return line.starts_with("1.") && !line.starts_with("1..");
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
  const bool starts_paragraph = !has_moves_ || after_blank_line_ || !prose_.empty();
  if (starts_paragraph && depth_ == 0) {
    if (!is_movetext(rest_)) {
      scan_prose();
      return Step::kGoOn;
    }
    if (has_moves_ && starts_at_move_one(rest_)) return Step::kGameEnds;
  }
  // A title above tags says nothing that they don't.
  if (!prose_.empty() && (has_moves_ || game_.tags.empty())) add(Token::Kind::kComment, prose_);
  prose_.clear();
  at_line_start_ = false;
  return Step::kGoOn;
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
  const std::string_view inner = trim(rest_.substr(1));
  const std::string_view name = inner.substr(0, inner.find_first_of(" \t\"]"));
  const bool repeats = std::any_of(game_.tags.begin(), game_.tags.end(),
                                   [name](const auto& tag) { return tag.first == name; });
  if (has_moves_ || (repeats && name == "Event")) return Step::kGameEnds;
  prose_.clear();
  game_.tokens.clear();
  if (game_.first_line == 0) game_.first_line = line_number_;

  // The value ends at a quote that a bracket follows, since many programs don't escape quotes.
  std::string value;
  const std::size_t open = inner.find('"');
  for (std::size_t at = open + 1; open != std::string_view::npos && at < inner.size(); ++at) {
    if (inner[at] == '"' && trim(inner.substr(at + 1)).starts_with(']')) {
      constexpr std::size_t kMostTags = 1000;
      bytes_ += name.size() + value.size();
      if (game_.tags.size() == kMostTags || bytes_ > kMostGameBytes ||
          name.size() > kLongestToken) {
        fail(fmt::format("the tags are past the limit of {} tags, {} bytes a name or {} bytes",
                         kMostTags, kLongestToken, kMostGameBytes));
      } else if (!repeats) {
        game_.tags.emplace_back(name, std::move(value));
      }
      rest_ = trim(trim(inner.substr(at + 1)).substr(1));
      return Step::kGoOn;
    }
    const bool escapes = inner[at] == '\\' && at + 1 < inner.size() &&
                         (inner[at + 1] == '"' || inner[at + 1] == '\\');
    value += inner[escapes ? ++at : at];
  }
  fail(fmt::format("a tag is written like [Event \"name\"], not {}", quote(rest_)));
  rest_ = {};
  return Step::kGoOn;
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
    } else if (symbol == '$' || !ends_word(symbol)) {
      const std::string_view word = rest_.substr(0, word_length(rest_));
      rest_.remove_prefix(word.size());
      if (scan_word(static_cast<unsigned char>(symbol) > 127 ? trim(word) : word) == Step::kGoOn)
        continue;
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

Scanner::Step Scanner::scan_word(std::string_view word) {
  if (word.size() > kLongestToken) {
    fail(fmt::format("{} is past the limit of {} bytes", quote(word.substr(0, 20)), kLongestToken));
    has_moves_ = true;
    return Step::kGoOn;
  }
  const auto is_letter = [](std::string_view text) {
    return !text.empty() && text[0] >= 'A' && text[0] <= 'z';
  };
  if (const std::string_view result = is_letter(word) ? "" : result_of_word(word);
      !result.empty()) {
    if (depth_ > 0) return Step::kGoOn;
    game_.result = result;
    return Step::kGameEnds;
  }
  word = without_move_number(word);
  if (word.empty() || word == "e.p." || word == "ep") return Step::kGoOn;
  if (const std::optional<int> glyph = is_letter(word) ? std::nullopt : glyph_of_word(word)) {
    add(Token::Kind::kGlyph, {}, *glyph);
    return Step::kGoOn;
  }
  const std::size_t marks = word.find_last_not_of("!?") + 1;
  has_moves_ = true;
  add(Token::Kind::kMove, word.substr(0, marks));
  if (marks == word.size()) return Step::kGoOn;
  if (const auto glyph = glyph_of_word(word.substr(marks, 2))) add(Token::Kind::kGlyph, {}, *glyph);
  return Step::kGoOn;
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

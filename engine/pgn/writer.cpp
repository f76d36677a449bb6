#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/notation/fen.hpp"
#include "engine/pgn/game.hpp"

namespace misere::pgn {
namespace {

bool is_control(char symbol) {
  return static_cast<unsigned char>(symbol) < ' ' || symbol == '\x7f';
}

void write_tag(std::string& text, std::string_view name, std::string_view value) {
  text += '[';
  for (const char symbol : name)
    text += std::isalnum(static_cast<unsigned char>(symbol)) != 0 ? symbol : '_';
  text += name.empty() ? "_ \"" : " \"";
  for (const char symbol : value) {
    if (symbol == '"' || symbol == '\\') text += '\\';
    text += is_control(symbol) ? ' ' : symbol;
  }
  text += "\"]\n";
}

// With LF as its only line break, and no line that would start a game.
std::string plain_comment(std::string_view comment) {
  std::string text;
  for (std::size_t at = 0; at < comment.size(); ++at) {
    if (comment.substr(at, 2) == "\r\n") continue;
    if (text.ends_with('\n') && comment.substr(at).starts_with(kStartOfAGame)) {
      const std::string_view before(text.data(), text.size() - 1);
      if (trim(before.substr(before.rfind('\n') + 1)).empty()) text += ' ';
    }
    const char symbol = comment[at] == '\r' ? '\n' : comment[at];
    text += is_control(symbol) && symbol != '\n' && symbol != '\t' ? ' ' : symbol;
  }
  return std::string(trim(text));
}

class MoveText {
 public:
  MoveText(const Game& game, Notation notation) : rules_(game.rules), notation_(notation) {
    write_line(game.line, *make_position(game.start, game.rules),
               2 * std::int64_t{game.start.move_number} + game.start.side_to_move);
    add(game.result);
  }

  const std::string& text() const { return text_; }
  // Whether B is its only letter that differs between the notations.
  bool is_ambiguous() const { return has_b_ && !has_telling_letter_; }

 private:
  static constexpr std::size_t kWidth = 79;

  void end_line() {
    text_ += '\n';
    line_start_ = text_.size();
  }

  void add(std::string_view word) {
    const std::size_t used = text_.size() - line_start_;
    if (used > 0 && used + std::min(word.find('\n'), word.size()) >= kWidth) {
      end_line();
    } else if (used > 0) {
      text_ += ' ';
    }
    const std::size_t last_break = word.rfind('\n');
    if (last_break != std::string_view::npos) line_start_ = text_.size() + last_break + 1;
    text_ += word;
  }

  void write_comments(const std::vector<std::string>& comments) {
    for (const std::string& comment : comments) {
      std::string text = plain_comment(comment);
      if (text.empty()) continue;
      // Only a comment that runs to the end of its line can hold a closing brace.
      if (text.find('}') != std::string::npos && text.find('\n') == std::string::npos) {
        add("; " + text);
        end_line();
        continue;
      }
      std::replace(text.begin(), text.end(), '}', ')');
      // Scripts look for Cute Chess's mark of an opening move to the letter.
      add(text == "book" ? "{book}" : "{ " + text + " }");
    }
  }

  void write_line(const Line& line, AnyPosition position, std::int64_t ply) {
    write_comments(line.comments);
    bool needs_number = true;
    for (const AnnotatedMove& each : line.moves) {
      const auto write = &each == &line.moves.back() ? to_san : to_unmarked_san;
      std::string word = each.move ? write(position, each.move, notation_) : "--";
      for (const char letter : word) {
        has_b_ = has_b_ || letter == 'B';
        has_telling_letter_ =
            has_telling_letter_ || letter == 'N' || letter == 'Q' || letter == 'R';
      }
      if (ply % 2 == 0 || needs_number)
        word.insert(0, std::to_string(ply / 2) + (ply % 2 == 0 ? ". " : "... "));
      add(word);
      for (const int glyph : each.glyphs) add('$' + std::to_string(glyph));
      write_comments(each.comments);
      for (const Line& variation : each.variations) {
        add("(");
        write_line(variation, position, ply);
        add(")");
        write_comments(variation.afterword);
      }
      needs_number = !each.comments.empty() || !each.variations.empty();
      position = after(position, each.move, rules_);
      ++ply;
    }
  }

  Rules rules_;
  Notation notation_;
  std::string text_;
  std::size_t line_start_ = 0;
  bool has_b_ = false;
  bool has_telling_letter_ = false;
};

}  // namespace

std::string to_text(const Game& game, Notation notation) {
  constexpr std::array<std::string_view, 6> kRoster = {"Event", "Site",  "Date",
                                                       "Round", "White", "Black"};
  std::string text;
  for (const std::string_view name : kRoster) {
    const std::string_view value = tag_value(game.tags, name);
    write_tag(text, name, value.empty() ? (name == "Date" ? R"(????.??.??)" : "?") : value);
  }
  write_tag(text, "Result", game.result);
  const VariantInfo& info = variant_info(game.rules.variant);
  write_tag(text, "Variant",
            static_cast<char>(info.name[0] - 'a' + 'A') + std::string(info.name.substr(1)));
  for (const auto& [name, value] : changed_switches(game.rules)) write_tag(text, name, value);
  if (const std::string fen = to_fen(game.start); fen != info.start_fen) {
    write_tag(text, "SetUp", "1");
    write_tag(text, "FEN", fen);
  }
  const MoveText moves(game, notation);
  if (notation == Notation::kHungarian || moves.is_ambiguous()) {
    write_tag(text, "Notation", notation == Notation::kHungarian ? "hu" : "en");
  }
  for (const auto& [name, value] : game.tags) {
    const auto is_this = [&key = name](std::string_view known) {
      return equal_ignoring_case(key, known);
    };
    if (std::none_of(kRoster.begin(), kRoster.end(), is_this)) write_tag(text, name, value);
  }
  return text.append("\n").append(moves.text()).append("\n\n");
}

}  // namespace misere::pgn

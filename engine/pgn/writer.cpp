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

  void add(std::string_view word) {
    while (!word.empty()) word.remove_prefix(add_what_fits(word));
  }

  std::size_t add_what_fits(std::string_view word) {
    if (text_.size() - line_start_ + word.size() >= kWidth && !text_.empty()) {
      text_ += '\n';
      line_start_ = text_.size();
      // In the first column these two would mean something else.
      if (word[0] == '%' || word[0] == '[') text_ += ' ';
    } else if (!text_.empty()) {
      text_ += ' ';
    }
    // Only a word that no line can hold is broken, between two characters.
    std::size_t size = std::min(word.size(), kWidth - (text_.size() - line_start_));
    for (int back = 0; back < 3 && size < word.size() && (word[size] & 0xc0) == 0x80; ++back)
      --size;
    text_ += word.substr(0, size);
    return size;
  }

  void write_comments(const std::vector<std::string>& comments) {
    for (std::string comment : comments) {
      std::replace(comment.begin(), comment.end(), '}', ')');
      std::replace(comment.begin(), comment.end(), '{', '(');
      std::replace_if(comment.begin(), comment.end(), is_control, ' ');
      const std::vector<std::string_view> words = split_words(comment);
      if (words.empty()) continue;
      // The braces stay with their words, and a command such as [%clk 0:03:00] on one line.
      std::string unit = "{";
      const auto append = [&](std::string_view word, bool stays) {
        if (stays && unit.size() + word.size() + 1 < kWidth) {
          unit.append(" ").append(word);
        } else {
          add(std::exchange(unit, word));
        }
      };
      for (const std::string_view word : words) append(word, unit == "{" || word.ends_with(']'));
      append("}", true);
      add(unit);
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

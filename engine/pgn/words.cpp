#include "engine/pgn/words.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <map>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/notation/san.hpp"

namespace misere::pgn {
namespace {

constexpr std::array<std::pair<std::string_view, std::string_view>, 14> kResults = {
    {{"1-0", "1-0"},
     {"1:0", "1-0"},
     {"1–0", "1-0"},
     {"0-1", "0-1"},
     {"0:1", "0-1"},
     {"0–1", "0-1"},
     {"1/2-1/2", "1/2-1/2"},
     {"1/2–1/2", "1/2-1/2"},
     {"1/2", "1/2-1/2"},
     {"½-½", "1/2-1/2"},
     {"½–½", "1/2-1/2"},
     {"½:½", "1/2-1/2"},
     {"0.5-0.5", "1/2-1/2"},
     {"*", "*"}}};

struct Sign {
  int glyph;
  std::string_view spellings;  // separated by spaces, with - for any kind of dash
};

constexpr std::array<Sign, 28> kSigns = {{
    {1, "!"},      {2, "?"},     {3, "!! ‼"}, {4, "?? ⁇"},      {5, "!? ⁉"},        {6, "?! ⁈"},
    {7, "□"},      {10, "="},    {13, "∞ ~"}, {14, "+= +/= ⩲"}, {15, "=+ =/+ ⩱"},   {16, "± +/-"},
    {17, "∓ -/+"}, {18, "+-"},   {19, "-+"},  {20, "+--"},      {21, "--+"},        {22, "⊙ ⨀"},
    {26, "○"},     {32, "⟳ ↻"},  {36, "↑"},   {40, "→"},        {44, "=∞ =/∞ ~/="}, {132, "⇆ ⇄"},
    {138, "⊕ ⨁"},  {140, "∆ Δ"}, {141, "∇"},  {142, "⌓"},
}};

std::string with_plain_dashes(std::string_view word) {
  std::string text(word);
  for (const std::string_view dash : {"−", "–", "—"}) {
    for (auto at = text.find(dash); at != std::string::npos; at = text.find(dash))
      text.replace(at, dash.size(), 1, '-');
  }
  return text;
}

// Empty unless the text is all signs. The longest spelling that fits is taken.
std::vector<int> glyphs_of(std::string_view signs) {
  static const std::map<std::string_view, int> by_spelling = [] {
    std::map<std::string_view, int> all;
    for (const auto& [glyph, spellings] : kSigns) {
      for (const std::string_view spelling : split_words(spellings)) all[spelling] = glyph;
    }
    return all;
  }();
  constexpr std::size_t kLongestSign = 5;
  const std::string plain = with_plain_dashes(signs);
  std::vector<int> glyphs;
  for (std::string_view text = plain; !text.empty();) {
    std::string_view sign = text.substr(0, kLongestSign);
    while (!sign.empty() && !by_spelling.contains(sign)) sign.remove_suffix(1);
    if (sign.empty()) return {};
    glyphs.push_back(by_spelling.at(sign));
    text.remove_prefix(sign.size());
  }
  return glyphs;
}

}  // namespace

std::string_view result_of_word(std::string_view word) {
  for (const auto& [spelling, result] : kResults) {
    if (word == spelling) return result;
  }
  return {};
}

std::size_t size_before_a_joint(std::string_view word) {
  const auto is_in_a_result = [](char symbol) {
    return symbol == '-' || symbol == '*' || symbol == ':' || (symbol & 0x80) != 0;
  };
  if (std::none_of(word.begin(), word.end(), is_in_a_result)) return word.size();
  for (std::size_t at = 0; at < std::min<std::size_t>(word.size(), 32); ++at) {
    for (const auto& [spelling, result] : kResults) {
      if (!word.substr(at).starts_with(spelling)) continue;
      const std::string_view rest = word.substr(at + spelling.size());
      if (rest.empty() || rest.starts_with("1.")) return at > 0 ? at : spelling.size();
    }
  }
  return word.size();
}

SignedMove split_off_signs(std::string_view word) {
  if (word == "N" || word == "TN") return {{}, {146}};
  if (word == "RR") return {{}, {145}};
  if (word.starts_with('$')) {
    if (const auto number = parse_integer("", word.substr(1), 0, 255))
      return {{}, {static_cast<int>(*number)}};
  }
  // A move keeps what is no sign, such as a # or a promotion's figurine.
  std::size_t size = word.size();
  while (size > 0 && std::isalnum(static_cast<unsigned char>(word[size - 1])) == 0) --size;
  for (; size < word.size(); ++size) {
    std::vector<int> glyphs = glyphs_of(word.substr(size));
    if (!glyphs.empty()) return {word.substr(0, size), std::move(glyphs)};
  }
  return {word, {}};
}

bool is_null_move(std::string_view word) {
  return word == "Z0" || word == "0000" || word == "@@@@" || word == "null" ||
         with_plain_dashes(word) == "--";
}

std::string_view without_move_number(std::string_view word) {
  std::size_t at = 0;
  while (at < word.size() && word[at] >= '0' && word[at] <= '9') ++at;
  std::string_view rest = word.substr(at);
  if (word.starts_with("0-") || word.starts_with("0–") || word == "0000")
    return word;  // castling, or a null move
  while (rest.starts_with('.') || rest.starts_with("…")) rest.remove_prefix(rest[0] == '.' ? 1 : 3);
  return rest;
}

std::string plain_move(std::string_view word) {
  constexpr std::string_view kFigurines = "♔♕♖♗♘♙♚♛♜♝♞♟";
  constexpr std::size_t kFigurineSize = 3;
  std::string move(word);
  for (auto at = move.find('\xe2'); at != std::string::npos; at = move.find('\xe2', at + 1)) {
    const std::size_t found = kFigurines.find(move.substr(at, kFigurineSize));
    if (found != std::string_view::npos)
      move.replace(at, kFigurineSize, 1, "KQRBNP"[found / kFigurineSize % 6]);
  }
  if (move.size() > 2 && move[1] == '/' && move[0] >= 'A') move.erase(1, 1);
  return move;
}

bool is_movetext(std::string_view line) {
  if (std::string_view("{;$()").find(line[0]) != std::string_view::npos) return true;
  constexpr std::size_t kEnoughToTell = 60;
  const std::vector<std::string_view> words = split_words(line.substr(0, kEnoughToTell));
  std::size_t moves = 0;
  std::size_t others = 0;
  for (std::string_view word : words) {
    word = word.substr(0, word.find('[', 1));
    const std::size_t joint = size_before_a_joint(word);
    if (joint < word.size() && others == 0 && !result_of_word(word.substr(0, joint)).empty())
      return true;
    word = word.substr(0, joint);
    if (!result_of_word(word).empty()) continue;
    word = without_move_number(word);
    if (word.starts_with('{') || word.starts_with('(')) break;
    if (word.empty()) continue;
    word = word.substr(0, word.find_first_of(",;{($"));
    // A slip such as "e9" must be reported, not passed over as a title.
    const bool nearly = word.size() <= 7 &&
                        word.find_first_of("0123456789") != std::string_view::npos &&
                        word.find_first_of("abcdefgh") != std::string_view::npos;
    const bool is_move = nearly || looks_like_a_move(plain_move(split_off_signs(word).move));
    if (is_move && others == 0) return true;
    ++(is_move ? moves : others);
  }
  return (moves >= 2 && moves > others) ||
         !result_of_word(trim(line.substr(0, line.find('[')))).empty();
}

}  // namespace misere::pgn

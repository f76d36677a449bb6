#include "engine/pgn/words.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "engine/core/text.hpp"
#include "engine/notation/san.hpp"

namespace misere::pgn {

std::string_view result_of_word(std::string_view word) {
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
  for (const auto& [spelling, result] : kResults) {
    if (word == spelling) return result;
  }
  return {};
}

std::optional<int> glyph_of_word(std::string_view word) {
  constexpr std::array<std::pair<std::string_view, int>, 19> kGlyphs = {{{"!", 1},
                                                                         {"?", 2},
                                                                         {"!!", 3},
                                                                         {"??", 4},
                                                                         {"!?", 5},
                                                                         {"?!", 6},
                                                                         {"□", 7},
                                                                         {"=", 10},
                                                                         {"∞", 13},
                                                                         {"+=", 14},
                                                                         {"⩲", 14},
                                                                         {"=+", 15},
                                                                         {"⩱", 15},
                                                                         {"±", 16},
                                                                         {"+/-", 16},
                                                                         {"∓", 17},
                                                                         {"-/+", 17},
                                                                         {"+-", 18},
                                                                         {"-+", 19}}};
  for (const auto& [spelling, glyph] : kGlyphs) {
    if (word == spelling) return glyph;
  }
  if (!word.starts_with('$')) return std::nullopt;
  const auto number = parse_integer("", word.substr(1), 0, 255);
  return number ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::string_view without_move_number(std::string_view word) {
  std::size_t at = 0;
  while (at < word.size() && word[at] >= '0' && word[at] <= '9') ++at;
  std::string_view rest = word.substr(at);
  if (word.starts_with("0-") || word.starts_with("0–")) return word;  // castling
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
    if (!result_of_word(word).empty()) continue;
    word = without_move_number(word);
    if (word.starts_with('{') || word.starts_with('(')) break;
    if (word.empty()) continue;
    word = word.substr(0, word.find_first_of(",;{($"));
    // A slip such as "e9" must be reported, not passed over as a title.
    const bool nearly = word.size() <= 7 &&
                        word.find_first_of("0123456789") != std::string_view::npos &&
                        word.find_first_of("abcdefgh") != std::string_view::npos;
    const bool is_move = nearly || looks_like_a_move(plain_move(word));
    if (is_move && others == 0) return true;
    ++(is_move ? moves : others);
  }
  return (moves >= 2 && moves > others) || !result_of_word(line).empty();
}

}  // namespace misere::pgn

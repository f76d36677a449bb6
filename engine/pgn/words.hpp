#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What the single words of a game record are.
namespace misere::pgn {

// "1-0", "0-1", "1/2-1/2" or "*" for any usual spelling of those, and otherwise empty.
std::string_view result_of_word(std::string_view word);
// A result may stand against a move ("e3*") or the next game ("1-01.e3"). This is the size of the
// word's first part, or of all of it.
std::size_t size_before_a_joint(std::string_view word);

struct SignedMove {
  std::string_view move;    // empty if the word is all signs
  std::vector<int> glyphs;  // the numbers of "!?", "+-", "$5" and the like
};
SignedMove split_off_signs(std::string_view word);
bool is_null_move(std::string_view word);
// Takes "12.", "12..." or a bare "12" off the front.
std::string_view without_move_number(std::string_view word);
// With English letters for figurines, and without the slash of FICS's "N/g1-f3".
std::string plain_move(std::string_view word);

// Whether a line that starts a paragraph holds moves rather than prose.
bool is_movetext(std::string_view line);

}  // namespace misere::pgn

#include "engine/notation/diagram.hpp"

namespace misere {

std::string diagram(const Setup& setup) {
  std::string text;
  for (int rank = 7; rank >= 0; --rank) {
    text += std::to_string(rank + 1) + " ";
    for (int file = 0; file < 8; ++file) {
      const char letter = setup.letters[make_square(file, rank)];
      text += {' ', letter == Setup::kEmpty ? '.' : letter};
    }
    text += '\n';
  }
  return text + "   a b c d e f g h";
}

}  // namespace misere

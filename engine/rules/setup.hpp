#pragma once

#include <array>
#include <cstdint>

#include "engine/core/types.hpp"

namespace misere {

enum CastlingRight : std::uint8_t {
  kWhiteShort = 1,
  kWhiteLong = 2,
  kBlackShort = 4,
  kBlackLong = 8,
};

// What a FEN says, before any game has judged it.
struct Setup {
  static constexpr char kEmpty = '\0';
  static constexpr int kLargestCounter = 1'000'000'000;

  std::array<char, kSquareCount> letters{};
  Color side_to_move = kWhite;
  std::uint8_t castling_rights = 0;
  Square en_passant = kNoSquare;
  int halfmove_clock = 0;
  int move_number = 1;
};

constexpr Color color_of_letter(char letter) { return letter >= 'a' ? kBlack : kWhite; }

}  // namespace misere

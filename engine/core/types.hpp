#pragma once

#include <cstdint>
#include <string>

namespace misere {

enum Color : std::uint8_t { kWhite, kBlack };

constexpr Color operator~(Color color) { return static_cast<Color>(color ^ 1); }
constexpr const char* color_name(Color color) { return color == kWhite ? "White" : "Black"; }

enum PieceType : std::uint8_t { kNoPiece, kPawn, kKnight, kBishop, kRook, kQueen, kKing };

inline constexpr int kPieceTypeCount = kKing + 1;

constexpr char piece_letter(PieceType type, Color color) {
  return (color == kWhite ? " PNBRQK" : " pnbrqk")[type];
}

// kNoPiece for any character that names no chessman.
constexpr PieceType piece_type_of(char letter) {
  for (const PieceType type : {kPawn, kKnight, kBishop, kRook, kQueen, kKing}) {
    if (letter == piece_letter(type, kWhite) || letter == piece_letter(type, kBlack)) return type;
  }
  return kNoPiece;
}

// Rank by rank from a1. Only the squares that a rule mentions have names.
enum Square : std::uint8_t { kA1 = 0, kE1 = 4, kH1 = 7, kA8 = 56, kE8 = 60, kH8 = 63, kNoSquare };

inline constexpr int kSquareCount = 64;

enum Direction : std::int8_t {
  kNorth = 8,
  kSouth = -8,
  kEast = 1,
  kWest = -1,
  kNorthEast = 9,
  kNorthWest = 7,
  kSouthEast = -7,
  kSouthWest = -9,
};

constexpr Square make_square(int file, int rank) { return static_cast<Square>(rank * 8 + file); }
constexpr int file_of(Square square) { return square & 7; }
constexpr int rank_of(Square square) { return square >> 3; }
constexpr Square shifted(Square square, int step) { return static_cast<Square>(square + step); }
constexpr Direction forward(Color color) { return color == kWhite ? kNorth : kSouth; }

// The square as `color` sees it, with its own back rank as rank 1.
constexpr Square relative_square(Color color, Square square) {
  return static_cast<Square>(square ^ (color == kWhite ? 0 : 56));
}
constexpr int relative_rank(Color color, Square square) {
  return rank_of(relative_square(color, square));
}

inline std::string square_name(Square square) {
  return {static_cast<char>('a' + file_of(square)), static_cast<char>('1' + rank_of(square))};
}

}  // namespace misere

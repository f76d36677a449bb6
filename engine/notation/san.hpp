#pragma once

#include <string>
#include <string_view>

#include "engine/games/variants.hpp"

// Algebraic notation, as players write it.
namespace misere {

// Which letters name the pieces: KQRBN in English, KVBFH in Hungarian.
enum class Notation : std::uint8_t { kEnglish, kHungarian };

constexpr Notation notation_of(Language language) {
  return language == Language::kHungarian ? Notation::kHungarian : Notation::kEnglish;
}

// The move must be legal. One that wins or loses the game ends in '#', as on Lichess.
std::string to_san(const AnyPosition& position, Move move, Notation notation = Notation::kEnglish);

// The same without the '#', and so without looking at the next position.
std::string to_unmarked_san(const AnyPosition& position, Move move, Notation notation);

// The moves from a position, with spaces between them.
std::string line_text(AnyPosition position, std::span<const Move> line,
                      Notation notation = Notation::kEnglish);

struct WrittenMove {
  Move move;
  const Message* slip = nullptr;  // a mistake in the writing that left no doubt about the move
};

// Reads short (Nxe5, e8=K, e8K, 0-0), long (Ng1-f3) and coordinate (g1f3) notation.
// The error is the bare reason, such as "a capture is compulsory: Bxb5".
Result<WrittenMove> parse_san(const AnyPosition& position, std::string_view text,
                              Notation notation = Notation::kEnglish);
// Whether the text could be a move in some position.
bool looks_like_a_move(std::string_view text);

}  // namespace misere

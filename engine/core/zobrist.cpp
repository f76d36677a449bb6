#include "engine/core/zobrist.hpp"

#include "engine/core/random.hpp"

namespace misere {
namespace {

constexpr ZobristKeys make_keys() {
  ZobristKeys keys{};
  Random random(1);
  for (auto& by_type : keys.piece) {
    for (int type = kPawn; type <= kKing; ++type) {
      for (Key& key : by_type[type]) key = random.next();
    }
  }
  for (int square = 0; square < kSquareCount; ++square) keys.en_passant[square] = random.next();
  for (int rights = 1; rights < 16; ++rights) keys.castling[rights] = random.next();
  keys.black_to_move = random.next();
  return keys;
}

}  // namespace

constinit const ZobristKeys kZobrist = make_keys();

}  // namespace misere

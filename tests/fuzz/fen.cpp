#include "engine/notation/fen.hpp"
#include "engine/notation/epd.hpp"
#include "engine/perft/perft.hpp"
#include "engine/pgn/position.hpp"
#include "tests/fuzz/fuzz.hpp"

// Whatever is accepted must be written back the same, and be safe to play from.
void misere::fuzz(std::string_view input) {
  if (const Result<Epd> epd = parse_epd(input)) require(!to_epd(*epd).empty());
  for (const VariantInfo& info : all_variants()) {
    const Result<GameRecord> game = pgn::read_position_of_variant(input, {info.variant});
    if (!game) continue;
    const std::string fen = to_fen(game->setup());
    require(to_fen(game_from_fen(fen, {info.variant})->setup()) == fen);
    require(static_cast<bool>(perft(game->position(), 2)));
  }
}

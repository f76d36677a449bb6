#include "engine/pgn/game.hpp"
#include "engine/pgn/reader.hpp"
#include "tests/fuzz/fuzz.hpp"

// Whatever is accepted must be written as one game that reads back the same.
void misere::fuzz(std::string_view input) {
  pgn::Reader reader(pgn::lines_of(input), {});
  while (const std::optional<pgn::Entry> entry = reader.next()) {
    if (!entry->game) continue;
    const std::string text = pgn::to_text(*entry->game);
    pgn::Reader again(pgn::lines_of(text), {});
    const std::optional<pgn::Entry> copy = again.next();
    require(copy && copy->game && !again.next());
    require(copy->game->record().moves() == entry->game->record().moves());
    require(copy->game->result == entry->game->result);
  }
}

#pragma once

#include "commands/common/flags.hpp"
#include "engine/book/book.hpp"

namespace misere {

// A position of losing chess that the flags give, with all that the options load.
struct Opening {
  static Result<Opening> from(const Arguments& arguments, const Settings& defaults = {}) {
    const Result<Settings> settings = settings_from(arguments, defaults);
    if (!settings) return settings.error();
    Result<GameRecord> game = game_from(arguments, *settings);
    if (!game) return game.error();
    if (!std::holds_alternative<LosingPosition>(game->position()))
      return Error{
          "this is for antichess, giveaway and suicide; 'misere solve' answers the other games"};
    Result<NetsAndTables> loaded = load_nets_and_tables(*settings);
    if (!loaded) return loaded.error();
    return Opening{*settings, *std::move(game), *std::move(loaded)};
  }

  const LosingPosition& position() const { return game.losing(); }
  Book book() const { return nets_and_tables.book(); }

  Settings settings;
  GameRecord game;
  NetsAndTables nets_and_tables;
};

}  // namespace misere

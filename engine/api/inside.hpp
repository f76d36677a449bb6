#pragma once

#include <fmt/format.h>

#include <chrono>
#include <future>
#include <misere/game.hpp>

#include "engine/games/game_record.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/san.hpp"
#include "engine/platform/thread.hpp"

// What the library's sources share. Here a plain name is the library's, and misere::Name the
// engine's.
namespace misere::v1 {

struct Game::State {
  GameRecord record;
};

struct Inside {
  static const GameRecord& record(const Game& game) { return game.state_->record; }
  static Game game(GameRecord record) {
    Game game;
    game.state_->record = std::move(record);
    return game;
  }
};

// The error of one of the engine's calls that has failed.
template <class Failure>
Error error_of(const Failure& failure) {
  return {failure.error().message()};
}

template <class Number>
Status check_range(std::string_view field, Number number, Number least, Number most) {
  if (number >= least && number <= most) return Done{};
  return Error{fmt::format("{} must be from {} to {}, not {}", field, least, most, number)};
}

// Ten years. More would overflow the clock's nanoseconds.
inline Status check_time(std::string_view field, std::chrono::milliseconds time) {
  return check_range<std::int64_t>(fmt::format("{} in milliseconds", field), time.count(), 0,
                                   315'360'000'000);
}

inline misere::Notation inner(Notation notation) {
  return notation == Notation::kHungarian ? misere::Notation::kHungarian
                                          : misere::Notation::kEnglish;
}

// Empty for no move.
inline std::string text_of(Move move) { return move ? move_text(move) : ""; }

template <class Moves>
std::vector<std::string> texts_of(const Moves& moves) {
  std::vector<std::string> texts;
  texts.reserve(moves.size());
  for (const Move move : moves) texts.push_back(move_text(move));
  return texts;
}

// The caller's thread may have too little stack for the engine's recursion.
template <class Work>
auto on_a_deep_stack(Work work) {
  std::packaged_task<decltype(work())()> task(std::move(work));
  auto result = task.get_future();
  if (!Thread::start(std::ref(task))) task();
  return result.get();
}

Result<Move> read_move(const Game& game, std::string_view text, Notation notation);

}  // namespace misere::v1

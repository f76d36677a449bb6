#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <misere/game.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace misere::v1 {

// The clock of the side to move.
struct GameClock {
  std::chrono::milliseconds remaining{0};
  std::chrono::milliseconds increment{0};
  int moves_to_go = 0;  // 0 if the time is for the rest of the game
};

// A search ends at the first limit that it reaches, when it is stopped, or when it has nothing more
// to learn.
struct Limits {
  std::optional<int> depth{};
  std::optional<std::uint64_t> nodes{};
  std::optional<std::chrono::milliseconds> time{};
  std::optional<GameClock> clock{};
  std::optional<int> mate{};         // look for a win in at most this many moves
  std::vector<std::string> moves{};  // to choose from; all legal moves if empty
};

// For the side to move.
struct Score {
  int points = 0;             // UCI's cp; 20000 or -20000 for any proven result
  std::optional<int> mate{};  // the moves to a forced end, if known; negative for a loss
};

struct Progress {
  int depth = 0;
  int rank = 1;  // among the lines that the option MultiPV asks for
  Score score{};
  std::vector<std::string> line{};
  std::uint64_t nodes = 0;
  double seconds = 0;
};

struct SearchResult {
  std::string move{};
  std::string reply{};  // the one expected; empty if none is
  Score score{};
  std::uint64_t nodes = 0;
  std::vector<std::string> warnings{};  // about endgame tables that could not be used
};

// A listener may call its engine's stop() and is_searching(), and nothing else of it. If it throws,
// the search ends and search() or wait() throws the same.
using ProgressListener = std::function<void(const Progress&)>;
using ResultListener = std::function<void(const SearchResult&)>;

// Chooses moves in any game, one search at a time, and keeps what it has learnt. Engines are
// independent of each other. Call each from one thread at a time; but any thread may call stop()
// and is_searching(). A call that needs an idle engine first ends the search that is running.
class Engine {
 public:
  static Result<Engine> create();

  // An engine that was moved from can only be assigned to or destroyed.
  Engine(Engine&& other) noexcept;
  Engine& operator=(Engine&& other) noexcept;
  ~Engine();

  // The options of the UCI engine, such as "Hash", but for those that a Game holds.
  // Setting "Clear Hash" to anything forgets earlier searches.
  std::map<std::string, std::string> options() const;
  Status set_option(std::string_view name, std::string_view value);

  // Blocks, and calls the listener on this thread. It fails if there is no legal move.
  Result<SearchResult> search(const Game& game, const Limits& limits,
                              const ProgressListener& on_progress = {});

  // Searches a copy of the game in the background, and calls the listeners on another thread.
  Status start(const Game& game, const Limits& limits, ResultListener on_result = {},
               ProgressListener on_progress = {});
  // Waits for the result of the last search that start() began.
  Result<SearchResult> wait();

  // Asks the search to end, and returns at once. The search still gives its best move so far.
  void stop();
  bool is_searching() const;

 private:
  struct State;
  explicit Engine(std::unique_ptr<State> state);
  std::unique_ptr<State> state_;
};

}  // namespace misere::v1

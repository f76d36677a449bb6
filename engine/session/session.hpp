#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>
#include <variant>

#include "engine/core/text.hpp"
#include "engine/platform/thread.hpp"
#include "engine/search/player.hpp"
#include "engine/session/options.hpp"

namespace misere {

using SearchId = std::uint64_t;

// Every started search ends with exactly one SearchResult.
struct SearchEvent {
  SearchId id;
  std::variant<SearchProgress, SearchResult> content;
};

// What a front end talks to: a game, the options and one search at a time.
// Call it from one thread. A call that fails changes nothing.
class Session {
 public:
  // Called on the search's thread.
  using Listener = std::function<void(SearchEvent)>;

  static Result<std::unique_ptr<Session>> create(const Settings& settings = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() { stop(); }

  const Settings& settings() const { return settings_; }
  // Ends a running search. Another variant or start begins a new game; a rule switch keeps the
  // position.
  Status set_option(std::string_view name, std::string_view value);

  const Knowledge& knowledge() const { return knowledge_; }
  // What has gone wrong with the endgame tables since the last call. Play goes on without those.
  std::vector<Error> take_warnings();

  // A running search has its own copy of the game, and is not disturbed by changes to this one.
  GameRecord& game() { return game_; }
  const GameRecord& game() const { return game_; }
  // Without a FEN, from the start position.
  Status set_position(std::optional<std::string_view> fen, Words moves = {});
  // Ends a running search, sets up the start position and forgets earlier searches.
  void new_game();

  // Searches on this thread, after ending a running search.
  SearchResult search(const Limits& limits, const ProgressListener& listener = {});
  // Searches on another thread, after ending a running search.
  SearchId start(const Limits& limits, Listener listener);
  void ponder_hit();
  // Returns after the listener has been given the result.
  void stop();

 private:
  explicit Session(const Settings& settings);

  Status adopt(const Settings& wanted);
  PlayingStyle style() const;
  void release_result();

  Settings settings_;
  GameRecord game_;
  Knowledge knowledge_;
  Player player_;

  SearchId last_id_ = 0;
  bool infinite_ = false;
  std::unique_ptr<SearchControl> control_;
  Thread thread_;

  std::mutex mutex_;
  std::condition_variable released_;
  bool holds_result_ = false;
};

// The position that a FEN and moves lead to. Without a FEN, from the start position.
Result<GameRecord> set_up_game(const Settings& settings, std::optional<std::string_view> fen,
                               Words moves = {});

}  // namespace misere

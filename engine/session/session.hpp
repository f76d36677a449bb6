#pragma once

#include <condition_variable>
#include <functional>
#include <memory>
#include <mutex>

#include "engine/core/text.hpp"
#include "engine/platform/thread.hpp"
#include "engine/search/thread_pool.hpp"
#include "engine/session/events.hpp"
#include "engine/session/options.hpp"
#include "engine/solver/solve.hpp"

namespace misere {

// The engine's one facade, behind the protocols, the commands, the page and the installed library:
// a game, the options, one search at a time, and the threads that work beside the caller's.
// Call it from one thread, but for interrupt(). A call that fails changes nothing.
class Session {
 public:
  // Work that may take long. It gives up when `stop` is set, and returns the text to show.
  using Job = std::function<Result<std::string>(const std::atomic<bool>& stop)>;

  static Result<std::unique_ptr<Session>> create(const Settings& settings = {});
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session();

  const Settings& settings() const { return settings_; }
  // Ends a running search. Another variant or start begins a new game; a rule switch keeps the
  // position.
  Status set_option(std::string_view name, std::string_view value);

  const NetsAndTables& nets_and_tables() const { return nets_and_tables_; }
  // In place of the session's own, so that what is made outlives it.
  void use_tables(std::shared_ptr<const Tablebase> tables) {
    nets_and_tables_.tablebase = std::move(tables);
  }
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
  // The same on the session's own thread, which reports to events(). This is how the engine plays,
  // so a win from the book is only an estimate under limits that may be too small to win it.
  SearchId start(Limits limits);
  void ponder_hit();
  // Returns once the result is among the events.
  void stop();
  // Any thread may ask the search to end. An infinite or pondering one still waits for stop().
  void interrupt() { interrupted_ = true; }

  // The job ends with a JobResult of that name among the events.
  Status start_job(JobQueue queue, const std::string& name, const Job& job);
  // Returns once the foreground jobs have ended.
  void stop_job();

  // Shared, since a thread that is blocked on input may outlive the session.
  const std::shared_ptr<EventQueue>& events() const { return events_; }

 private:
  explicit Session(const Settings& settings);

  Status adopt(const Settings& wanted);
  PlayingStyle style() const;
  void release_result();

  Settings settings_;
  GameRecord game_;
  NetsAndTables nets_and_tables_;
  ThreadPool pool_;

  SearchId last_id_ = 0;
  bool infinite_ = false;
  std::unique_ptr<SearchControl> control_;
  std::atomic<bool> interrupted_ = false;
  std::atomic<bool> stop_job_ = false;
  std::shared_ptr<EventQueue> events_ = std::make_shared<EventQueue>();

  std::mutex mutex_;
  std::condition_variable released_;
  bool holds_result_ = false;

  TaskThread search_thread_;
  TaskThread foreground_;
  TaskThread background_;
};

// The position that a FEN and moves lead to. Without a FEN, from the start position.
Result<GameRecord> set_up_game(const Settings& settings, std::optional<std::string_view> fen,
                               Words moves = {});

}  // namespace misere

#include "bench/match/tournament.hpp"

#include <fmt/core.h>

#include <mutex>
#include <set>

#include "bench/match/journal.hpp"
#include "bench/match/openings.hpp"
#include "bench/match/referee.hpp"
#include "engine/platform/thread.hpp"
#include "protocol/cli/console.hpp"

namespace misere::match {
namespace {

class Tournament {
 public:
  Tournament(const Config& config, const Openings& openings, bool json, std::atomic<bool>& stop)
      : config_(config), openings_(openings), json_(json), stop_(stop), scoreboard_(config) {}

  Status open_files(const Arguments& arguments) {
    const std::string pgn(arguments.value("pgn").value_or(""));
    const std::string log(arguments.value("log").value_or(""));
    const std::string openings(arguments.value("openings").value_or(""));
    if (is_same_file(pgn, openings) || is_same_file(log, openings) ||
        (!log.empty() && log == pgn)) {
      return Error{"--openings, --pgn and --log need different files"};
    }
    Status opened =
        pgn.empty() ? Status() : assign(journal_, Journal::open(pgn, config_, scoreboard_));
    if (opened && !log.empty()) opened = assign(log_, OutputFile::appending(log));
    resumed_ = scoreboard_.games();
    if (opened && resumed_ > 0)
      print_error(fmt::format("Resuming after the {} games in {}", resumed_, quote(pgn)));
    return opened;
  }

  Result<ExitStatus> run() {
    run_in_parallel(config_.concurrency, [this](int table) { play_at(table); });
    progress_.clear();
    if (!failure_.empty()) return Error{failure_};
    print_line(json_ ? scoreboard_.json() : scoreboard_.text());
    if (stop_) print_error("Stopped before the end");
    return stop_ ? kCheckFailed : kDone;
  }

 private:
  void play_at(int table) {
    Surroundings surroundings{stop_, {}, [this](const std::string& text) { warn(text); }};
    if (log_) surroundings.log = [this, table](const std::string& line) { log(table, line); };
    Referee referee(config_, surroundings);
    try {
      while (const std::optional<std::int64_t> number = next_game()) {
        const Fixture fixture(config_, *number);
        finish(*number, referee.play(fixture.engines, openings_.for_pair(fixture.opening)));
      }
    } catch (const Abort& abort) {
      const std::lock_guard lock(mutex_);
      if (failure_.empty()) failure_ = abort.reason;
      stop_ = true;
    }
  }

  std::optional<std::int64_t> next_game() {
    const std::lock_guard lock(mutex_);
    for (; !stop_ && !scoreboard_.is_decided() &&
           2 * Fixture(config_, next_).opening < config_.games_per_pairing;
         ++next_) {
      if (Fixture(config_, next_).is_scheduled && !scoreboard_.has(next_)) return next_++;
    }
    return std::nullopt;
  }

  void finish(std::int64_t number, const pgn::Game& game) {
    const std::lock_guard lock(mutex_);
    if (const Status written = journal_ ? journal_->write(number, game) : Status(); !written)
      throw Abort{written.error().message};
    scoreboard_.add(number, game);
    progress_.clear();
    if (!json_) {
      const auto& comments =
          game.line.moves.empty() ? game.line.comments : game.line.moves.back().comments;
      print_line(fmt::format("Game {} ({} vs {}): {} {{{}}}", number + 1,
                             pgn::tag_value(game.tags, "White"), pgn::tag_value(game.tags, "Black"),
                             game.result, comments.back()));
    }
    constexpr std::int64_t kGamesBetweenReports = 50;
    if (!json_ && scoreboard_.games() % kGamesBetweenReports == 0) print_line(scoreboard_.text());
    const double total = static_cast<double>(config_.games_per_pairing) *
                         static_cast<double>(config_.pairings.size());
    if (!config_.sprt) {
      progress_.show_share("games", static_cast<double>(scoreboard_.games() - resumed_) /
                                        (total - static_cast<double>(resumed_)));
    }
  }

  void warn(const std::string& text) {
    const std::lock_guard lock(mutex_);
    if (warnings_.insert(text).second) print_error("warning: " + text);
  }

  void log(int table, const std::string& line) {
    const std::lock_guard lock(mutex_);
    const Status written =
        log_->write(fmt::format("{:.3f} [{}] {}\n", seconds_since(start_), table + 1, line));
    if (!written) throw Abort{written.error().message};
  }

  const Config& config_;
  const Openings& openings_;
  bool json_;
  std::atomic<bool>& stop_;
  Clock::time_point start_ = Clock::now();

  std::mutex mutex_;  // for everything below
  Scoreboard scoreboard_;
  std::optional<Journal> journal_;
  std::unique_ptr<OutputFile> log_;
  ProgressLine progress_;
  std::set<std::string> warnings_;
  std::int64_t resumed_ = 0;
  std::int64_t next_ = 0;
  std::string failure_;
};

}  // namespace

Result<ExitStatus> run_tournament(const Arguments& arguments, std::atomic<bool>& stop) {
  const Result<Config> config = config_from(arguments);
  if (!config) return config.error();
  const Result<Openings> openings = Openings::from(arguments, config->settings);
  if (!openings) return openings.error();
  Tournament tournament(*config, *openings, arguments.has("json"), stop);
  if (const Status opened = tournament.open_files(arguments); !opened) return opened.error();
  return tournament.run();
}

}  // namespace misere::match

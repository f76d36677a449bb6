#include <fmt/format.h>

#include <csignal>
#include <mutex>
#include <set>

#include "bench/match/journal.hpp"
#include "bench/match/openings.hpp"
#include "bench/match/referee.hpp"
#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "engine/platform/thread.hpp"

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
    Host host{stop_, {}, [this](const std::string& text) { warn(text); }};
    if (log_) host.log = [this, table](const std::string& line) { log(table, line); };
    Referee referee(config_, host);
    try {
      while (const std::optional<std::int64_t> number = next_game()) {
        const Fixture fixture(config_, *number);
        finish(*number, referee.play(fixture.engines, openings_.for_pair(fixture.opening)));
      }
    } catch (const client::Abort& abort) {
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
      throw client::Abort{written.error().message};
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
    if (!written) throw client::Abort{written.error().message};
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

// Setting `stop` abandons the games in progress; the next run goes on from the finished ones.
Result<ExitStatus> run_tournament(const Arguments& arguments, std::atomic<bool>& stop) {
  const Result<Config> config = config_from(arguments);
  if (!config) return config.error();
  const Result<Openings> openings = Openings::from(arguments, config->settings);
  if (!openings) return openings.error();
  Tournament tournament(*config, *openings, arguments.has("json"), stop);
  if (const Status opened = tournament.open_files(arguments); !opened) return opened.error();
  return tournament.run();
}

std::atomic<bool> stop_requested = false;

void request_stop(int /*signal*/) { stop_requested = true; }

}  // namespace
}  // namespace misere::match

int main(int argc, char** argv) {
  using namespace misere;
  // Ending in good order takes the engines' own children down too.
  for (const int signal : {SIGINT, SIGTERM}) std::signal(signal, match::request_stop);
#ifdef SIGHUP
  std::signal(SIGHUP, match::request_stop);
#endif
  const Usage usage{
      "misere-match",
      "Plays matches and tournaments between UCI and XBoard engines, in every variant.\n"
      "An engine's settings, separated by commas: cmd=PROGRAM, name=, arg= (repeatable), dir=,\n"
      "proto=uci|xboard, option.NAME=, variant= (its own name for the game), timemargin=MS, and "
      "its\n"
      "own tc=, st=, depth=, nodes= or timeout=.",
      {{"engine", "SETTINGS", "An engine; give two or more"},
       {"each", "SETTINGS", "Settings for all engines"},
       kVariantFlag,
       {"option", "NAME=VALUE", "A rule switch, StartFEN, or an option for all engines"},
       {"tc", "[MOVES/]TIME[+INC]", "The clock, in seconds"},
       {"st", "SECONDS", "A fixed time for each move"},
       {"depth", "N", "A depth limit"},
       {"nodes", "N", "A node limit"},
       {"timeout", "SECONDS", "For any answer that no clock limits (default: 60)"},
       {"tournament", "KIND", "round-robin (default), or gauntlet for the first engine"},
       {"games", "N", "Between each two engines (default: 2; with --sprt, no limit)"},
       {"rounds", "N", "Multiplies --games"},
       {"concurrency", "N", "Games at a time (default: 1)"},
       {"openings", "FILE", "EPD or PGN, or the word random; each is played with both colours"},
       {"plies", "N", "The most plies of a PGN opening, or those of a random one (default: 4)"},
       {"order", "ORDER", "Of the file's openings: sequential (default) or random"},
       {"sprt", "ELO0,ELO1", "Stop when a sequential test decides; may end with ,ALPHA,BETA"},
       {"pgn", "FILE", "Add each game as it ends. The same command resumes from this file"},
       {"log", "FILE", "Add everything that is said to and by the engines"},
       kFenFlag,
       kMovesFlag,
       {"threads", "N", "For all engines"},
       {"hash", "MB", "For all engines"},
       {"seed", "N", "Gives other random openings"},
       kJsonFlag},
      "  misere-match --engine cmd=./new --engine cmd=./old --tc 2+0.02 --openings random \\\n"
      "      --sprt 0,10 --concurrency 4 --pgn test.pgn\n"
      "  misere-match --variant suicide --engine cmd=misere --engine cmd=sjeng,proto=xboard \\\n"
      "      --tc 10+0.1 --games 20"};
  return run_program(usage, start_console(argc, argv), [](const Arguments& arguments) {
    return match::run_tournament(arguments, match::stop_requested);
  });
}

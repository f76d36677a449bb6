#include <fmt/format.h>

#include <mutex>
#include <thread>

#include "bench/match/appending.hpp"
#include "bench/match/cutechess.hpp"
#include "bench/match/journal.hpp"
#include "bench/match/openings.hpp"
#include "bench/match/referee.hpp"
#include "bench/match/test_suite.hpp"
#include "bench/match/transcript.hpp"
#include "commands/common/console.hpp"
#include "commands/common/engine_list.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/thread.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere::match {
namespace {

constexpr Flag kGamesFileFlag{"pgn", "FILE",
                              "Add each game as it ends. The same command resumes from this file",
                              Writes::kAtItsEnd};
constexpr Flag kPositionsFileFlag{"epdout", "FILE", "Add the last position of each game",
                                  Writes::kAtItsEnd};

class Tournament {
 public:
  Tournament(const Config& config, const Openings& openings)
      : config_(config),
        openings_(openings),
        json_(config.prints_json),
        transcript_(config),
        scoreboard_(config) {}

  Status open_files(const Arguments& arguments) {
    Status opened = assign(games_, Output::claim(arguments, kGamesFileFlag));
    if (opened) opened = assign(positions_, Output::claim(arguments, kPositionsFileFlag));
    if (opened && positions_)
      opened = assign(positions_closing_, rest_of_last_line(positions_->path()));
    if (opened) opened = transcript_.open_files(arguments);
    if (opened && games_) opened = assign(journal_, Journal::open(*games_, config_, scoreboard_));
    resumed_ = scoreboard_.games();
    if (opened && resumed_ > 0)
      print_error(
          fmt::format("Resuming after the {} games in {}", resumed_, quote(games_->path())));
    if (journal_ && !journal_->warning().empty()) transcript_.warn(journal_->warning());
    if (opened && resumed_ > 0 && config_.is_like_cutechess && config_.engines.size() == 2 &&
        !json_)
      print_line(scoreboard_.score_line());
    return opened;
  }

  Result<ExitStatus> run() {
    run_in_parallel(config_.concurrency, [this](int table) { play_at(table); });
    progress_.clear();
    const Status finished = finish_all({games_.get(), positions_.get(), transcript_.log_file()});
    if (!failure_.empty()) return Error{failure_};
    if (const std::int64_t duplicates = scoreboard_.duplicates(); duplicates > 0) {
      transcript_.warn(
          fmt::format("{} of the {} games repeat an earlier one, so the error bars are false; give "
                      "more openings",
                      duplicates, scoreboard_.games()));
    }
    if (const auto& tables = config_.adjudication.tablebase)
      print_warnings(tables->take_problems());
    if (json_ || !is_reported_) print_line(json_ ? scoreboard_.json() : scoreboard_.text());
    if (config_.is_like_cutechess && !json_) print_line("Finished match");
    if (has_lost_an_engine_)
      print_error("An engine has failed, which ends the match without -recover");
    if (is_interrupted())
      print_error(games_ ? "Stopped before the end. The same command goes on"
                         : "Stopped before the end");
    if (!finished) return finished.error();
    return is_interrupted() || has_lost_an_engine_ ? kCheckFailed : kDone;
  }

 private:
  bool is_stopped() const { return has_failed_ || has_lost_an_engine_ || is_interrupted(); }

  void play_at(int table) {
    const Host host = transcript_.host(table, [this] { return is_stopped(); });
    Referee referee(config_, host);
    try {
      for (bool is_first = true; const std::optional<std::int64_t> number = next_game();
           is_first = false) {
        if (!is_first) pause();
        const Fixture fixture = config_.schedule.at(*number);
        finish(*number, referee.play(fixture.engines, openings_.for_pair(fixture.opening)));
      }
    } catch (const client::Abort& abort) {
      const std::lock_guard lock(mutex_);
      if (failure_.empty()) failure_ = abort.reason;
      has_failed_ = true;
    }
  }

  void pause() const {
    const Clock::time_point end = Clock::now() + config_.pause;
    while (Clock::now() < end && !is_stopped())
      std::this_thread::sleep_until(std::min(end, Clock::now() + Milliseconds(100)));
  }

  std::optional<std::int64_t> next_game() {
    const std::lock_guard lock(mutex_);
    for (; !is_stopped() && !scoreboard_.is_decided() && next_ < config_.schedule.end(); ++next_) {
      if (!config_.schedule.at(next_).is_scheduled || scoreboard_.has(next_)) continue;
      if (config_.is_like_cutechess && !json_) {
        progress_.clear();
        print_line(fmt::format("Started game {} of {} ({})", next_ + 1, config_.schedule.games(),
                               players_of(next_)));
      }
      return next_++;
    }
    return std::nullopt;
  }

  std::string players_of(std::int64_t number) const {
    const auto [white, black] = config_.schedule.at(number).engines;
    return config_.engines[static_cast<std::size_t>(white)].name + " vs " +
           config_.engines[static_cast<std::size_t>(black)].name;
  }

  void finish(std::int64_t number, const PlayedGame& game) {
    const std::lock_guard lock(mutex_);
    if (journal_) journal_->write(number, game.record);
    if (positions_)
      positions_->write(std::exchange(positions_closing_, {}) +
                        to_fen(game.record.record().setup()) + '\n');
    for (const Output* file : {games_.get(), positions_.get()}) {
      if (file != nullptr && !file->status())
        transcript_.warn(file->status().error().message() + "; the match goes on without it");
    }
    scoreboard_.add(number, game.record);
    if (game.has_failed_engine && !config_.recovers) has_lost_an_engine_ = true;
    progress_.clear();
    if (!json_) report(number, game);
    if (!config_.sprt) {
      progress_.show_share("games", static_cast<double>(scoreboard_.games() - resumed_) /
                                        static_cast<double>(config_.schedule.games() - resumed_));
    }
  }

  void report(std::int64_t number, const PlayedGame& game) {
    print_line(fmt::format("{} {} ({}): {} {{{}}}",
                           config_.is_like_cutechess ? "Finished game" : "Game", number + 1,
                           players_of(number), game.record.result, game.ending));
    if (config_.is_like_cutechess && config_.engines.size() == 2)
      print_line(scoreboard_.score_line());
    is_reported_ =
        config_.rating_interval > 0 && scoreboard_.games() % config_.rating_interval == 0;
    if (is_reported_) print_line(scoreboard_.text());
  }

  const Config& config_;
  const Openings& openings_;
  bool json_;
  std::atomic<bool> has_failed_ = false;
  std::atomic<bool> has_lost_an_engine_ = false;
  Transcript transcript_;

  std::mutex mutex_;  // for everything below
  Scoreboard scoreboard_;
  std::shared_ptr<Output> games_;
  std::optional<Journal> journal_;
  std::shared_ptr<Output> positions_;
  std::string positions_closing_;  // of what it held before
  ProgressLine progress_;
  std::int64_t resumed_ = 0;
  std::int64_t next_ = 0;
  std::string failure_;
  bool is_reported_ = false;
};

// An interruption abandons the games in progress; the next run goes on from the finished ones.
Result<ExitStatus> run_tournament(const Arguments& given) {
  const Result<Config> config = config_from(given);
  if (!config) return config.error();
  const Arguments arguments = with_engines_inputs(given, *config);
  if (arguments.has("suite")) return run_test_suite(arguments, *config);
  const Result<Openings> openings = Openings::from(arguments, config->settings);
  if (!openings) return openings.error();
  // Ending in good order takes the engines' own children down too.
  catch_interruptions(true);
  Tournament tournament(*config, *openings);
  if (const Status opened = tournament.open_files(arguments); !opened) return opened.error();
  return tournament.run();
}

}  // namespace
}  // namespace misere::match

int main(int argc, char** argv) {
  using namespace misere;
  const Usage usage{
      "misere-match",
      "Plays matches and tournaments between UCI and XBoard engines, in every variant.\n"
      "With --suite it runs engines on test positions instead.\n"
      "An engine's settings, separated by commas: cmd=PROGRAM, name=, arg= (repeatable), dir=,\n"
      "proto=uci|xboard, option.NAME=, variant= (its own name for the game), timemargin=MS,\n"
      "ponder, whitepov, debug, restart=auto|on|off, initstr=, stderr=FILE, conf= (its name in\n"
      "engines.json), and its own tc=, st=, depth=, nodes= or timeout=.\n"
      "\n"
      "A command line of cutechess-cli's runs as it is, with -engine, -each, -variant, -rounds, "
      "-games,\n"
      "-repeat, -openings, -pgnout, -concurrency, -tournament, -sprt, -draw, -resign, -maxmoves, "
      "-tb,\n"
      "-recover, -ratinginterval, -srand, -event, -site, -epdout, -debug, -wait and -noswap.",
      {{"engine", "SETTINGS", "An engine; a match needs two or more"},
       {"with", "KEY=VALUE", "One more setting for the engine before it, with any commas"},
       {"each", "SETTINGS", "Settings for all engines"},
       kEngineListFlag,
       {"suite", "FILE", "Test on EPD records with bm or am; the word wins is our own suite"},
       kVariantFlag,
       {"option", "NAME=VALUE", "A rule switch, StartFEN, or an option for all engines"},
       {"tc", "[MOVES/]TIME[+INC]", "The clock, in seconds"},
       {"st", "SECONDS", "A fixed time for each move"},
       {"depth", "N", "A depth limit"},
       {"nodes", "N", "A node limit"},
       {"timeout", "SECONDS",
        "For any answer that no clock limits (default: 60, but none for a move)"},
       {"tournament", "KIND", "round-robin (default), or gauntlet for the first engine"},
       {"games", "N", "Between each two engines (default: 2; with --sprt, no limit)"},
       {"rounds", "N", "Multiplies --games"},
       {"concurrency", "N", "Games at a time (default: 1)"},
       {"openings", "FILE", "EPD or PGN, or level, random or 960; each gets both colours"},
       {"plies", "N", "The most plies of a PGN opening, or the random ones (default: 4)"},
       {"order", "ORDER", "Of the file's openings: sequential (default) or random"},
       {"start", "N", "The first opening to play (default: 1)"},
       {"draw", "RULE", "Adjudicate draws, as in movenumber=40,movecount=8,score=10"},
       {"resign", "RULE", "Adjudicate losses, as in movecount=3,score=1000,twosided=true"},
       {"maxmoves", "N", "Call a game drawn after so many moves"},
       {"tb", "DIR", "Adjudicate by these endgame tables"},
       {"no-recover", "", "Stop when an engine crashes or hangs"},
       {"cutechess", "", "Schedule, judge and report as cutechess-cli does"},
       {"repeat", "N", "With --cutechess, the games from each opening (default: 1)"},
       {"policy", "WHEN", "With --cutechess, a new opening for each encounter or round"},
       {"noswap", "", "With --cutechess, the engines keep their colours"},
       {"srand", "N", "With --cutechess, the seed of the openings' order"},
       {"ratinginterval", "N", "Games between two reports (default: 50)"},
       {"event", "NAME", "For the games' tags"},
       {"site", "NAME", "Likewise"},
       {"no-scores", "", "Leave the moves' scores and times out of the PGN"},
       {"sprt", "ELO0,ELO1", "Stop when a sequential test decides; may end with ,ALPHA,BETA"},
       match::kGamesFileFlag,
       match::kPositionsFileFlag,
       match::kLogFlag,
       {"debug", "", "Show everything that is said to and by the engines"},
       {"wait", "MS", "Pause between two games"},
       kEncodingFlag,
       kFenFlag,
       kMovesFlag,
       {"threads", "N", "For all engines"},
       {"hash", "MB", "For all engines"},
       {"seed", "N", "Gives other level or random openings"},
       kJsonFlag},
      "  misere-match --engine cmd=./new --engine cmd=./old --tc 2+0.02 --openings level \\\n"
      "      --sprt 0,10 --concurrency 4 --pgn test.pgn\n"
      "  misere-match --variant suicide --engine cmd=misere --engine cmd=sjeng,proto=xboard \\\n"
      "      --tc 10+0.1 --games 20\n"
      "  misere-match --engine cmd=./new --suite wins --st 0.1"};
  const std::vector<std::string_view> words = start_console(argc, argv);
  if (!match::is_cutechess_command(words)) return run_program(usage, words, match::run_tournament);
  const Result<std::vector<std::string>> ours = match::from_cutechess_command(words);
  if (!ours)
    return run_program(usage, {}, [&ours](const Arguments& /*none*/) { return ours.error(); });
  return run_program(usage, std::vector<std::string_view>(ours->begin(), ours->end()),
                     match::run_tournament);
}

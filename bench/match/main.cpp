#include <fmt/format.h>

#include <mutex>
#include <set>

#include "bench/match/journal.hpp"
#include "bench/match/openings.hpp"
#include "bench/match/referee.hpp"
#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "engine/platform/path.hpp"
#include "engine/platform/thread.hpp"

namespace misere::match {
namespace {

// Each line starts like "0.012 [1] ".
bool starts_like_a_log(std::string_view start) {
  const std::size_t end = start.find_first_not_of("0123456789.");
  return end >= 5 && end != std::string_view::npos && start.substr(end).starts_with(" [");
}

constexpr OutputKind kGamesOutput{OutputKind::Use::kAppended, starts_like_pgn};
constexpr OutputKind kLogOutput{OutputKind::Use::kAppended, starts_like_a_log};
constexpr Flag kGamesFileFlag{"pgn", "FILE",
                              "Add each game as it ends. The same command resumes from this file",
                              &kGamesOutput};
constexpr Flag kLogFlag{"log", "FILE", "Add everything that is said to and by the engines",
                        &kLogOutput};

class Tournament {
 public:
  Tournament(const Config& config, const Openings& openings, bool json)
      : config_(config), openings_(openings), json_(json), scoreboard_(config) {}

  Status open_files(Arguments arguments) {
    for (const EngineConfig& engine : config_.engines) {
      std::vector<std::string> words = engine.command.arguments;
      for (const auto& [name, value] : engine.options) words.push_back(value);
      for (std::string& word : words)
        word = name_of(path_of(engine.command.directory) / path_of(word));
      arguments.add_inputs(words);
    }
    Status opened = assign(games_, Output::claim(arguments, kGamesFileFlag));
    if (opened) opened = assign(log_, Output::claim(arguments, kLogFlag));
    if (opened && games_) opened = assign(journal_, Journal::open(*games_, config_, scoreboard_));
    resumed_ = scoreboard_.games();
    if (opened && resumed_ > 0)
      print_error(
          fmt::format("Resuming after the {} games in {}", resumed_, quote(games_->path())));
    return opened;
  }

  Result<ExitStatus> run() {
    run_in_parallel(config_.concurrency, [this](int table) { play_at(table); });
    progress_.clear();
    const Status finished = finish_all({games_.get(), log_.get()});
    if (!failure_.empty()) return Error{failure_};
    print_line(json_ ? scoreboard_.json() : scoreboard_.text());
    if (is_interrupted())
      print_error(games_ ? "Stopped before the end. The same command goes on"
                         : "Stopped before the end");
    if (!finished) return finished.error();
    return is_interrupted() ? kCheckFailed : kDone;
  }

 private:
  bool is_stopped() const { return has_failed_ || is_interrupted(); }

  void play_at(int table) {
    Host host{[this] { return is_stopped(); }, {}, [this](const std::string& text) { warn(text); }};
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
      has_failed_ = true;
    }
  }

  std::optional<std::int64_t> next_game() {
    const std::lock_guard lock(mutex_);
    for (; !is_stopped() && !scoreboard_.is_decided() &&
           2 * Fixture(config_, next_).opening < config_.games_per_pairing;
         ++next_) {
      if (Fixture(config_, next_).is_scheduled && !scoreboard_.has(next_)) return next_++;
    }
    return std::nullopt;
  }

  void finish(std::int64_t number, const pgn::Game& game) {
    const std::lock_guard lock(mutex_);
    if (journal_) journal_->write(number, game);
    if (games_ && !games_->status())
      warn_once(games_->status().error().message + "; the match goes on without it");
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

  void warn_once(const std::string& text) {
    if (warnings_.insert(text).second) print_error("warning: " + text);
  }

  void warn(const std::string& text) {
    const std::lock_guard lock(mutex_);
    warn_once(text);
  }

  void log(int table, const std::string& line) {
    const std::lock_guard lock(mutex_);
    log_->write(fmt::format("{:.3f} [{}] {}\n", seconds_since(start_), table + 1, line));
  }

  const Config& config_;
  const Openings& openings_;
  bool json_;
  std::atomic<bool> has_failed_ = false;
  Clock::time_point start_ = Clock::now();

  std::mutex mutex_;  // for everything below
  Scoreboard scoreboard_;
  std::shared_ptr<Output> games_;
  std::optional<Journal> journal_;
  std::shared_ptr<Output> log_;
  ProgressLine progress_;
  std::set<std::string> warnings_;
  std::int64_t resumed_ = 0;
  std::int64_t next_ = 0;
  std::string failure_;
};

// An interruption abandons the games in progress; the next run goes on from the finished ones.
Result<ExitStatus> run_tournament(const Arguments& arguments) {
  const Result<Config> config = config_from(arguments);
  if (!config) return config.error();
  const Result<Openings> openings = Openings::from(arguments, config->settings);
  if (!openings) return openings.error();
  // Ending in good order takes the engines' own children down too.
  catch_interruptions(true);
  Tournament tournament(*config, *openings, arguments.has("json"));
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
       match::kGamesFileFlag,
       match::kLogFlag,
       kEncodingFlag,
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
  return run_program(usage, start_console(argc, argv), match::run_tournament);
}

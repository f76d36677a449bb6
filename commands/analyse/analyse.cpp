#include <fmt/format.h>

#include <algorithm>
#include <mutex>
#include <nlohmann/json.hpp>

#include "commands/analyse/annotation.hpp"
#include "commands/analyse/html.hpp"
#include "commands/analyse/journal.hpp"
#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "commands/common/output.hpp"
#include "commands/subcommands.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/system.hpp"

namespace misere {
namespace {

constexpr Flag kPageFlag{"html", "FILE", "Also write a page with a board and a score graph",
                         Writes::kWholeFile};
constexpr Flag kPuzzlesFlag{"puzzles", "FILE", "Also write the missed wins as EPD",
                            Writes::kWholeFile};

Result<Limits> limits_from(const Arguments& arguments) {
  if (arguments.has("nodes") && arguments.has("seconds"))
    return Error{"give --seconds or --nodes, not both"};
  Limits limits;
  const Status read =
      arguments.has("nodes")
          ? assign(limits.nodes, parse_unsigned("--nodes", *arguments.value("nodes"), 1))
          : assign(limits.move_time,
                   parse_seconds("--seconds", arguments.value("seconds").value_or("0.5")));
  if (!read) return read.error();
  return limits;
}

class Analyser {
 public:
  Analyser(const Arguments& arguments, Settings settings, Limits limits, Language language)
      : arguments_(arguments),
        settings_(std::move(settings)),
        limits_(std::move(limits)),
        language_(language),
        journal_(arguments),
        overview_(language) {
    settings_.skill_level = Skill::kFullStrength;
    settings_.limits_strength = false;
    settings_.variety = 0;
    settings_.move_overhead_ms = 0;
    limits_.stop = &stop_;
  }

  Result<ExitStatus> run() {
    Status ready = assign(first_game_, arguments_.integer("first-game", 1, INT32_MAX, 1));
    if (ready) ready = assign(page_, Output::claim(arguments_, kPageFlag));
    if (ready) ready = assign(puzzles_, Output::claim(arguments_, kPuzzlesFlag));
    if (!ready) return ready.error();
    next_game_ = first_game_;
    ignore_broken_pipes();
    if (journal_.earlier_reviews() > 0)
      print_error(fmt::format("Going on after the {} games in {}", journal_.earlier_reviews(),
                              quote_path(journal_.path())));
    printed_before_ = journal_.games_left_in(system::path_behind(stdout)).value_or(0);
    Result<ExitStatus> status = for_each_game(
        arguments_.operands(), arguments_, settings_.rules,
        [this](pgn::Entry& entry) { return take(entry.number, *std::move(entry.game)); });
    // The games before a failed read are sound.
    if (const Status reviewed = review_batch(true); !reviewed) status = reviewed.error();
    if (stop_) return stop();
    if (status && games_ > 1 && !arguments_.has("json")) print_line(overview_.text());
    const Status finished = status && games_ > 0 ? finish_files() : Status();
    // A mistyped name must not cost a stopped run its work.
    if (status || games_ > 0) journal_.remove();
    if (status && *status == kDone && games_ == 0) return Error{why_nothing_was_analysed()};
    return finished ? status : finished.error();
  }

 private:
  Status finish_files() {
    if (page_ && games_ > 1) page_->write(html_overview(overview_, language_));
    if (page_) page_->write("</html>\n");
    for (Output* output : {page_.get(), puzzles_.get()}) {
      if (output != nullptr && journal_.games_left_in(output->path())) output->take_over();
    }
    return finish_all({page_.get(), puzzles_.get()});
  }

  // The next run writes the files anew. It prints all games too, unless it adds to this run's.
  Result<ExitStatus> stop() {
    const Status finished = games_ > 0 ? finish_files() : Status();
    for (const Output* output : {page_.get(), puzzles_.get()}) {
      if (output != nullptr && output->status()) journal_.add_output(output->path(), games_);
    }
    journal_.add_output(system::path_behind(stdout), std::max(games_, printed_before_));
    print_error(
        journal_.status()
            ? "Stopped. The same command goes on, in this directory"
            : fmt::format(
                  "Stopped, and {}. To go on, add --first-game {}, and write to other files",
                  journal_.status().error().message(), next_game_));
    return finished ? Result<ExitStatus>(kCheckFailed) : finished.error();
  }

  std::string why_nothing_was_analysed() const {
    const auto player = arguments_.value("player");
    return fmt::format("no game{} {}",
                       first_game_ > 1 ? fmt::format(" from number {} on", first_game_) : "",
                       player ? "has the player " + quote(*player) : "is of our variants");
  }

  std::array<bool, 2> sides_to_mark(std::size_t number, const pgn::Game& game) const {
    if (number < first_game_) return {};
    const auto player = arguments_.value("player");
    const auto is_wanted = [&](Color side) {
      return !player || equal_ignoring_case(pgn::tag_value(game.tags, color_name(side)), *player);
    };
    return {is_wanted(kWhite), is_wanted(kBlack)};
  }

  // A pipe's games may come slowly, so they wait only for enough to keep the threads busy.
  std::size_t batch_size() const {
    constexpr std::size_t kOfAFile = 1000;
    const std::vector<std::string>& paths = arguments_.operands();
    return std::all_of(paths.begin(), paths.end(), is_regular_file)
               ? kOfAFile
               : static_cast<std::size_t>(2 * settings_.threads - 1);
  }

  Status take(std::size_t number, pgn::Game game) {
    const std::array<bool, 2> marked = sides_to_mark(number, game);
    if (stop_) return Error{"stopped"};
    if (!marked[kWhite] && !marked[kBlack]) return {};
    if (Status reviewed = batch_.size() < batch_size() ? Status() : review_batch(false); !reviewed)
      return reviewed;
    const bool has_variations = arguments_.has("variations");
    remove_our_notes(game, has_variations);
    batch_.push_back({number, std::move(game), marked, language_});
    if (has_variations) batch_.back().take_variations();
    for (const ReviewedGame* line : batch_.back().lines())
      moves_in_all_ += line->game.line.moves.size();
    return {};
  }

  // Each thread takes whole games, and a lone game gets all threads.
  Status review_batch(bool is_last) {
    if (batch_.empty() || stop_ || !failure_) return failure_;
    const int workers = std::min(settings_.threads, static_cast<int>(batch_.size()));
    sessions_.resize(static_cast<std::size_t>(workers));
    std::atomic<std::size_t> next = 0;
    std::vector<bool> is_done(batch_.size());
    std::size_t written = 0;
    next_game_ = batch_.front().number;
    run_in_parallel(workers, [&](int worker) {
      for (std::size_t at = next++; at < batch_.size() && !stop_; at = next++) {
        const Status reviewed = review_game(batch_[at], sessions_[static_cast<std::size_t>(worker)],
                                            settings_.threads / workers);
        const std::lock_guard lock(mutex_);
        if (!reviewed && !stop_) failure_ = reviewed;
        if (!reviewed || !failure_) return;
        for (is_done[at] = true; written < batch_.size() && is_done[written]; ++written)
          write(batch_[written], is_last && written + 1 == batch_.size());
      }
    });
    progress_.clear();
    batch_.clear();
    return failure_;
  }

  Status review_game(ReviewedGame& reviewed, std::unique_ptr<Session>& session, int threads) {
    if (!session || session->settings().rules != reviewed.game.rules ||
        session->settings().threads != threads) {
      session.reset();
      Settings settings = settings_;
      settings.rules = reviewed.game.rules;
      settings.threads = threads;
      if (Status made = assign(session, Session::create(settings)); !made) return made;
    }
    const auto count_move = [&] {
      const std::lock_guard lock(mutex_);
      progress_.show_share(fmt::format("game {}", next_game_),
                           static_cast<double>(++moves_done_) / static_cast<double>(moves_in_all_));
    };
    reviewed.book_exit = session->nets_and_tables().book().exit_of(reviewed.game.record());
    for (ReviewedGame* line : reviewed.lines()) {
      const bool is_new = !journal_.restore(*line);
      if (is_new)
        line->moves =
            review(*session, line->game.record(), {limits_, puzzles_ != nullptr, count_move});
      if (is_new && stop_) return Error{"stopped"};
      const std::lock_guard lock(mutex_);
      if (is_new) journal_.add(*line);
      if (!is_new) moves_in_all_ -= line->moves.size();
    }
    print_warnings(session->take_warnings());
    return {};
  }

  // The overview goes into the last game's JSON, since scripts take every line for a game.
  void print(const ReviewedGame& reviewed, bool is_last) {
    if (arguments_.has("json")) {
      Json object = reviewed.json();
      if (is_last && games_ > 0) object["overview"] = overview_.json();
      print_json(object);
    } else {
      const std::string text = pgn::to_text(annotated(reviewed));
      print_line(std::string_view(text).substr(0, text.size() - 1));
    }
    if (std::ferror(stdout) != 0 && !page_ && !puzzles_)
      failure_ = Error{"can't write to standard output"};
  }

  void write(const ReviewedGame& reviewed, bool is_last) {
    progress_.clear();
    overview_.add(reviewed);
    if (games_ >= printed_before_) print(reviewed, is_last);
    if (page_ && games_ == 0) page_->write(html_start(language_));
    if (page_) page_->write(html_section(reviewed));
    if (puzzles_) puzzles_->write(reviewed.puzzles());
    ++games_;
    next_game_ = reviewed.number + 1;
  }

  const Arguments& arguments_;
  Settings settings_;
  Limits limits_;
  Language language_;
  const std::atomic<bool>& stop_ = catch_interruptions();
  std::shared_ptr<Output> page_;
  std::shared_ptr<Output> puzzles_;
  std::size_t first_game_ = 1;
  std::size_t printed_before_ = 0;  // games that standard output has from a stopped run
  std::vector<ReviewedGame> batch_;
  std::vector<std::unique_ptr<Session>> sessions_;  // one a thread

  std::mutex mutex_;  // for the outputs, and everything below
  ReviewJournal journal_;
  Overview overview_;
  Status failure_;
  ProgressLine progress_;
  std::size_t next_game_ = 1;
  std::size_t games_ = 0;
  std::size_t moves_done_ = 0;
  std::size_t moves_in_all_ = 0;
};

Result<ExitStatus> analyse_file(const Arguments& arguments) {
  const Result<Settings> settings = settings_from(arguments, {.hash_megabytes = 64});
  if (!settings) return settings.error();
  const Result<Limits> limits = limits_from(arguments);
  if (!limits) return limits.error();
  const Result<Language> language = asked_language(arguments);
  if (!language) return language.error();
  return Analyser(arguments, *settings, *limits, *language).run();
}

}  // namespace

int analyse_command(Words words) {
  const Usage usage{"misere analyse",
                    "Scores every move of some records, marks mistakes and missed wins, and prints "
                    "annotated PGN.",
                    {{"player", "NAME", "Only this player's games and faults"},
                     {"seconds", "S", "The time for each move (default: 0.5)"},
                     {"nodes", "N", "The nodes for each move instead, which is repeatable"},
                     {"first-game", "N", "Skip the games before this one"},
                     {"variations", "", "Judge the variations too, as in a repertoire"},
                     kPageFlag,
                     kPuzzlesFlag,
                     kEncodingFlag,
                     kNotationFlag,
                     kVariantFlag,
                     kOptionFlag,
                     {"threads", "N", "Games to review at a time (default: 1)"},
                     kHashFlag,
                     kAskedLanguageFlag,
                     kJsonFlag},
                    "  misere analyse games.pgn --player anna --html games.html > annotated.pgn\n"
                    "  misere analyse games.pgn --nodes 1000000 --puzzles missed.epd --json",
                    "FILE..."};
  return run_program(usage, words, analyse_file);
}

}  // namespace misere

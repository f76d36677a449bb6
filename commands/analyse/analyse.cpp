#include <fmt/format.h>

#include <algorithm>

#include "commands/analyse/reviewed_game.hpp"
#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "commands/common/output.hpp"
#include "commands/subcommands.hpp"
#include "engine/platform/input_file.hpp"

namespace misere {
namespace {

bool is_our_page(std::string_view start) {
  return start.starts_with("<!DOCTYPE html>") &&
         start.find("<title>Misère analysis</title>") != std::string_view::npos;
}

bool are_our_puzzles(std::string_view start) {
  const std::vector<std::string_view> lines = split(start.substr(0, start.rfind('\n')), '\n');
  return std::all_of(lines.begin(), lines.end(), [](std::string_view line) {
    return line.find("; id \"game ") != std::string_view::npos &&
           line.find("; variant ") != std::string_view::npos;
  });
}

constexpr OutputKind kPageOutput{OutputKind::Use::kReplaced, is_our_page};
constexpr OutputKind kPuzzlesOutput{OutputKind::Use::kReplaced, are_our_puzzles};
constexpr Flag kPageFlag{"html", "FILE", "Also write a page with a board and a score graph",
                         &kPageOutput};
constexpr Flag kPuzzlesFlag{"puzzles", "FILE", "Also write the missed wins as EPD",
                            &kPuzzlesOutput};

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
  Analyser(const Arguments& arguments, Settings settings, Limits limits)
      : arguments_(arguments), settings_(std::move(settings)), limits_(std::move(limits)) {
    settings_.skill_level = Skill::kFullStrength;
    settings_.move_overhead_ms = 0;
  }

  Result<ExitStatus> run() {
    Status ready = assign(first_game_, arguments_.integer("first-game", 1, INT32_MAX, 1));
    if (ready) ready = assign(page_, Output::claim(arguments_, kPageFlag));
    if (ready) ready = assign(puzzles_, Output::claim(arguments_, kPuzzlesFlag));
    if (!ready) return ready.error();
    next_game_ = first_game_;
    const Rules rules = settings_.rules;
    count_moves(rules);
    Result<ExitStatus> status = for_each_game(
        arguments_, rules,
        [this](std::size_t number, const pgn::Game& game) { return analyse(number, game); });
    if (!status && !stop_) return status;
    if (page_ && games_ > 0) page_->write("</html>\n");
    const Status finished = finish_all({page_.get(), puzzles_.get()});
    if (stop_) {
      print_error(fmt::format("Stopped. To go on, add --first-game {}{}", next_game_,
                              games_ > 0 ? ", and write to other files" : ""));
      status = kCheckFailed;
    }
    if (*status == kDone && games_ == 0) return Error{why_nothing_was_analysed()};
    return finished ? status : finished.error();
  }

 private:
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

  // For the time left. A pipe can't be read twice, and then each game has its own progress.
  void count_moves(Rules rules) {
    const std::vector<std::string>& files = arguments_.operands();
    if (!progress_.is_on_terminal() || files.size() != 1 || !is_regular_file(files[0])) return;
    Result<TextFile> file = TextFile::open(files[0], arguments_.value(kEncodingFlag.name));
    if (!file) return;
    static_cast<void>(for_each_entry(*file, rules, std::nullopt, [this](const pgn::Entry& entry) {
      if (entry.game && sides_to_mark(entry.number, *entry.game) != std::array{false, false})
        moves_in_all_ += entry.game->line.moves.size();
      return stop_ ? Error{"stopped"} : Status();
    }));
  }

  Status analyse(std::size_t number, const pgn::Game& game) {
    ReviewedGame reviewed{number, game, {}, sides_to_mark(number, game)};
    if (!reviewed.marked[kWhite] && !reviewed.marked[kBlack]) return {};
    next_game_ = number;
    if (!session_ || game.rules != settings_.rules) {
      session_.reset();
      settings_.rules = game.rules;
      if (Status made = assign(session_, Session::create(settings_)); !made) return made;
    }
    moves_in_all_ = std::max(moves_in_all_, moves_done_ + game.line.moves.size());
    reviewed.moves = review(*session_, game.record(), limits_, stop_, [&] {
      progress_.show_share(fmt::format("game {}", number),
                           static_cast<double>(++moves_done_) / static_cast<double>(moves_in_all_));
    });
    progress_.clear();
    print_warnings(session_->take_warnings());
    if (stop_) return Error{"stopped"};
    const std::string text = arguments_.has("json") ? reviewed.json() : reviewed.annotated_pgn();
    print_line(std::string_view(text).substr(0, text.size() - 1));
    if (page_ && games_ == 0) page_->write(html_page_start());
    if (page_) page_->write(html_section(reviewed));
    if (puzzles_) puzzles_->write(reviewed.puzzles());
    ++games_;
    ++next_game_;
    return {};
  }

  const Arguments& arguments_;
  Settings settings_;
  Limits limits_;
  std::unique_ptr<Session> session_;
  const std::atomic<bool>& stop_ = catch_interruptions();
  std::shared_ptr<Output> page_;
  std::shared_ptr<Output> puzzles_;
  std::size_t first_game_ = 1;
  std::size_t next_game_ = 1;
  ProgressLine progress_;
  std::size_t games_ = 0;
  std::size_t moves_done_ = 0;
  std::size_t moves_in_all_ = 0;
};

Result<ExitStatus> analyse_file(const Arguments& arguments) {
  const Result<Settings> settings = settings_from(arguments, {.hash_megabytes = 64});
  if (!settings) return settings.error();
  const Result<Limits> limits = limits_from(arguments);
  if (!limits) return limits.error();
  return Analyser(arguments, *settings, *limits).run();
}

}  // namespace

int analyse_command(Words words) {
  const Usage usage{
      "misere analyse",
      "Scores every move of a record, marks mistakes and missed wins, and prints annotated PGN.",
      {{"player", "NAME", "Only this player's games and faults"},
       {"seconds", "S", "The time for each search (default: 0.5)"},
       {"nodes", "N", "The nodes for each search instead, which is repeatable"},
       {"first-game", "N", "Skip the games before this one"},
       kPageFlag,
       kPuzzlesFlag,
       kEncodingFlag,
       kNotationFlag,
       kVariantFlag,
       kOptionFlag,
       kThreadsFlag,
       kHashFlag,
       kJsonFlag},
      "  misere analyse games.pgn --player anna --html games.html > annotated.pgn\n"
      "  misere analyse games.pgn --nodes 1000000 --puzzles missed.epd --json",
      "FILE"};
  return run_program(usage, words, analyse_file);
}

}  // namespace misere

#include <fmt/format.h>

#include <filesystem>

#include "commands/analyse/reviewed_game.hpp"
#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "commands/subcommands.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/platform/path.hpp"

namespace misere {
namespace {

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
    Status ready = open("html", page_);
    if (ready) ready = open("puzzles", puzzles_);
    if (ready && page_) ready = page_->write(html_page_start());
    if (!ready) return ready.error();
    const Rules rules = settings_.rules;
    count_moves(rules);
    Result<ExitStatus> status = for_each_game(
        arguments_, rules,
        [this](std::size_t number, const pgn::Game& game) { return analyse(number, game); });
    if (!status || (*status != kDone && games_ == 0)) return status;
    if (games_ == 0) {
      const auto player = arguments_.value("player");
      return Error{player ? "no game has the player " + quote(*player)
                          : "no game is of our variants"};
    }
    if (page_) ready = page_->write("</html>\n");
    if (ready && page_) ready = page_->commit();
    if (ready && puzzles_) ready = puzzles_->commit();
    return ready ? status : ready.error();
  }

 private:
  Status open(std::string_view flag, std::unique_ptr<OutputFile>& file) const {
    if (!arguments_.has(flag)) return {};
    const std::string path(*arguments_.value(flag));
    for (const std::string& input : arguments_.operands()) {
      if (is_same_file(path, input))
        return Error{fmt::format("--{} would overwrite the games in {}", flag, quote(path))};
    }
    if (arguments_.value("html") == arguments_.value("puzzles"))
      return Error{"--html and --puzzles need different files"};
    return assign(file, OutputFile::replacing(path));
  }

  std::array<bool, 2> sides_to_mark(const pgn::Game& game) const {
    const auto player = arguments_.value("player");
    const auto is_wanted = [&](Color side) {
      return !player || equal_ignoring_case(pgn::tag_value(game.tags, color_name(side)), *player);
    };
    return {is_wanted(kWhite), is_wanted(kBlack)};
  }

  // For the time left. A pipe can't be read twice, and then each game has its own progress.
  void count_moves(Rules rules) {
    std::error_code ignored;
    const std::vector<std::string>& files = arguments_.operands();
    if (!progress_.is_on_terminal() || files.size() != 1 ||
        !std::filesystem::is_regular_file(path_of(files[0]), ignored))
      return;
    static_cast<void>(
        for_each_entry(files[0], rules, std::nullopt, [this](const pgn::Entry& entry) {
          if (entry.game && sides_to_mark(*entry.game) != std::array{false, false})
            moves_in_all_ += entry.game->line.moves.size();
          return Status();
        }));
  }

  Status analyse(std::size_t number, const pgn::Game& game) {
    ReviewedGame reviewed{number, game, {}, sides_to_mark(game)};
    if (!reviewed.marked[kWhite] && !reviewed.marked[kBlack]) return {};
    ++games_;
    if (!session_ || game.rules != settings_.rules) {
      session_.reset();
      settings_.rules = game.rules;
      if (Status made = assign(session_, Session::create(settings_)); !made) return made;
    }
    moves_in_all_ = std::max(moves_in_all_, moves_done_ + game.line.moves.size());
    reviewed.moves = review(*session_, game.record(), limits_, [&] {
      progress_.show_share(fmt::format("game {}", number),
                           static_cast<double>(++moves_done_) / static_cast<double>(moves_in_all_));
    });
    progress_.clear();
    print_warnings(session_->take_warnings());
    const std::string text = arguments_.has("json") ? reviewed.json() : reviewed.annotated_pgn();
    print_line(std::string_view(text).substr(0, text.size() - 1));
    Status written = page_ ? page_->write(html_section(reviewed)) : Status();
    return written && puzzles_ ? puzzles_->write(reviewed.puzzles()) : written;
  }

  const Arguments& arguments_;
  Settings settings_;
  Limits limits_;
  std::unique_ptr<Session> session_;
  std::unique_ptr<OutputFile> page_;
  std::unique_ptr<OutputFile> puzzles_;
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
       {"html", "FILE", "Also write a page with a board and a score graph"},
       {"puzzles", "FILE", "Also write the missed wins as EPD"},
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

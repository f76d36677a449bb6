#include <fmt/format.h>

#include <deque>
#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "commands/common/output.hpp"
#include "commands/nim/nim.hpp"
#include "commands/subcommands.hpp"
#include "engine/exercises/board_exercises.hpp"
#include "engine/exercises/ending_exercises.hpp"
#include "engine/exercises/nim_exercises.hpp"
#include "engine/exercises/words.hpp"
#include "engine/exercises/worksheet.hpp"
#include "engine/messages/exercises.hpp"
#include "engine/messages/review.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/html.hpp"

namespace misere {
namespace {

using exercises::BoardExercise;
using exercises::NimExercise;

constexpr Flag kWorksheetFlag{"html", "FILE", "Write a worksheet for A4, with its key",
                              Writes::kWholeFile};
constexpr Flag kFromFlag{"from", "FILE",
                         "Take the positions from these games, or from this list of them"};
constexpr Flag kMaterialFlag{
    "material", "KvR",
    "Endings with these men, to win against perfect defence; many moves may win"};
constexpr Flag kHoldFlag{"hold", "", "With --material: drawn endings, which few moves hold"};
constexpr std::int64_t kMostExercises = 10'000;
// Of more games, a random sample of so many is kept.
constexpr std::size_t kMostSources = 200'000;

class PuzzlesCommand {
 public:
  explicit PuzzlesCommand(const Arguments& arguments) : arguments_(arguments) {}

  Result<ExitStatus> run() {
    if (const Status read = read_flags(); !read) return read.error();
    return arguments_.has("nim") ? make_nim() : make_board();
  }

 private:
  // Only the main line, since there may be very many.
  struct Source {
    explicit Source(const pgn::Entry& entry) : number(entry.number), start(entry.game->start) {
      moves.reserve(entry.game->line.moves.size());
      for (const pgn::AnnotatedMove& each : entry.game->line.moves) moves.push_back(each.move);
    }

    GameRecord record(Rules rules) const {
      GameRecord game = *GameRecord::start(start, rules);
      for (const Move move : moves) game.play(move);
      return game;
    }

    std::size_t number;
    Setup start;
    std::vector<Move> moves;
  };

  Status read_flags() {
    const bool is_nim = arguments_.has("nim");
    for (const auto& [flag, value] : arguments_.flags()) {
      if (is_nim && (flag == "variant" || flag == "from" || flag == "option" || flag == "material"))
        return Error{fmt::format("--{} can't be used with --nim", flag)};
      if (!is_nim && flag == "misere") return Error{"--misere needs --nim"};
    }
    if (arguments_.has(kHoldFlag.name) && !arguments_.has(kMaterialFlag.name))
      return Error{"--hold needs --material"};
    // Short enough to copy from a sheet.
    const auto new_seed = static_cast<std::int64_t>(Settings().random_seed() % 1'000'000);
    Status status = assign(count_, arguments_.integer("count", 1, kMostExercises, 6));
    if (status)
      status = assign(heading_.level, arguments_.integer("level", 1, exercises::kLevels, 1));
    if (status) status = assign(heading_.language, language_from(arguments_));
    if (status)
      status = assign(heading_.seed, arguments_.integer(kSeedFlag.name, 0, INT32_MAX, new_seed));
    return status;
  }

  Result<ExitStatus> make_nim() {
    const Result<nim::Rules> rules = nim::rules_from(arguments_, arguments_.value("nim"));
    if (!rules) return rules.error();
    exercises::NimExercises maker(*rules, heading_.level, heading_.seed);
    return collect<NimExercise>([&maker] { return maker.next(); });
  }

  Result<ExitStatus> make_board() {
    const Result<Settings> settings = settings_from(arguments_);
    if (!settings) return settings.error();
    NetsAndTables known;
    if (const Status opened = open_tablebase(*settings, known); !opened) return opened.error();
    Rules rules = settings->rules;
    if (const auto material = arguments_.value(kMaterialFlag.name))
      return make_endings(rules, *material, known.tablebase);
    const std::optional<std::string_view> path = arguments_.value(kFromFlag.name);
    if (const Status read = path ? read_sources(std::string(*path), rules) : Status(); !read)
      return read.error();
    exercises::BoardExercises maker(rules, heading_.level, heading_.seed, known.tablebase);
    if (const Status ready = maker.prepare(); !ready) return ready.error();
    return collect<BoardExercise>([&] { return path ? from_sources(maker) : maker.from_play(); });
  }

  Result<ExitStatus> make_endings(Rules rules, std::string_view material,
                                  const std::shared_ptr<const Tablebase>& tables) {
    if (arguments_.has(kFromFlag.name)) return Error{"--from can't be used with --material"};
    if (!std::holds_alternative<LosingPosition>(new_game(rules).position()))
      return Error{fmt::format("--material is for losing chess, not for {}",
                               variant_info(rules.variant).name)};
    const Result<Material> men = Material::parse(material);
    if (!men) return Error{"--material: " + men.error().message()};
    if (!tables) return Error{"--material needs tables, and TablebasePath turns them off"};
    const auto aim = arguments_.has(kHoldFlag.name) ? exercises::Aim::kHold : exercises::Aim::kWin;
    const auto level = arguments_.has("level") ? std::optional(heading_.level) : std::nullopt;
    exercises::EndingExercises maker(tables, {rules, *men, aim, level, heading_.seed},
                                     &catch_interruptions());
    Status sound;
    Result<ExitStatus> status = collect<BoardExercise>([&] {
      std::optional<BoardExercise> found;
      sound = assign(found, maker.next());
      if (found) heading_.level = std::max(heading_.level, exercises::level_of(*found));
      return found;
    });
    return sound ? status : sound.error();
  }

  // A sheet has one set of rules: those that were asked for, or else the first game's.
  Status read_sources(const std::string& path, Rules& rules) {
    bool has_rules = arguments_.has(kVariantFlag.name) || arguments_.has(kOptionFlag.name);
    std::size_t others = 0;
    std::size_t games = 0;
    Random random(heading_.seed);
    const auto keep = [&](pgn::Entry& entry) {
      const pgn::Game& game = *entry.game;
      if (!std::exchange(has_rules, true)) rules = game.rules;
      if (game.rules != rules) {
        ++others;
        return Status();
      }
      if (entry.is_position || game.line.moves.empty()) {
        positions_.emplace_back(entry);
        return Status();
      }
      const std::size_t place = random.next() % ++games;
      if (games <= kMostSources) {
        sources_.emplace_back(entry);
        std::swap(sources_.back(), sources_[place]);
      } else if (place < kMostSources) {
        sources_[place] = Source(entry);
      }
      return Status();
    };
    if (Status read = assign(status_, for_each_game({path}, arguments_, rules, keep)); !read)
      return read;
    rules_of_sources_ = rules;
    if (others > 0)
      print_error(say::kSkippedGames(heading_.language, printable(path), others,
                                     others + games + positions_.size()));
    if (sources_.empty() && !positions_.empty() && !arguments_.has("count"))
      count_ = std::min<std::size_t>(positions_.size(), kMostExercises);
    return {};
  }

  // The user has chosen these, so they come in their order, and at any level unless one is asked
  // for.
  std::optional<BoardExercise> from_positions(exercises::BoardExercises& maker) {
    while (!positions_.empty() && !is_interrupted()) {
      const Source source = std::move(positions_.front());
      positions_.pop_front();
      std::optional<BoardExercise> found = maker.from_position(source.record(rules_of_sources_));
      if (!found) {
        print_error(say::kPositionIsNoExercise(heading_.language, source.number));
        continue;
      }
      const int level = exercises::level_of(*found);
      if (arguments_.has("level") && level != heading_.level) continue;
      heading_.level = std::max(heading_.level, level);
      last_source_ = source.number;
      return found;
    }
    return std::nullopt;
  }

  // Each game gives one exercise before any gives a second.
  std::optional<BoardExercise> from_sources(exercises::BoardExercises& maker) {
    if (std::optional<BoardExercise> found = from_positions(maker)) return found;
    for (; !sources_.empty() && !is_interrupted(); sources_.pop_front()) {
      std::optional<BoardExercise> found =
          maker.from_game(sources_.front().record(rules_of_sources_));
      if (!found) continue;
      last_source_ = sources_.front().number;
      sources_.push_back(std::move(sources_.front()));
      sources_.pop_front();
      return found;
    }
    return std::nullopt;
  }

  template <class Exercise, class Next>
  Result<ExitStatus> collect(Next next) {
    const Result<std::shared_ptr<Output>> sheet = Output::claim(arguments_, kWorksheetFlag);
    if (!sheet) return sheet.error();
    catch_interruptions();
    std::vector<Exercise> found;
    while (found.size() < count_ && !is_interrupted()) {
      std::optional<Exercise> exercise = next();
      if (!exercise) break;
      found.push_back(*std::move(exercise));
      print_line(arguments_.has(kJsonFlag.name)
                     ? json_text(json_of(found.back()))
                     : fmt::format("{}. {}\n", found.size(), text_of(found.back())));
    }
    if (found.size() < count_) {
      print_error(say::kTooFewExercises(heading_.language, found.size(), count_));
      status_ = kCheckFailed;
    }
    if (!*sheet || found.empty()) return status_;
    (*sheet)->write(
        html_head(say::kWorksheet(heading_.language), worksheet_style(), heading_.language) +
        exercises::worksheet(found, heading_));
    const Status written = (*sheet)->finish();
    return written ? Result<ExitStatus>(status_) : written.error();
  }

  Json json_of(const BoardExercise& exercise) const {
    const auto texts = [](const std::vector<Move>& moves) {
      Json list = Json::array();
      for (const Move move : moves) list.push_back(move_text(move));
      return list;
    };
    Json object = {{"level", exercises::level_of(exercise)},
                   {"variant", variant_info(exercise.game.rules().variant).name},
                   {"fen", to_fen(exercise.game.setup())},
                   {"winning", texts(exercise.winning)},
                   {"line", texts(exercise.line)}};
    if (exercise.aim() == exercises::Aim::kHold) {
      object["holding"] = texts(exercise.holding);
      object["mistake"] = texts(exercise.mistake);
    }
    if (last_source_) object["source"] = *last_source_;
    return object;
  }

  Json json_of(const NimExercise& exercise) const {
    const nim::Kind kind = exercise.rules.kind;
    const std::unique_ptr<nim::Game> game = nim::make_game(exercise.rules);
    Json object = {{"level", heading_.level},
                   {"game", nim::kGameNames[static_cast<std::size_t>(kind)]},
                   {"position", nim::position_json(kind, exercise.position)}};
    for (const nim::Move move : exercise.winning)
      object["winning"].push_back(nim::position_json(kind, game->after(exercise.position, move)));
    if (exercise.rules.counts_up()) object["target"] = game->target();
    return object;
  }

  std::string text_of(const BoardExercise& exercise) const {
    const Language language = heading_.language;
    const Setup setup = exercise.game.setup();
    return fmt::format("{}{}\n{}\n{}\n{}", exercises::task_text(exercise, language),
                       last_source_ ? " (" + say::kFromGame(language, *last_source_) + ')' : "",
                       diagram(setup), to_fen(setup),
                       wrapped(exercises::answer_text(exercise, language)));
  }

  static std::string text_of(const NimExercise& exercise) {
    const std::unique_ptr<nim::Game> game = nim::make_game(exercise.rules);
    return fmt::format("{}\n{}\n{}", wrapped(game->rules_text()), game->picture(exercise.position),
                       wrapped(exercises::answer_text(exercise)));
  }

  const Arguments& arguments_;
  std::size_t count_ = 0;
  exercises::SheetHeading heading_{};
  Rules rules_of_sources_;
  std::deque<Source> sources_;
  std::deque<Source> positions_;
  std::optional<std::size_t> last_source_;
  ExitStatus status_ = kDone;
};

}  // namespace

int puzzles_command(Words words) {
  const Usage usage{
      "misere puzzles",
      "Makes exercises with their answers. In each the side to move has a proven win, and most of\n"
      "its moves throw that away. The exit status is 1 if fewer are found than were asked for.",
      {kVariantFlag,
       kOptionFlag,
       {"nim", "GAME", "A Nim game instead: take, heaps, 21, 100, grundy, circle or candy"},
       {"misere", "", "In Nim, whoever moves last loses"},
       {"count", "N", "How many, up to 10000 (default: 6)"},
       {"level", "N", "From 1 to 5 (default: 1)"},
       {kSeedFlag.name, "N", "The same seed gives the same exercises (default: a new one)"},
       kFromFlag,
       kMaterialFlag,
       kHoldFlag,
       kNotationFlag,
       kEncodingFlag,
       kWorksheetFlag,
       kLanguageFlag,
       kJsonFlag},
      "  misere puzzles --count 12 --level 2 --html sheet.html\n"
      "  misere puzzles --material KvR\n"
      "  misere puzzles --material KNvK --hold\n"
      "  misere puzzles --nim heaps --level 3 --lang hu\n"
      "  misere puzzles --from games.pgn --level 4 --json"};
  return run_program(usage, words,
                     [](const Arguments& arguments) { return PuzzlesCommand(arguments).run(); });
}

}  // namespace misere

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <thread>

#include "commands/common/command_line.hpp"
#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/input_files.hpp"
#include "commands/common/output.hpp"
#include "commands/subcommands.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/san.hpp"
#include "engine/tablebase/generation.hpp"
#include "engine/tablebase/ranking.hpp"
#include "engine/tablebase/verification.hpp"

namespace misere {
namespace {

constexpr int kUsualMen = 4;
constexpr Flag kDirFlag{"dir", "DIR",
                        "The directory of the tables (default: misere/tables in the user's data)"};
constexpr Flag kOutputDirFlag{kDirFlag.name, kDirFlag.value, kDirFlag.help, Writes::kInDirectory};
constexpr Flag kMenFlag{"men", "N", "Every table of up to this many men, from 2 to 5"};
constexpr Flag kAllThreadsFlag{"threads", "N", "The number of threads (default: one a core)"};

struct TableRequest {
  Settings settings;
  std::string directory;  // empty for the default folder
};

Status check_has_tables(Rules rules) {
  if (std::holds_alternative<LosingPosition>(new_game(rules).position())) return {};
  return Error{fmt::format("the tables are for antichess, giveaway and suicide, not for {}",
                           variant_info(rules.variant).name)};
}

Result<TableRequest> request_from(const Arguments& arguments) {
  const int cores = static_cast<int>(std::thread::hardware_concurrency());
  const Result<Settings> settings =
      settings_from(arguments, {.threads = std::clamp(cores, 1, kMostThreads)});
  if (!settings) return settings.error();
  if (const Status has = check_has_tables(settings->rules); !has) return has.error();
  const std::optional<std::string_view> directory = arguments.value(kDirFlag.name);
  if (directory && directory->empty()) return Error{"--dir needs the name of a directory"};
  return TableRequest{*settings, std::string(directory.value_or(settings->tablebase_path))};
}

// For a command that works on the files themselves.
Result<TableRequest> request_with_folder(const Arguments& arguments) {
  Result<TableRequest> request = request_from(arguments);
  if (!request || !request->directory.empty()) return request;
  const Status found = assign(request->directory, Tablebase::default_folder());
  return found ? request : Error{found.error().message() + "; name a directory with --dir"};
}

// What --men and --material name, each table after those that it needs.
Result<std::vector<Material>> named_tables(const Arguments& arguments, bool with_successors) {
  const auto men = arguments.integer(kMenFlag.name, 2, kMostTableMen, 0);
  if (!men) return men.error();
  std::vector<Material> tables = Material::all(static_cast<int>(*men));
  for (const auto& [flag, value] : arguments.flags()) {
    if (flag != "material") continue;
    const Result<Material> material = Material::parse(value);
    if (!material) return Error{"--material: " + material.error().message()};
    for (const Material table :
         with_successors ? material->with_all_successors() : std::vector{*material}) {
      if (std::count(tables.begin(), tables.end(), table) == 0) tables.push_back(table);
    }
  }
  return tables;
}

double megabytes(std::uint64_t bytes) { return static_cast<double>(bytes) / 1e6; }

Result<ExitStatus> generate_tables(const Arguments& arguments) {
  const Result<TableRequest> request = request_with_folder(arguments);
  if (!request) return request.error();
  Result<std::vector<Material>> wanted = named_tables(arguments, true);
  if (!wanted) return wanted.error();
  if (wanted->empty()) *wanted = Material::all(kUsualMen);
  const Clock::time_point start = Clock::now();
  const Result<TableGeneration> plan = TableGeneration::plan(
      request->directory, request->settings.rules.variant, *wanted, request->settings.threads);
  if (!plan) return plan.error();
  const std::size_t made = plan->tables_to_make();
  const std::atomic<bool>& stop = catch_interruptions();
  // The two sets may be made side by side, and a whole one needs no right to write.
  const std::string set =
      fmt::format("{} tables", variant_info(table_variant(request->settings.rules.variant)).name);
  const auto claim = made > 0
                         ? Output::claim_path(arguments, kOutputDirFlag, request->directory, set)
                         : std::shared_ptr<Output>();
  if (!claim) return claim.error();
  for (const auto& [path, flaw] : plan->flawed_files()) {
    print_error(flaw.message() + "; making it again");
    const Status kept = arguments.has(kForceFlag.name) ? Status() : keep_as_backup(path);
    if (!kept) return kept.error();
  }
  const bool as_json = arguments.has(kJsonFlag.name);
  if (made > 0 && !as_json) {
    print_line(fmt::format(
        "Tables to make: {} of {}, with {} threads, about {:.0f} MB of disk and {:.0f} MB of "
        "memory",
        made, wanted->size(), plan->threads(), std::ceil(megabytes(plan->estimated_disk_bytes())),
        megabytes(plan->estimated_memory_bytes())));
  }
  ProgressLine progress;
  const Result<std::uint64_t> bytes = plan->run(stop, [&progress](Material table, double share) {
    progress.show_share(table.name(), share);
  });
  progress.clear();
  if (stop) {
    print_error("Stopped. The finished tables are kept, and the same command makes the rest");
    return kCheckFailed;
  }
  if (!bytes) return bytes.error();
  const double seconds = seconds_since(start);
  if (as_json) {
    print_json(
        {{"made", made}, {"kept", wanted->size() - made}, {"bytes", *bytes}, {"seconds", seconds}});
  } else {
    print_line(fmt::format("Made {} and kept {}: {:.1f} MB in {:.1f} s", made,
                           wanted->size() - made, megabytes(*bytes), seconds));
    if (!arguments.has(kDirFlag.name))
      print_line("They are in " + quote_path(request->directory) + ", where Misère finds them");
  }
  return kDone;
}

std::string result_words(const RankedMove& move) {
  constexpr std::array kResults = {"loses", "loses but for the 50-move rule", "draws",
                                   "wins but for the 50-move rule", "wins"};
  const std::string result = kResults[move.value.wdl + TableValue::kWin];
  return move.is_sure ? result : result + " as far as repetitions were searched";
}

std::string numbered_line(GameRecord game, const std::vector<Move>& moves) {
  std::vector<std::string> words;
  for (const Move move : moves) {
    const bool is_white = game.side_to_move() == kWhite;
    const std::string number = std::to_string(game.setup().move_number) + (is_white ? "." : "...");
    words.push_back((is_white || words.empty() ? number : "") + to_san(game.position(), move));
    game.play(move);
  }
  if (!game.outcome()) words.emplace_back("(the next table is missing)");
  return join(words);
}

enum class ProbeForm { kOneLine, kWithMoves, kJson };

Result<std::string> probe_text(const Tablebase& tables, const Result<GameRecord>& game,
                               ProbeForm form) {
  if (!game) return game.error();
  if (Status has = check_has_tables(game->rules()); !has) return has.error();
  const auto& position = game->losing();
  const Result<std::vector<RankedMove>> moves = rank_moves_on_demand(tables, *game);
  if (!moves) return moves.error();
  const RankedMove best =
      moves->empty() ? RankedMove{{}, TableValue::of_finished(position)} : moves->front();
  if (form == ProbeForm::kJson) {
    Json object = {{"wdl", best.value.wdl},
                   {"plies", best.value.plies},
                   {"move", best.move ? Json(move_text(best.move)) : Json()},
                   {"moves", Json::array()}};
    for (const RankedMove& each : *moves)
      object["moves"].push_back(
          {{"move", move_text(each.move)}, {"wdl", each.value.wdl}, {"plies", each.value.plies}});
    return json_text(object);
  }
  std::string text = fmt::format("{} {}", color_name(position.side_to_move()), result_words(best));
  if (!best.move) return text + ": the game is over";
  text += ": " + to_san(position, best.move);
  if (best.value.wdl != 0)
    text += fmt::format(", plies to the next capture or pawn move: {}", best.value.plies);
  if (form == ProbeForm::kOneLine) return text;
  for (const RankedMove& each : *moves) {
    text += fmt::format("\n  {:<7} {:<5} {}", to_san(position, each.move), move_text(each.move),
                        result_words(each));
    if (each.value.wdl != 0) text += fmt::format(", {}", each.value.plies);
  }
  if (best.value.wdl == 0) return text;
  return text + '\n' + wrapped("Line: " + numbered_line(*game, best_line_on_demand(tables, *game)));
}

// Named directories answer alone, so that a gap in them shows.
Result<std::shared_ptr<const Tablebase>> tables_to_probe(const Arguments& arguments,
                                                         const TableRequest& request) {
  if (!arguments.has(kDirFlag.name) && equal_ignoring_case(request.directory, kNoTables))
    return Error{"TablebasePath turns the tables off"};
  return Tablebase::open(
      request.directory, request.settings.tablebase_cache_megabytes,
      request.directory.empty() ? std::optional(request.settings.rules.variant) : std::nullopt);
}

Result<ExitStatus> probe_tables(const Arguments& arguments) {
  const Result<TableRequest> request = request_from(arguments);
  if (!request) return request.error();
  const auto tables = tables_to_probe(arguments, *request);
  if (!tables) return tables.error();
  const bool as_json = arguments.has(kJsonFlag.name);
  if (!arguments.has(kFenFlag.name) && !arguments.has(kMovesFlag.name)) {
    Result<TextFile> input = open_text("-", arguments);
    if (!input) return input.error();
    return answer_each_position(
        *input, request->settings.rules, as_json, [&](const pgn::WrittenPosition& position) {
          return probe_text(**tables, position.game,
                            as_json ? ProbeForm::kJson : ProbeForm::kOneLine);
        });
  }
  const auto answer = probe_text(**tables, game_from(arguments, request->settings),
                                 as_json ? ProbeForm::kJson : ProbeForm::kWithMoves);
  if (!answer) return answer.error();
  print_line(*answer);
  return kDone;
}

Result<std::vector<TableName>> tables_to_verify(const Arguments& arguments,
                                                const TableRequest& request) {
  const Variant variant = table_variant(request.settings.rules.variant);
  const Result<std::vector<Material>> named = named_tables(arguments, false);
  if (!named) return named.error();
  Result<std::vector<TableName>> names = list_tables(request.directory);
  if (!names) return names;
  if (!named->empty()) names->clear();
  for (const Material material : *named) names->push_back({material, variant});
  if (arguments.has(kVariantFlag.name)) {
    std::erase_if(*names, [variant](const TableName& name) { return name.variant != variant; });
  }
  if (!names->empty()) return names;
  return Error{fmt::format("there is no table to check in {}", quote_path(request.directory))};
}

Result<ExitStatus> verify_tables(const Arguments& arguments) {
  const Result<TableRequest> request = request_with_folder(arguments);
  if (!request) return request.error();
  const Result<std::vector<TableName>> names = tables_to_verify(arguments, *request);
  if (!names) return names.error();
  const auto rows_of = [](const TableName& name) {
    return static_cast<double>(Layout(name.material).rows());
  };
  double all_rows = 0;
  for (const TableName& name : *names) all_rows += rows_of(name);

  ProgressLine progress;
  double rows_done = 0;
  std::uint64_t positions = 0;
  std::size_t failed = 0;
  std::size_t done = 0;
  catch_interruptions();
  for (const TableName& name : *names) {
    const auto show = [&](double share) {
      progress.show_share(name.material.name(), (rows_done + share * rows_of(name)) / all_rows);
      return !is_interrupted();
    };
    const auto checked = verify_table(name, request->directory, request->settings.threads, show);
    if (is_interrupted()) break;
    ++done;
    rows_done += rows_of(name);
    positions += checked ? *checked : 0;
    if (checked) continue;
    ++failed;
    progress.clear();
    print_error("misere tb verify: " + checked.error().message());
  }
  progress.clear();
  if (arguments.has(kJsonFlag.name)) {
    print_json({{"tables", done}, {"failed", failed}, {"positions", positions}});
  } else {
    print_line(
        fmt::format("Sound tables: {} of {}, with {} positions", done - failed, done, positions));
  }
  if (done < names->size()) {
    const TableName& next = (*names)[done];
    print_error(fmt::format(
        "Stopped with {} tables to go, from {} on. --men and --material choose a part to check",
        names->size() - done, next.file_name()));
  }
  return failed == 0 ? kDone : kCheckFailed;
}

int generate_command(Words words) {
  const Usage usage{"misere tb generate",
                    "Makes the endgame tables that a directory lacks: those of up to four men, "
                    "unless others are named.",
                    {kOutputDirFlag,
                     kMenFlag,
                     {"material", "KNvP", "One table and those that it needs; may be repeated"},
                     kVariantFlag,
                     kAllThreadsFlag,
                     kJsonFlag},
                    "  misere tb generate\n"
                    "  misere tb generate --variant suicide --material KNvP --dir tables"};
  return run_program(usage, words, generate_tables);
}

int probe_command(Words words) {
  const Usage usage{
      "misere tb probe",
      "Gives a position's result, its moves and the line to the end. Without --fen it reads a FEN "
      "a line "
      "from standard input.",
      {kDirFlag, kFenFlag, kMovesFlag, kVariantFlag, kOptionFlag, kEncodingFlag, kJsonFlag},
      "  misere tb probe --fen \"8/8/8/8/8/3k4/8/1R6 b\"\n"
      "  misere tb probe --dir tables --json < endings.epd"};
  return run_program(usage, words, probe_tables);
}

int verify_command(Words words) {
  const Usage usage{"misere tb verify",
                    "Checks the tables' checksums, and every position against its moves.",
                    {kDirFlag,
                     kMenFlag,
                     {"material", "KNvP", "Only this table; may be repeated"},
                     {"variant", "NAME", "Only the tables of this game"},
                     kAllThreadsFlag,
                     kJsonFlag},
                    "  misere tb verify --dir tables\n"
                    "  misere tb verify --dir tables --material KNvP"};
  return run_program(usage, words, verify_tables);
}

constexpr std::array kTableCommands = {
    Subcommand{"generate", generate_command, "make tables"},
    Subcommand{"probe", probe_command, "look positions up"},
    Subcommand{"verify", verify_command, "check tables"},
};

}  // namespace

int tb_command(Words words) {
  return run_subcommand({"misere tb",
                         "Endgame tables for losing chess, with up to five men.",
                         {},
                         "  misere tb generate\n"
                         "  misere tb probe --fen \"8/8/8/8/8/3k4/8/1R6 b\""},
                        kTableCommands, words);
}

}  // namespace misere

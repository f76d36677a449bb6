#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/solve/solve.hpp"
#include "commands/subcommands.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/project/project_verifier.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/proof/stored_game.hpp"
#include "engine/proof/verifier.hpp"
#include "engine/proof/watkins_verifier.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {
namespace {

// The game that the flags expect of a proof, if there are any. What they leave out is the proof's.
Result<std::optional<GameRecord>> expected_game(const Arguments& arguments,
                                                const GameRecord& root) {
  const bool has_position = arguments.has(kFenFlag.name) || arguments.has(kMovesFlag.name);
  const Result<Settings> settings = settings_from(arguments, {.rules = root.rules()});
  if (!settings) return settings.error();
  if (!has_position && settings->rules == root.rules()) return std::optional<GameRecord>();
  const Result<GameRecord> game = game_from(arguments, *settings);
  if (!game) return game.error();
  return std::optional(*game);
}

ExitStatus report_fault(const std::string& path, const Error& fault, bool as_json) {
  if (as_json) print_json({{"file", path}, {"valid", false}, {"error", fault.message()}});
  print_error(fault.message());
  return kCheckFailed;
}

// What a check has found. `details` go into the JSON, and `summary` behind "White wins".
struct Checked {
  std::uint64_t nodes;
  Json details;
  std::string summary;
  Color winner;
};

Result<Checked> check_proof(const Proof& proof) {
  const Result<std::uint64_t> nodes = verify(proof);
  if (!nodes) return Error{"is false " + nodes.error().message()};
  const std::uint32_t plies = proof.extents().back().plies;
  return Checked{
      *nodes, {{"plies", plies}}, fmt::format(" within {} plies", plies), proof.winner()};
}

Checked checked_with_tables(std::uint64_t nodes, std::uint64_t leaves, Color winner) {
  return {nodes,
          {{"plies", nullptr}, {"table_leaves", leaves}},
          leaves > 0 ? fmt::format(", in {} leaves by the endgame tables", leaves) : "",
          winner};
}

Result<Checked> check_tree(const WatkinsTree& tree, const Tablebase* tables) {
  ProgressLine line;
  const Result<TreeReport> report =
      verify(tree, {[tables](const LosingPosition& leaf, Color side) {
                      return wins_by_tables(tables, leaf, side);
                    },
                    [&](std::uint64_t nodes) {
                      line.show_share("verifying", static_cast<double>(nodes) / tree.size());
                    }});
  line.clear();
  if (tables != nullptr) print_warnings(tables->take_problems());
  if (!report) return Error{"is false " + report.error().message()};
  if (report->open_leaves > 0) {
    return Error{fmt::format("is sound but for {} leaves that can't be checked, the first {}",
                             report->open_leaves, report->first_open_leaf)};
  }
  return checked_with_tables(report->nodes, report->table_leaves, tree.winner());
}

Result<Checked> check_project(const Project& project, const Tablebase* tables, int threads) {
  ProgressLine line;
  const Result<ProjectReport> report = verify(
      project, {tables, threads, [&line](double share) { line.show_share("verifying", share); }});
  line.clear();
  if (tables != nullptr) print_warnings(tables->take_problems());
  if (!report) return Error{"is not valid: " + report.error().message()};
  if (!report->root) {
    return Error{
        fmt::format("has no proof of a win yet, but its {} parts of {} positions are valid",
                    report->parts.size(), report->total.positions)};
  }
  Checked checked = checked_with_tables(report->total.positions, report->total.table_leaves,
                                        report->root->winner);
  checked.details["parts"] = report->parts.size();
  return checked;
}

// `proof` is one of ours, a project or a tree.
Result<ExitStatus> check_and_report(const std::string& path, const auto& proof, const auto& check,
                                    const Arguments& arguments, Clock::time_point start) {
  const bool as_json = arguments.has(kJsonFlag.name);
  if (!proof) return report_fault(path, proof.error(), as_json);
  const GameRecord& game = proof->game();
  const Result<std::optional<GameRecord>> expected = expected_game(arguments, game);
  if (!expected) return expected.error();
  if (*expected) {
    const Status same = check_same_position(quote_path(path), game, **expected);
    if (!same) return report_fault(path, same.error(), as_json);
  }
  const Result<Checked> checked = check(*proof);
  if (!checked)
    return report_fault(path, {quote_path(path) + ' ' + checked.error().message()}, as_json);
  if (as_json) {
    Json object = {{"file", path},
                   {"valid", true},
                   {"variant", variant_info(game.rules().variant).name},
                   {"fen", to_fen(game.setup())},
                   {"winner", to_lower(color_name(checked->winner))}};
    object.update(checked->details);
    object.update({{"nodes", checked->nodes}, {"seconds", seconds_since(start)}});
    print_json(object);
  } else {
    print_line(fmt::format("{} is valid: {} wins{}\nRules: {}\nFen: {}\nNodes: {} in {:.2f} s",
                           quote_path(path), color_name(checked->winner), checked->summary,
                           losing_rules_text(game.rules()), to_fen(game.setup()), checked->nodes,
                           seconds_since(start)));
  }
  return kDone;
}

Result<ExitStatus> verify_proof_file(const std::string& path, const Arguments& arguments) {
  const Clock::time_point start = Clock::now();
  const bool is_project = PartFolder::is_a_project(path);
  if (const auto readable = read_bytes(path, 0, 0); !readable && !is_project)
    return readable.error();
  if (!is_project && !WatkinsTree::is_one(path))
    return check_and_report(path, read_proof(path), check_proof, arguments, start);
  const Result<Project> project = Project::open(path);
  const Result<Settings> settings =
      solver_settings_from(arguments, project ? project->game().rules() : Rules());
  if (!settings) return settings.error();
  NetsAndTables known;
  if (const Status opened = open_tablebase(*settings, known); !opened) return opened.error();
  if (is_project) {
    const auto check = [&](const Project& whole) {
      return check_project(whole, known.tablebase.get(), settings->threads);
    };
    return check_and_report(path, project, check, arguments, start);
  }
  const auto check = [&known](const WatkinsTree& tree) {
    return check_tree(tree, known.tablebase.get());
  };
  return check_and_report(path, WatkinsTree::open(path), check, arguments, start);
}

Result<ExitStatus> verify_proof_files(const Arguments& arguments) {
  if (arguments.operands().empty()) return Error{"the proof's file is missing; try --help"};
  for (const std::string& path : arguments.operands()) {
    if (const auto size = size_of_file(path); !size && !PartFolder::is_a_project(path))
      return size.error();
  }
  ExitStatus worst = kDone;
  for (const std::string& path : arguments.operands()) {
    const Result<ExitStatus> status = verify_proof_file(path, arguments);
    if (!status) return status.error();
    worst = std::max(worst, *status);
  }
  return worst;
}

}  // namespace

int verify_command(Words words) {
  const Usage usage{
      "misere verify",
      "Checks proofs from `misere solve --proof` by the rules alone. It checks projects and\n"
      "Watkins's trees too, with the endgame tables at their leaves. With a position or rules, it\n"
      "also checks that they are the proof's.",
      {{"variant", "NAME", "The game that it must be for"},
       {"fen", "FEN", "The position that it must be for"},
       kMovesFlag,
       {"option", "NAME=VALUE", "A house rule that it must be for, or the tables"},
       kThreadsFlag,
       kJsonFlag},
      "  misere verify d5.proof\n"
      "  misere verify g3 --threads 8\n"
      "  misere verify e3wins.rev4 --option TablebasePath=tables\n"
      "  misere verify d5.proof --moves \"e2e3 d7d5\" --json",
      "FILE..."};
  return run_program(usage, words, verify_proof_files);
}

}  // namespace misere

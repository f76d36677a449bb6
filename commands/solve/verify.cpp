#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/solve/solve.hpp"
#include "commands/subcommands.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/proof/stored_game.hpp"
#include "engine/proof/verifier.hpp"
#include "engine/proof/watkins_verifier.hpp"
#include "engine/tablebase/made_tables.hpp"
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
};

Result<Checked> check_proof(const Proof& proof) {
  const Result<std::uint64_t> nodes = verify(proof);
  if (!nodes) return Error{"is false " + nodes.error().message()};
  const std::uint32_t plies = proof.extents().back().plies;
  return Checked{*nodes, {{"plies", plies}}, fmt::format(" within {} plies", plies)};
}

Result<bool> wins_by_tables(const Tablebase* tables, const LosingPosition& position, Color side) {
  if (tables == nullptr) return Error{"the endgame tables are off"};
  const int won = position.side_to_move() == side ? TableValue::kWin : -TableValue::kWin;
  const int clock = position.halfmove_clock();
  if (const auto wdl = clock == 0 ? tables->wdl(position) : std::nullopt) return *wdl == won;
  if (tables->may_make(position)) tables->made()->make(position, [] { return true; });
  const Result<TableMove> best = tables->best_move(position);
  if (!best) return best.error();
  return best->value.with_clock(clock).wdl == won;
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
  const std::uint64_t leaves = report->table_leaves;
  return Checked{report->nodes,
                 {{"plies", nullptr}, {"table_leaves", leaves}},
                 leaves > 0 ? fmt::format(", in {} leaves by the endgame tables", leaves) : ""};
}

// `proof` is one of ours or a tree.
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
                   {"winner", to_lower(color_name(proof->winner()))}};
    object.update(checked->details);
    object.update({{"nodes", checked->nodes}, {"seconds", seconds_since(start)}});
    print_json(object);
  } else {
    print_line(fmt::format("{} is valid: {} wins{}\nRules: {}\nFen: {}\nNodes: {} in {:.2f} s",
                           quote_path(path), color_name(proof->winner()), checked->summary,
                           losing_rules_text(game.rules()), to_fen(game.setup()), checked->nodes,
                           seconds_since(start)));
  }
  return kDone;
}

Result<ExitStatus> verify_proof_file(const std::string& path, const Arguments& arguments) {
  const Clock::time_point start = Clock::now();
  if (const auto readable = read_bytes(path, 0, 0); !readable) return readable.error();
  if (!WatkinsTree::is_one(path))
    return check_and_report(path, read_proof(path), check_proof, arguments, start);
  const Result<Settings> settings = solver_settings_from(arguments);
  if (!settings) return settings.error();
  NetsAndTables known;
  if (const Status opened = open_tablebase(*settings, known); !opened) return opened.error();
  const auto check = [&known](const WatkinsTree& tree) {
    return check_tree(tree, known.tablebase.get());
  };
  return check_and_report(path, WatkinsTree::open(path), check, arguments, start);
}

Result<ExitStatus> verify_proof_files(const Arguments& arguments) {
  if (arguments.operands().empty()) return Error{"the proof's file is missing; try --help"};
  for (const std::string& path : arguments.operands()) {
    if (const auto size = size_of_file(path); !size) return size.error();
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
      "Checks proofs from `misere solve --proof` by the rules alone. It checks Watkins's\n"
      "trees too, with the endgame tables at their leaves. With a position or rules, it\n"
      "also checks that they are the proof's.",
      {{"variant", "NAME", "The game that it must be for"},
       {"fen", "FEN", "The position that it must be for"},
       kMovesFlag,
       {"option", "NAME=VALUE", "A house rule that it must be for, or the tables for a tree"},
       kJsonFlag},
      "  misere verify d5.proof\n"
      "  misere verify e3wins.rev4 --option TablebasePath=tables\n"
      "  misere verify d5.proof --moves \"e2e3 d7d5\" --json",
      "FILE..."};
  return run_program(usage, words, verify_proof_files);
}

}  // namespace misere

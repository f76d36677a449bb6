#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/subcommands.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/proof/proof_file.hpp"
#include "engine/proof/stored_game.hpp"
#include "engine/proof/verifier.hpp"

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

void report_proof(const std::string& path, const Proof& proof, std::uint64_t nodes, double seconds,
                  bool as_json) {
  const GameRecord& game = proof.game();
  const std::string_view variant = variant_info(game.rules().variant).name;
  const std::uint32_t plies = proof.extents().back().plies;
  if (as_json) {
    return print_json({{"file", path},
                       {"valid", true},
                       {"variant", variant},
                       {"fen", to_fen(game.setup())},
                       {"winner", to_lower(color_name(proof.winner()))},
                       {"plies", plies},
                       {"nodes", nodes},
                       {"seconds", seconds}});
  }
  print_line(
      fmt::format("{} is valid: {} wins within {} plies\nRules: {}\nFen: {}\nNodes: {} in {:.2f} s",
                  quote_path(path), color_name(proof.winner()), plies,
                  losing_rules_text(game.rules()), to_fen(game.setup()), nodes, seconds));
}

Result<ExitStatus> verify_proof_file(const std::string& path, const Arguments& arguments) {
  const Clock::time_point start = Clock::now();
  const bool as_json = arguments.has(kJsonFlag.name);
  if (const auto readable = read_bytes(path, 0, 0); !readable) return readable.error();
  const Result<Proof> proof = read_proof(path);
  if (!proof) return report_fault(path, proof.error(), as_json);
  const Result<std::optional<GameRecord>> expected = expected_game(arguments, proof->game());
  if (!expected) return expected.error();
  if (*expected) {
    const Status same = check_same_position(quote_path(path), proof->game(), **expected);
    if (!same) return report_fault(path, same.error(), as_json);
  }
  const Result<std::uint64_t> nodes = verify(*proof);
  if (!nodes) {
    return report_fault(
        path, {fmt::format("{} is false {}", quote_path(path), nodes.error().message())}, as_json);
  }
  report_proof(path, *proof, *nodes, seconds_since(start), as_json);
  return kDone;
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
      "Checks proofs from `misere solve --proof` by the rules alone. With a position or\n"
      "rules, it also checks that they are the proof's.",
      {{"variant", "NAME", "The game that it must be for"},
       {"fen", "FEN", "The position that it must be for"},
       kMovesFlag,
       {"option", "NAME=VALUE", "A house rule that it must be for"},
       kJsonFlag},
      "  misere verify d5.proof\n"
      "  misere verify d5.proof --moves \"e2e3 d7d5\" --json",
      "FILE..."};
  return run_program(usage, words, verify_proof_files);
}

}  // namespace misere

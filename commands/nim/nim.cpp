#include "commands/nim/nim.hpp"

#include "commands/common/console.hpp"
#include "commands/common/input_files.hpp"

namespace misere {
namespace {

// A position of "-" is read from standard input, since a command line can't hold 100,000 heaps.
Result<std::vector<std::string>> operands_of(const Arguments& arguments) {
  std::vector<std::string> operands = arguments.operands();
  if (operands.size() != 2 || operands[1] != "-") return operands;
  if (arguments.has("play")) return Error{"--play needs standard input for the moves"};
  operands.pop_back();
  Result<TextFile> input = open_text("-", arguments);
  if (!input) return input.error();
  for (std::string line; operands.size() <= nim::kMostHeaps + 1 && input->read_line(line);) {
    if (!trim(line).empty()) operands.push_back(line);
  }
  if (!input->status()) return input->status().error();
  if (operands.size() == 1) return Error{"standard input holds no position"};
  return operands;
}

Result<ExitStatus> run_nim(const Arguments& arguments) {
  const auto operands = operands_of(arguments);
  if (!operands) return operands.error();
  Result<nim::Match> match = nim::match_from(arguments, *operands);
  if (!match) return match.error();
  if (arguments.has("play")) {
    if (arguments.has("json")) return Error{"--play can't be used with --json"};
    return nim::play_in_terminal(*match, arguments);
  }
  print_line(arguments.has("json") ? nim::analysis_json(*match) : nim::analysis_text(*match));
  return kDone;
}

}  // namespace

int nim_command(Words words) { return run_program(nim::usage(), words, run_nim); }

}  // namespace misere

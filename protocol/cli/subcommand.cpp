#include "protocol/cli/subcommand.hpp"

#include <fmt/core.h>

namespace misere {

int run_subcommand(Usage usage, std::span<const Subcommand> subcommands, Words words,
                   const std::function<Result<ExitStatus>(const Arguments&)>& body) {
  std::string summary = fmt::format("{}\n\nSubcommands, each with its own --help:", usage.summary);
  std::vector<std::string_view> names;
  for (const Subcommand& subcommand : subcommands) {
    if (!words.empty() && words[0] == subcommand.name) return subcommand.run(words.subspan(1));
    summary += fmt::format("\n  {:10} {}", subcommand.name, subcommand.summary);
    names.push_back(subcommand.name);
  }
  usage.summary = summary;
  usage.operands = body ? "[SUBCOMMAND]" : "SUBCOMMAND";
  // The flags after an unknown subcommand are its own, and not what is wrong.
  if (!words.empty() && !words[0].empty() && !words[0].starts_with('-')) words = words.first(1);
  return run_program(usage, words, [&](const Arguments& arguments) -> Result<ExitStatus> {
    if (!arguments.operands().empty()) {
      return Error{
          fmt::format("unknown subcommand {}; try --help", quote(arguments.operands()[0]))};
    }
    if (body) return body(arguments);
    return Error{fmt::format("choose a subcommand: {}; try --help", join(names, ", "))};
  });
}

}  // namespace misere

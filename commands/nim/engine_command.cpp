#include "commands/common/flags.hpp"
#include "commands/nim/nim.hpp"
#include "engine/messages/play.hpp"
#include "engine/nim/advice.hpp"

namespace misere::nim {

Result<std::string> EngineCommand::run(Words words) {
  const Result<Arguments> arguments = Arguments::parse(usage(), words);
  if (!arguments) return arguments.error();
  const std::span<const std::string> operands = arguments->operands();
  const std::string first = operands.empty() ? "" : operands[0];
  if (arguments->has("help") || first == "help") return help_text(usage());
  if (first == "new") return start(*arguments, operands.subspan(1));
  if (arguments->has("play")) return start(*arguments, operands);
  if (first == "move" || first == "go" || first == "undo" || first == "hint" || first == "show") {
    return go_on(*arguments, first, join(operands.subspan(1)));
  }
  const Result<Match> match = match_from(*arguments, operands);
  if (!match) return match.error();
  return arguments->has("json") ? analysis_json(*match) : analysis_text(*match);
}

Result<std::string> EngineCommand::start(const Arguments& arguments,
                                         std::span<const std::string> operands) {
  Result<Match> match = match_from(arguments, operands);
  if (!match) return match.error();
  match_ = *std::move(match);
  json_ = arguments.has("json");
  return (json_ ? "" : wrapped(match_->game().rules_text()) + '\n') + state(arguments, {});
}

Result<std::string> EngineCommand::go_on(const Arguments& arguments, std::string_view action,
                                         const std::string& rest) {
  if (!match_) {
    const Result<Language> language = language_from(arguments);
    return language ? Error{say::kNoNimGame(*language)} : language.error();
  }
  if (action != "move" && !rest.empty())
    return Error{fmt::format("unexpected argument {}", quote(rest))};
  if (action == "hint" && !json_ && !arguments.has("json"))
    return advice_text(match_->game(), match_->position());
  if (action == "undo") {
    if (const Status undone = match_->undo(); !undone) return undone.error();
  }
  if (action != "move" && action != "go") return state(arguments, {});
  const Result<std::string> played =
      action == "go" ? match_->play_for_computer() : match_->play(rest);
  if (!played) return played.error();
  return state(arguments, *played);
}

std::string EngineCommand::state(const Arguments& arguments, const std::string& played) const {
  if (json_ || arguments.has("json")) return analysis_json(*match_, played);
  const int players = match_->game().rules().players;
  std::vector<std::string> names;
  for (int seat = 1; seat <= players; ++seat)
    names.push_back(say::kPlayer(match_->game().language(), seat));
  const auto last_seat = static_cast<std::size_t>((match_->seat_to_move() + players - 1) % players);
  return (played.empty() ? "" : fmt::format("{}: {}\n", names[last_seat], played)) +
         state_text(*match_, names);
}

}  // namespace misere::nim

#include "protocol/solve_report.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/notation/coordinates.hpp"
#include "protocol/cli/console.hpp"

namespace misere {
namespace {

const char* verdict_name(std::optional<Verdict> verdict) {
  if (!verdict) return "unknown";
  if (*verdict == Verdict::kDrawn) return "draw";
  return *verdict == Verdict::kWon ? "win" : "loss";
}

std::vector<std::string> sorted_texts(const std::vector<Move>& moves) {
  std::vector<std::string> texts(moves.size());
  std::transform(moves.begin(), moves.end(), texts.begin(), move_text);
  std::sort(texts.begin(), texts.end());
  return texts;
}

std::string as_json(const Solution& solution, bool all) {
  Json object = {{"result", verdict_name(solution.verdict)},
                 {"move", solution.move ? Json(move_text(solution.move)) : Json()},
                 {"nodes", solution.nodes},
                 {"seconds", solution.seconds}};
  if (solution.plies) object["plies"] = *solution.plies;
  if (all)
    object["winning"] =
        solution.winning_moves ? Json(sorted_texts(*solution.winning_moves)) : Json();
  return json_text(object);
}

std::string as_text(const Solution& solution, bool all, Color side) {
  std::string text =
      fmt::format("Result: {} for {}", verdict_name(solution.verdict), color_name(side));
  if (solution.plies) text += fmt::format(" in {} plies", *solution.plies);
  text += "\nMove: " + (solution.move ? move_text(solution.move) : "none");
  if (all) {
    const auto& moves = solution.winning_moves;
    text += "\nWinning moves: ";
    text += moves && !moves->empty() ? join(sorted_texts(*moves)) : (moves ? "none" : "unknown");
  }
  return text + fmt::format("\nNodes: {} in {:.2f} s", solution.nodes, solution.seconds);
}

}  // namespace

Result<std::string> solve_report(const GameRecord& game, const Arguments& arguments,
                                 SolveOptions options) {
  if (const auto text = arguments.value(kSecondsFlag.name)) {
    const auto milliseconds = parse_seconds("--seconds", *text);
    if (!milliseconds) return milliseconds.error();
    options.time = Milliseconds(*milliseconds);
  }
  options.find_all_wins = arguments.has(kAllFlag.name);
  const Result<Solution> solution = solve(game, options);
  if (!solution) return solution.error();
  return arguments.has("json") ? as_json(*solution, options.find_all_wins)
                               : as_text(*solution, options.find_all_wins, game.side_to_move());
}

}  // namespace misere

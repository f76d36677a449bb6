#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "commands/common/input_files.hpp"
#include "commands/common/test_record.hpp"
#include "commands/solve/solve.hpp"
#include "engine/notation/coordinates.hpp"

namespace misere {
namespace {

VerdictRange range_of(const Solution& solution) {
  if (solution.verdict) return {*solution.verdict, *solution.verdict};
  return {solution.is_not_lost ? Verdict::kDrawn : Verdict::kLost};
}

// Holds a record's moves against the solution of its position.
class RecordCheck {
 public:
  RecordCheck(const TestRecord& record, const Solution& solution, SolveOptions options)
      : record_(record), solution_(solution), options_(std::move(options)) {
    options_.find_all_wins = false;
    options_.stops_once_not_lost = solution.verdict == Verdict::kWon;
  }

  // Adds its keys, and gives a warning for each that isn't empty.
  Result<std::vector<std::string>> add_to(Json& object) {
    std::vector<Move> wrong_best;
    std::vector<Move> wrong_avoided;
    std::vector<Move> missing;
    const VerdictRange whole = range_of(solution_);
    for (const Move move : whole.least > Verdict::kLost ? record_.best : std::vector<Move>()) {
      const Result<VerdictRange> after = range_after(move);
      if (!after) return after.error();
      if (after->most < whole.least) wrong_best.push_back(move);
    }
    for (const Move move : whole.least == Verdict::kWon ? record_.avoided : std::vector<Move>()) {
      const Result<VerdictRange> after = range_after(move);
      if (!after) return after.error();
      if (after->least == Verdict::kWon) wrong_avoided.push_back(move);
    }
    for (const Move move : solution_.winning_moves.value_or(std::vector<Move>())) {
      if (std::count(record_.best.begin(), record_.best.end(), move) == 0) missing.push_back(move);
    }
    const char* result = whole.least == Verdict::kWon ? "win" : "draw";
    if (!record_.best.empty())
      put(object, "wrong_bm", wrong_best, fmt::format("bm is proven to throw the {} away", result));
    if (!record_.avoided.empty()) put(object, "wrong_am", wrong_avoided, "am is proven to win");
    if (!record_.best.empty() && solution_.winning_moves)
      put(object, "missing_bm", missing, "bm lacks a winning move");
    return warnings_;
  }

 private:
  // For the side that makes the move.
  Result<VerdictRange> range_after(Move move) const {
    if (const auto& wins = solution_.winning_moves; wins && !wins->empty()) {
      return std::count(wins->begin(), wins->end(), move) > 0
                 ? VerdictRange{Verdict::kWon}
                 : VerdictRange{Verdict::kLost, Verdict::kDrawn};
    }
    if (solution_.verdict && move == solution_.move) return range_of(solution_);
    GameRecord next = record_.game;
    next.play(move);
    const Result<Solution> reply = solver::prove(next, options_);
    if (!reply) return reply.error();
    return -range_of(*reply);
  }

  void put(Json& object, const char* key, const std::vector<Move>& moves,
           const std::string& fault) {
    object[key] = Json::array();
    for (const Move move : moves) object[key].push_back(move_text(move));
    if (!moves.empty()) warnings_.push_back(fault + ": " + moves_text(moves));
  }

  const TestRecord& record_;
  const Solution& solution_;
  SolveOptions options_;
  std::vector<std::string> warnings_;
};

}  // namespace

Result<ExitStatus> solve_each_record(TextFile& file, Rules rules, const SolveOptions& options) {
  const auto answer = [&](const pgn::WrittenPosition& position) -> Result<std::string> {
    const Result<Solution> solution = solve(position.game, options);
    if (!solution) return solution.error();
    Json object = solution_json(*solution, options.find_all_wins);
    const std::string id = id_of(position);
    if (!id.empty()) object["id"] = id;
    const Result<TestRecord> record = TestRecord::of(position);
    if (!record) object["illegal"] = record.error().message();
    const Result<std::vector<std::string>> faults =
        record ? RecordCheck(*record, *solution, options).add_to(object)
               : std::vector{record.error().message()};
    if (!faults) return faults.error();
    for (const std::string& fault : *faults) {
      print_warnings({{fmt::format("{}, line {}{}: {}", printable(file.name()), file.line_number(),
                                   id.empty() ? "" : " (" + printable(id) + ")", fault)}});
    }
    return json_text(object);
  };
  return answer_each_position(file, rules, true, answer);
}

}  // namespace misere

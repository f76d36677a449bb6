#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/solve/solve.hpp"
#include "engine/messages/board.hpp"
#include "engine/messages/review.hpp"
#include "engine/notation/coordinates.hpp"

namespace misere {
namespace {

std::vector<std::string> sorted_texts(const std::vector<Move>& moves) {
  std::vector<std::string> texts(moves.size());
  std::transform(moves.begin(), moves.end(), texts.begin(), move_text);
  std::sort(texts.begin(), texts.end());
  return texts;
}

const Proof* proof_of(const Solution& solution) {
  return solution.proof && *solution.proof ? &**solution.proof : nullptr;
}

std::string solution_text(const Solution& solution, bool all, Color side, Language language) {
  const std::string verdict = verdict_name(solution.verdict, language);
  std::string result =
      solution.verdict.value_or(Verdict::kDrawn) == Verdict::kDrawn
          ? say::kSolvedResult(language, verdict)
          : say::kSolvedResultFor(language, verdict,
                                  (side == kWhite ? say::kWhite : say::kBlack)(language));
  if (solution.plies) result = say::kSolvedInPlies(language, result, *solution.plies);
  const std::string none = say::kSolvedNone(language);
  const std::string move = solution.move ? move_text(solution.move) : none;
  std::vector lines = {result, say::kSolvedMove(language, move)};
  if (!solution.published_by.empty())
    lines.push_back(say::kSolvedByOthers(language, move, solution.published_by));
  if (!solution.line.empty())
    lines.push_back(say::kSolvedLine(language, moves_text(solution.line)));
  if (all) {
    std::string moves = say::kSolvedUnknown(language);
    if (const auto& wins = solution.winning_moves)
      moves = wins->empty() ? none : join(sorted_texts(*wins));
    lines.push_back(say::kSolvedWinningMoves(language, moves));
  }
  if (const Proof* proof = proof_of(solution))
    lines.push_back(say::kSolvedProof(language, proof->size()));
  lines.push_back(
      say::kSolvedNodes(language, solution.nodes, fmt::format("{:.2f}", solution.seconds)));
  if (solution.resumed_nodes > 0)
    lines.back() = say::kSolvedAfterEarlier(language, lines.back(), solution.resumed_nodes);
  return join(lines, "\n");
}

Result<std::optional<Milliseconds>> duration_from(const Arguments& arguments, const Flag& flag) {
  const auto text = arguments.value(flag.name);
  if (!text) return std::optional<Milliseconds>();
  const auto milliseconds = parse_seconds(fmt::format("--{}", flag.name), *text);
  if (!milliseconds) return milliseconds.error();
  return std::optional(Milliseconds(*milliseconds));
}

}  // namespace

std::string verdict_name(std::optional<Verdict> verdict, Language language) {
  if (!verdict) return say::kSolvedUnknown(language);
  if (*verdict == Verdict::kDrawn) return say::kSolvedDraw(language);
  return (*verdict == Verdict::kWon ? say::kSolvedWin : say::kSolvedLoss)(language);
}

Json solution_json(const Solution& solution, bool all) {
  Json object = {{"result", verdict_name(solution.verdict)},
                 {"move", solution.move ? Json(move_text(solution.move)) : Json()},
                 {"nodes", solution.nodes},
                 {"seconds", solution.seconds}};
  if (!solution.published_by.empty()) object["published"] = solution.published_by;
  if (solution.plies) object["plies"] = *solution.plies;
  for (const Move move : solution.line) object["line"].push_back(move_text(move));
  if (const Proof* proof = proof_of(solution)) object["proof_nodes"] = proof->size();
  if (solution.resumed_nodes > 0) object["resumed_nodes"] = solution.resumed_nodes;
  if (solution.traffic_bytes > 0) object["traffic_bytes"] = solution.traffic_bytes;
  if (all)
    object["winning"] =
        solution.winning_moves ? Json(sorted_texts(*solution.winning_moves)) : Json();
  return object;
}

Result<Settings> solver_settings_from(const Arguments& arguments, Rules rules) {
  // A proof asks the tables about far more of their blocks than a game does.
  constexpr int kTableCacheMegabytes = 512;
  return settings_from(arguments, {.rules = rules,
                                   .hash_megabytes = SolveOptions().hash_megabytes,
                                   .tablebase_cache_megabytes = kTableCacheMegabytes});
}

Result<SolveRequest> SolveRequest::from(const Arguments& arguments, const Settings& settings,
                                        const NetsAndTables& nets_and_tables) {
  SolveRequest request{.options = {.hash_megabytes = settings.hash_megabytes,
                                   .find_all_wins = arguments.has(kAllFlag.name),
                                   .threads = settings.threads,
                                   .nets_and_tables = nets_and_tables,
                                   .wants_proof = ProofFiles::are_asked(arguments, kProofFlag)},
                       .as_json = arguments.has("json")};
  std::optional<Milliseconds> interval;
  Status status = assign(request.options.time, duration_from(arguments, kSecondsFlag));
  if (status) status = assign(request.language, asked_language(arguments));
  if (status) status = assign(interval, duration_from(arguments, kIntervalFlag));
  if (status && interval && !arguments.has(kCheckpointFlag.name) &&
      !arguments.has(kProjectFlag.name))
    status = Error{"--checkpoint-seconds needs --checkpoint or --project"};
  if (!status) return status.error();
  request.options.save_interval = interval;
  return request;
}

Status SolveRequest::claim_files(const Arguments& arguments) {
  return proof_files.claim(arguments, kProofFlag);
}

std::string SolveRequest::report(const GameRecord& game, const Solution& solution) const {
  return as_json ? json_text(solution_json(solution, options.find_all_wins))
                 : solution_text(solution, options.find_all_wins, game.side_to_move(), language);
}

Status SolveRequest::save(const Solution& solution) const {
  if (solution.proof && !*solution.proof) return solution.proof->error();
  const Status saved = proof_files.save(proof_of(solution), options.threads);
  return saved ? solution.save_status : saved;
}

std::string progress_text(const SolveProgress& progress) {
  constexpr std::size_t kShownMoves = 6;
  if (progress.proof_positions > 0) {
    return fmt::format("{} wins; the proof has {} positions so far", color_name(progress.attacker),
                       progress.proof_positions);
  }
  std::string nodes = fmt::format("{}M nodes", progress.nodes / 1'000'000);
  if (progress.line.empty()) return nodes;
  const std::span line(progress.line.data(), std::min(progress.line.size(), kShownMoves));
  return fmt::format("{}  {} proof {:.2g} disproof {:.2g}  {}", nodes,
                     color_name(progress.attacker), progress.numbers.proof,
                     progress.numbers.disproof, moves_text(line));
}

}  // namespace misere

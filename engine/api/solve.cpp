#include <misere/solve.hpp>

#include "engine/api/inside.hpp"
#include "engine/session/session.hpp"

namespace misere::v1 {

Result<Solution> solve(const Game& game, const SolveOptions& options) {
  Status sound = check_range("hash_megabytes", options.hash_megabytes, 1, kLargestHashMegabytes);
  if (sound) sound = check_range("threads", options.threads, 1, kMostThreads);
  if (sound && options.time) sound = check_time("time", *options.time);
  if (!sound) return sound.error();
  misere::SolveOptions wanted;
  wanted.hash_megabytes = options.hash_megabytes;
  wanted.time = options.time;
  wanted.threads = options.threads;
  wanted.stop = options.stop;
  if (const auto loaded = assign(wanted.nets_and_tables, load_nets_and_tables({})); !loaded)
    return error_of(loaded);
  const auto found = on_a_deep_stack([&] { return misere::solve(Inside::record(game), wanted); });
  if (!found) return error_of(found);
  Solution solution{.move = text_of(found->move), .nodes = found->nodes};
  if (found->verdict == misere::Verdict::kWon) solution.verdict = Verdict::kWin;
  if (found->verdict == misere::Verdict::kDrawn) solution.verdict = Verdict::kDraw;
  if (found->verdict == misere::Verdict::kLost) solution.verdict = Verdict::kLoss;
  return solution;
}

}  // namespace misere::v1

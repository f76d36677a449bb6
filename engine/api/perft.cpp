#include <misere/perft.hpp>

#include "engine/api/inside.hpp"
#include "engine/perft/perft.hpp"
#include "engine/session/options.hpp"

namespace misere::v1 {

Result<PerftCount> perft(const Game& game, int depth, const PerftOptions& options) {
  Status sound = check_range("threads", options.threads, 1, kMostThreads);
  if (sound)
    sound = check_range("hash_megabytes", options.hash_megabytes, 0, kLargestHashMegabytes);
  if (!sound) return sound.error();
  const misere::PerftOptions wanted{
      .threads = options.threads,
      .hash_megabytes = static_cast<std::size_t>(options.hash_megabytes),
      .stop = options.stop};
  const auto counts = on_a_deep_stack(
      [&] { return misere::perft(Inside::record(game).position(), depth, wanted); });
  if (!counts) return error_of(counts);
  PerftCount count{counts->leaves};
  for (const auto& [move, leaves] : counts->branches) count.by_move[move] = leaves;
  return count;
}

}  // namespace misere::v1

#include "train/match.hpp"

#include <fmt/format.h>

#include <mutex>

#include "commands/common/command_line.hpp"
#include "commands/common/console.hpp"
#include "engine/platform/thread.hpp"

namespace misere::train {
namespace {

// In half points, for White.
int play_out(GameRecord game, QuickSearch& white, QuickSearch& black) {
  white.forget();
  black.forget();
  while (true) {
    const Color us = game.side_to_move();
    const MoveList moves = legal_moves(game.position());
    SearchResult found;
    std::optional<int> points = refereed_half_points(game, [&] {
      if (moves.size() > 1) found = (us == kWhite ? white : black).search(game);
      return moves.size() > 1 ? found.score : kInfinite;
    });
    if (is_decided(found.score)) points = is_win(found.score) ? 2 : 0;
    if (points) return us == kWhite ? *points : 2 - *points;
    game.play(moves.size() > 1 ? found.best : moves[0]);
  }
}

}  // namespace

std::array<int, 2> play_pair(QuickSearch& challenger, QuickSearch& champion, Random& random) {
  constexpr Score kLargestOpeningScore = 150;
  champion.forget();
  const GameRecord opening = random_opening(champion, {}, kLargestOpeningScore, random);
  return {play_out(opening, challenger, champion), 2 - play_out(opening, champion, challenger)};
}

Result<MatchResult> play_match(const MatchPlan& plan) {
  MatchResult result;
  Status status;
  int pairs_begun = 0;
  ProgressLine progress;
  std::mutex mutex;
  run_in_parallel(plan.threads, [&](int /*thread*/) {
    const auto challenger = QuickSearch::create({plan.challenger}, plan.nodes);
    const auto champion = QuickSearch::create({plan.champion}, plan.nodes);
    std::unique_lock lock(mutex);
    if (!challenger || !champion) status = (challenger ? champion : challenger).error();
    while (status && 2 * pairs_begun < plan.most_games && result.verdict() == "continue" &&
           !is_interrupted()) {
      Random random(mix(mix(plan.seed) + pairs_begun++));
      lock.unlock();
      const auto [as_white, as_black] = play_pair(**challenger, **champion, random);
      lock.lock();
      if (result.verdict() != "continue") break;
      result.tally.add(as_white);
      result.tally.add(as_black);
      ++result.pairs[as_white + as_black];
      if (!progress.is_due()) continue;
      progress.show(fmt::format("{} games, {:+.0f} Elo", result.tally.games(),
                                result.tally.elo().value_or(0)));
    }
  });
  if (is_interrupted()) return Error{"stopped; the same command starts the test again"};
  if (!status) return status.error();
  return result;
}

}  // namespace misere::train

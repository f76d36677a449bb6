#include "engine/suites/level_openings.hpp"

#include <fmt/format.h>

#include "engine/solver/solve.hpp"

namespace misere::suites {
namespace {

// Two positions with forced moves may be one opening.
bool is_quiet_choice(const AnyPosition& position) {
  const MoveList moves = legal_moves(position);
  return moves.size() > 1 && !std::all_of(moves.begin(), moves.end(), [&position](Move move) {
           return is_capture(position, move);
         });
}

// Nothing if the game ends on the way.
std::optional<GameRecord> random_walk(GameRecord game, int plies, Random& random) {
  for (; !game.refereed_outcome(); --plies) {
    if (plies <= 0 && is_quiet_choice(game.position())) return game;
    const MoveList moves = legal_moves(game.position());
    game.play(moves[random.below(moves.size())]);
  }
  return std::nullopt;
}

int megabytes_for(std::uint64_t nodes) {
  return static_cast<int>(std::min<std::uint64_t>(1 + nodes / 50'000, 256));
}

}  // namespace

Result<LevelOpening> LevelOpenings::make(std::uint64_t number,
                                         const std::function<bool(Key)>& is_used) {
  constexpr int kMostTries = 2000;
  constexpr int kLengths = 4;
  // The small games soon run out of short openings.
  constexpr int kTriesForAPlyMore = 50;
  if (!pool_) {
    auto pool = std::make_unique<ThreadPool>();
    const Status ready = pool->prepare(plan_.start.rules().variant, 1, megabytes_for(plan_.nodes));
    if (!ready) return ready.error();
    pool_ = std::move(pool);
  }
  Random random(mix(mix(plan_.seed) + number));
  for (int tries = 0; tries < kMostTries; ++tries) {
    const int plies = plan_.plies + random.below(kLengths) + tries / kTriesForAPlyMore;
    const std::optional<GameRecord> game = random_walk(plan_.start, plies, random);
    if (!game || is_used(game->recent_keys().back())) continue;
    const std::optional<Score> score = level_score(*game);
    bool decided = false;
    if (score) {
      if (const Status tried = assign(decided, is_decided(*game)); !tried) return tried.error();
    }
    if (plan_.stop != nullptr && *plan_.stop) return Error{"stopped"};
    if (score && !decided) return LevelOpening{*game, *score};
  }
  return Error{fmt::format("{} random openings in a row were used already, not level, or decided",
                           kMostTries)};
}

// Short searches with wider margins turn most candidates away cheaply.
std::optional<Score> LevelOpenings::level_score(const GameRecord& game) {
  // Rabbit's search visits hardly any nodes, and would see the end of every game.
  constexpr int kDepthInRabbit = 6;
  const PlayingStyle style{.uses_solver = false,
                           .nets_and_tables = {plan_.nets_and_tables.network}};
  pool_->forget();
  Score score = kDraw;
  for (const auto& [divisor, slack] : {std::pair(100U, 100), {10U, 30}, {1U, 0}}) {
    Limits limits{.nodes = plan_.nodes / divisor + 1, .stop = plan_.stop};
    if (game.rules().variant == Variant::kRabbit) limits.depth = kDepthInRabbit;
    SearchControl control(limits, Milliseconds(0));
    score = pool_->search(game, limits, style, control).score;
    if (std::abs(score) > plan_.margin + slack) return std::nullopt;
  }
  return score;
}

Result<bool> LevelOpenings::is_decided(const GameRecord& game) const {
  if (game.rules().variant == Variant::kRabbit) return false;  // where that holds of every position
  // Without tables, whose presence differs from one machine to the next.
  NetsAndTables known = plan_.nets_and_tables;
  known.tablebase = nullptr;
  const Result<Solution> solution =
      solver::prove(game, {.hash_megabytes = megabytes_for(plan_.nodes),
                           .nodes = plan_.nodes,
                           .stop = plan_.stop,
                           .nets_and_tables = known});
  if (!solution) return solution.error();
  return solution->verdict.has_value();
}

}  // namespace misere::suites

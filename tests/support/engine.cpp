#include "tests/support/engine.hpp"

#include <algorithm>
#include <stdexcept>

#include "tests/support/program.hpp"

namespace misere::test {

std::unique_ptr<Session> session_of(const std::string& rules, const std::string& fen,
                                    const std::string& moves) {
  std::unique_ptr<Session> session = *Session::create(settings_of("Hash=2 " + rules));
  session->game() = game_of(rules, fen, moves);
  return session;
}

Score minimax(GameRecord& game, int plies, int ply) {
  if (const auto outcome = game.outcome()) return score_of(*outcome, game.side_to_move(), ply);
  if (ply == plies) return kDraw;
  Score best = -kInfinite;
  for (const Move move : legal_moves(game.position())) {
    game.play(move);
    best = std::max(best, -minimax(game, plies, ply + 1));
    game.undo();
  }
  return best;
}

Score ExactScores::of(const AnyPosition& position) {
  const Key key = std::visit([](const auto& game) { return game.key(); }, position);
  if (const auto found = known_.find(key); found != known_.end()) return found->second;
  const MoveList moves = legal_moves(position);
  Score best =
      moves.empty() ? score_of(final_outcome(position), side_to_move(position), 0) : -kInfinite;
  for (const Move move : moves) best = std::max(best, after(position, move));
  return known_[key] = best;
}

Score ExactScores::after(const AnyPosition& position, Move move) {
  const Score score = -of(position_after(position, move));
  if (!is_decided(score)) return score;
  return is_win(score) ? score - 1 : score + 1;
}

Solution solved(const GameRecord& game, SolveOptions options) {
  options.hash_megabytes = std::min(options.hash_megabytes, 16);
  options.time = options.time.value_or(Milliseconds(200'000));
  options.wants_proof = true;
  Result<Solution> solution = solve(game, options);
  if (!solution) throw std::runtime_error(solution.error().message());
  if (solution->proof && !*solution->proof)
    throw std::runtime_error(solution->proof->error().message());
  return *std::move(solution);
}

Proof proof_of(const GameRecord& game) { return *solved(game).proof.value(); }

TestTables::TestTables(const std::string& flags) {
  const Finished made = run_line("misere tb generate --dir " + directory() + ' ' + flags);
  if (made.status != 0) throw std::runtime_error(made.text());
}

std::shared_ptr<const Tablebase> TestTables::open(std::size_t cache_megabytes) const {
  return *Tablebase::open(directory(), cache_megabytes);
}

}  // namespace misere::test

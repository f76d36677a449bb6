#include "engine/solver/solve.hpp"

#include <algorithm>

#include "engine/book/proof_book.hpp"
#include "engine/book/published_moves.hpp"
#include "engine/exact/pawn_war_solver.hpp"
#include "engine/exact/rabbit_table.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/platform/memory.hpp"
#include "engine/search/thread_pool.hpp"
#include "engine/solver/dfpn/deadline.hpp"

namespace misere {
namespace solver {
namespace {

Solution solve_rabbit(const RabbitPosition& position, const SolveOptions& options) {
  RabbitTable table;
  const Score score = table.score(position);
  Solution solution{.verdict = is_win(score) ? Verdict::kWon : Verdict::kLost,
                    .is_not_lost = is_win(score),
                    .plies = plies_to_end(score)};
  if (options.find_all_wins) solution.winning_moves.emplace();
  for (const Move move : legal_moves(position)) {
    const Score reply = table.score(position.after(move));
    if (options.find_all_wins && is_loss(reply)) solution.winning_moves->push_back(move);
    if (is_win(reply) != is_win(score) && plies_to_end(reply) + 1 == solution.plies)
      solution.move = move;
  }
  solution.nodes = table.size();
  return solution;
}

// Two more pawns make a proof about ten times as large. A table that fits is quicker to use.
std::size_t useful_megabytes(const PawnWarPosition& position, int most) {
  const int doublings = std::clamp((popcount(position.occupied()) - 10) * 2, 0, 20);
  return static_cast<std::size_t>(std::min(most, 1 << doublings));
}

class PawnWarSolution {
 public:
  PawnWarSolution(const GameRecord& game, const SolveOptions& options, const LargeMemory& memory)
      : root_(std::get<PawnWarPosition>(game.position())),
        options_(options),
        solver_(PawnWarSolver::create(game.rules(), memory.as<std::uint64_t>())) {}

  Solution find() {
    const VerdictRange range = solver_->solve(root_, poll_);
    Solution solution;
    if (range.is_exact()) solution.verdict = range.least;
    if (solution.verdict && options_.find_all_wins) solution.winning_moves = winning_moves();
    solution.is_not_lost = range.least > Verdict::kLost;
    if (solution.is_not_lost) solution.move = solver_->move_that_gets(root_, range.least);
    solution.nodes = solver_->nodes();
    return solution;
  }

 private:
  bool may_go_on() const {
    if (options_.on_progress) options_.on_progress({solver_->nodes()});
    return !deadline_.has_passed() && solver_->nodes() < options_.nodes.value_or(UINT64_MAX);
  }

  std::optional<std::vector<Move>> winning_moves() {
    std::vector<Move> moves;
    if (solver_->recall(root_).most < Verdict::kWon) return moves;
    for (const Move move : legal_moves(root_)) {
      const VerdictRange reply = solver_->test(root_.after(move), Verdict::kDrawn, poll_);
      if (reply.most == Verdict::kLost) moves.push_back(move);
      if (reply.most != Verdict::kLost && reply.least == Verdict::kLost) return std::nullopt;
    }
    return moves;
  }

  const PawnWarPosition& root_;
  const SolveOptions& options_;
  std::unique_ptr<PawnWarSolver> solver_;
  Deadline deadline_ = Deadline::after(options_.time, options_.stop);
  PawnWarSolver::Poll poll_ = [this] { return may_go_on(); };
};

}  // namespace

Result<Solution> prove(const GameRecord& game, const SolveOptions& options) {
  if (std::holds_alternative<LosingPosition>(game.position())) return prove_losing(game, options);
  if (options.wants_proof || options.store || options.cluster != nullptr)
    return Error{"proof files, checkpoints, projects and clusters are for losing chess only"};
  if (const auto* rabbit = std::get_if<RabbitPosition>(&game.position()))
    return solve_rabbit(*rabbit, options);
  const auto* pawns = std::get_if<PawnWarPosition>(&game.position());
  const Result<LargeMemory> memory =
      LargeMemory::allocate(useful_megabytes(*pawns, options.hash_megabytes));
  if (!memory) return memory.error();
  return PawnWarSolution(game, options, *memory).find();
}

}  // namespace solver

Result<Solution> solve(const GameRecord& game, const SolveOptions& options) {
  const Clock::time_point start = Clock::now();
  Result<Solution> solution = solver::prove(game, options);
  if (solution && game.rules().variant == Variant::kPawnWar) {
    ThreadPool pool;
    if (const Status ready = pool.prepare(Variant::kPawnWar, 1, 16); !ready) return ready.error();
    const Limits limits{.nodes = solution->verdict == Verdict::kLost ? 3'000'000 : 300'000,
                        .stop = options.stop};
    SearchControl control(limits, Milliseconds(0));
    const SearchResult found = pool.search(game, limits, {.uses_solver = false}, control);
    if (!solution->move || is_win(found.score)) solution->move = found.best;
  }
  const auto& proofs = options.nets_and_tables.proofs;
  const auto published = proofs && proofs->has_opening_book() ? published_move(game) : std::nullopt;
  if (solution && !solution->verdict && published) {
    solution->published_by = published->source;
    const Move move = spelt_move(published->move);
    if (std::exchange(solution->move, move) != move) solution->line = {move};
  }
  if (solution) solution->seconds = seconds_since(start);
  return solution;
}

}  // namespace misere

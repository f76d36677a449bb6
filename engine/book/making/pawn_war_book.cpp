#include "engine/book/making/pawn_war_book.hpp"

#include <unordered_set>

#include "engine/exact/pawn_war_solver.hpp"
#include "engine/games/pawn_war/pawn_board.hpp"
#include "engine/platform/memory.hpp"

namespace misere {
namespace {

class BookWriter {
 public:
  BookWriter(GameRecord game, std::uint64_t node_limit, const LargeMemory& large,
             LargeMemory& small)
      : game_(std::move(game)),
        node_limit_(node_limit),
        small_(small),
        solver_(PawnWarSolver::create(game_.rules(), large.as<std::uint64_t>())) {}

  // False if the side to move doesn't win.
  bool visit() {
    if (solver_->test(position(), Verdict::kWon, [] { return true; }).least != Verdict::kWon)
      return false;
    if (game_.outcome() || !seen_.insert(PawnBoard::of(position()).key()).second || is_easy())
      return true;
    game_.play(solver_->move_that_gets(position(), Verdict::kWon));
    lines.push_back(game_.moves());
    for (const Move reply : legal_moves(game_.position())) {
      game_.play(reply);
      visit();
      game_.undo();
    }
    game_.undo();
    return true;
  }

  std::vector<std::vector<Move>> lines;

 private:
  const PawnWarPosition& position() const { return std::get<PawnWarPosition>(game_.position()); }

  bool is_easy() const {
    small_.clear();
    const auto fresh = PawnWarSolver::create(game_.rules(), small_.as<std::uint64_t>());
    return fresh->test(position(), Verdict::kWon, [&] { return fresh->nodes() < node_limit_; })
        .is_exact();
  }

  GameRecord game_;
  std::uint64_t node_limit_;
  LargeMemory& small_;
  std::unique_ptr<PawnWarSolver> solver_;
  std::unordered_set<Key> seen_;
};

}  // namespace

Result<std::vector<std::vector<Move>>> pawn_war_book_lines(const GameRecord& game,
                                                           std::uint64_t nodes, int megabytes) {
  const Result<LargeMemory> large = LargeMemory::allocate(static_cast<std::size_t>(megabytes));
  if (!large) return large.error();
  Result<LargeMemory> small = LargeMemory::allocate(8);
  if (!small) return small.error();
  BookWriter writer(game, nodes, *large, *small);
  if (!writer.visit()) return Error{"the side to move has no forced win"};
  return writer.lines;
}

}  // namespace misere

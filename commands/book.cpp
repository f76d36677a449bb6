#include <fmt/format.h>

#include <unordered_set>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/subcommands.hpp"
#include "engine/games/pawn_war/pawn_board.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/platform/memory.hpp"
#include "engine/solver/pawn_war_solver.hpp"

namespace misere {
namespace {

// Walks the proof that White wins, and writes down the moves that a fresh solver can't find soon.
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
    print_line(fmt::format("\"{}\",", moves_text(game_.moves())));
    for (const Move reply : legal_moves(game_.position())) {
      game_.play(reply);
      visit();
      game_.undo();
    }
    game_.undo();
    return true;
  }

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

Result<ExitStatus> write_book(const Arguments& arguments) {
  const auto nodes = arguments.integer("nodes", 1, 1'000'000'000, 500'000);
  if (!nodes) return nodes.error();
  const Result<Settings> settings = settings_from(arguments, {{Variant::kPawnWar}, 1, 1024});
  if (!settings) return settings.error();
  const Result<GameRecord> game = game_from(arguments, *settings);
  if (!game) return game.error();
  const Result<LargeMemory> large =
      LargeMemory::allocate(static_cast<std::size_t>(settings->hash_megabytes));
  if (!large) return large.error();
  Result<LargeMemory> small = LargeMemory::allocate(8);
  if (!small) return small.error();
  print_line(fmt::format("// Written by `misere book --nodes {}`.", *nodes));
  if (BookWriter(*game, static_cast<std::uint64_t>(*nodes), *large, *small).visit()) return kDone;
  return Error{"the side to move has no forced win"};
}

}  // namespace

int book_command(Words words) {
  const Usage usage{
      "misere book",
      "Solves pawn war and prints the opening book that is compiled into the engine.",
      {{"nodes", "N", "Leave out positions that are solved in fewer (default: 500000)"},
       kFenFlag,
       kHashFlag},
      "  misere book > engine/search/pawn_war/book.inc"};
  return run_program(usage, words, write_book);
}

}  // namespace misere

#include <fmt/format.h>

#include <unordered_set>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/output.hpp"
#include "commands/subcommands.hpp"
#include "engine/book/making/book_builder.hpp"
#include "engine/book/proof_book.hpp"
#include "engine/exact/pawn_war_solver.hpp"
#include "engine/games/pawn_war/pawn_board.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/platform/memory.hpp"
#include "engine/proof/proof_file.hpp"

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

Result<ExitStatus> write_pawn_war_book(const Arguments& arguments) {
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

constexpr Flag kBookFlag{"out", "FILE", "Where the book of the proofs goes", Writes::kWholeFile};
constexpr Flag kExtendFlag{"extend", "", "Keep the built-in book's positions too"};
constexpr Flag kSmallestFlag{"smallest", "N",
                             "Leave out wins with fewer positions above four men (default: 0)"};

Status add_proof(const std::string& file, BookOptions options,
                 std::vector<ProvenOpenings::Loss>& all) {
  const Result<Proof> proof = read_proof(file);
  if (!proof) return proof.error();
  ProgressLine progress;
  options.on_progress = [&](std::size_t searches) {
    if (progress.is_due()) progress.show(fmt::format("{}: {} searches", printable(file), searches));
  };
  const auto losses = book_positions_of(*proof, options);
  progress.clear();
  if (!losses) return Error{quote_path(file) + ": " + losses.error().message()};
  print_line(fmt::format("{}: {} of {} positions", printable(file), losses->size(), proof->size()));
  all.insert(all.end(), losses->begin(), losses->end());
  return {};
}

Result<ExitStatus> write_book_of_proofs(const Arguments& arguments) {
  if (arguments.operands().empty() || !arguments.has(kBookFlag.name))
    return Error{"a book of proofs needs the proofs and --out FILE; try --help"};
  const auto nodes = arguments.integer("nodes", 1, 1'000'000'000, 20'000);
  const auto smallest = arguments.integer(kSmallestFlag.name, 0, 1'000'000, 0);
  if (!nodes || !smallest) return nodes ? smallest.error() : nodes.error();
  const Result<Settings> settings = settings_from(arguments);
  if (!settings) return settings.error();
  std::vector<std::string> files;
  for (const std::string& path : arguments.operands()) {
    const auto found = ProofBook::files_at(path);
    if (!found) return found.error();
    files.insert(files.end(), found->begin(), found->end());
  }
  const auto output = Output::claim(arguments, kBookFlag);
  if (!output) return output.error();
  const BookOptions options{static_cast<std::uint64_t>(*nodes), settings->threads,
                            static_cast<std::uint64_t>(*smallest), &catch_interruptions()};
  std::vector<ProvenOpenings::Loss> losses;
  if (arguments.has(kExtendFlag.name)) losses = ProvenOpenings::built_in().losses();
  for (const std::string& file : files) {
    if (const Status added = add_proof(file, options, losses); !added) return added.error();
  }
  (*output)->write(ProvenOpenings::encode(std::move(losses)));
  const Status finished = (*output)->finish();
  return finished ? Result<ExitStatus>(kDone) : finished.error();
}

}  // namespace

int book_command(Words words) {
  const Usage usage{
      "misere book",
      "Makes the books that are compiled into the engine: that of losing chess from proofs, or\n"
      "directories of them, and without any that of pawn war, which it solves and prints.",
      {kBookFlag,
       kExtendFlag,
       kSmallestFlag,
       {"nodes", "N", "Leave out what is found in fewer (default: 20000, in pawn war 500000)"},
       kThreadsFlag,
       kFenFlag,
       kHashFlag},
      "  misere book proofs --out engine/book/default.book --threads 4\n"
      "  misere book > engine/search/pawn_war/book.inc",
      "[FILE...]"};
  return run_program(usage, words, [](const Arguments& arguments) {
    const bool has_proofs = !arguments.operands().empty() || arguments.has(kBookFlag.name) ||
                            arguments.has(kExtendFlag.name) || arguments.has(kSmallestFlag.name);
    return has_proofs ? write_book_of_proofs(arguments) : write_pawn_war_book(arguments);
  });
}

}  // namespace misere

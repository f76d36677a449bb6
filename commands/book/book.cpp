#include <fmt/format.h>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/common/output.hpp"
#include "commands/subcommands.hpp"
#include "engine/book/making/book_builder.hpp"
#include "engine/book/making/pawn_war_book.hpp"
#include "engine/book/proof_book.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/proof/proof_file.hpp"

namespace misere {
namespace {

Result<ExitStatus> write_pawn_war_book(const Arguments& arguments) {
  const auto nodes = arguments.integer("nodes", 1, 1'000'000'000, 500'000);
  if (!nodes) return nodes.error();
  const Result<Settings> settings = settings_from(arguments, {{Variant::kPawnWar}, 1, 1024});
  if (!settings) return settings.error();
  const Result<GameRecord> game = game_from(arguments, *settings);
  if (!game) return game.error();
  const auto lines =
      pawn_war_book_lines(*game, static_cast<std::uint64_t>(*nodes), settings->hash_megabytes);
  if (!lines) return lines.error();
  print_line(fmt::format("// Written by `misere book --nodes {}`.", *nodes));
  for (const std::vector<Move>& line : *lines) print_line(fmt::format("\"{}\",", moves_text(line)));
  return kDone;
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
  (*output)->write(ProvenOpenings::encode(losses));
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

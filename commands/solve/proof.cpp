#include <fmt/format.h>

#include <array>
#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "commands/solve/solve.hpp"
#include "commands/subcommands.hpp"
#include "engine/notation/fen.hpp"
#include "engine/proof/verifier.hpp"
#include "engine/proof/watkins_export.hpp"
#include "engine/solver/proofs/proof_merger.hpp"
#include "engine/solver/proofs/proof_shortener.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {
namespace {

constexpr Flag kNewProofFlag{"out", "FILE", "Write the new proof", Writes::kWholeFile};

Result<ProofFiles> claim_new_proof(const Arguments& arguments) {
  if (!ProofFiles::are_asked(arguments, kNewProofFlag))
    return Error{"--out is missing; try --help"};
  ProofFiles files;
  if (const Status claimed = files.claim(arguments, kNewProofFlag); !claimed)
    return claimed.error();
  return files;
}

// The result is printed even if it can't be saved.
Result<ExitStatus> report_new_proof(const Proof& proof, std::uint64_t nodes,
                                    std::uint64_t nodes_before, const Status& saved,
                                    const Arguments& arguments) {
  const std::string fen = to_fen(proof.game().setup());
  if (arguments.has(kJsonFlag.name)) {
    print_json({{"fen", fen},
                {"winner", to_lower(color_name(proof.winner()))},
                {"nodes", nodes},
                {"nodes_before", nodes_before}});
  } else {
    print_line(fmt::format("{} wins\nFen: {}\nNodes: {}, from {}", color_name(proof.winner()), fen,
                           nodes, nodes_before));
  }
  return saved ? Result<ExitStatus>(kDone) : saved.error();
}

Result<ExitStatus> shorten_proof(const Arguments& arguments) {
  constexpr Milliseconds kDefaultTime{60'000};
  if (arguments.operands().size() != 1) return Error{"name one proof to shorten; try --help"};
  const std::string& path = arguments.operands()[0];
  const Result<Settings> settings = solver_settings_from(arguments);
  if (!settings) return settings.error();
  const Result<NetsAndTables> nets_and_tables = load_nets_and_tables(*settings);
  if (!nets_and_tables) return nets_and_tables.error();
  Result<SolveRequest> request = SolveRequest::from(arguments, *settings, *nets_and_tables);
  if (!request) return request.error();
  const Result<ProofFiles> files = claim_new_proof(arguments);
  if (!files) return files.error();
  Result<Proof> proof = read_proof(path);
  if (!proof) return proof.error();

  SolveOptions& options = request->options;
  options.time = options.time.value_or(kDefaultTime);
  options.stop = &catch_interruptions();
  ProgressLine line;
  options.on_progress = [&line](const SolveProgress& progress) {
    if (line.is_due()) line.show(progress_text(progress));
  };
  const Proof::Node before = proof->size();
  proof = solver::shorten(*std::move(proof), path, options);
  line.clear();
  if (nets_and_tables->tablebase) print_warnings(nets_and_tables->tablebase->take_problems());
  if (!proof) return proof.error();
  return report_new_proof(*proof, proof->size(), before, files->save(&*proof, options.threads),
                          arguments);
}

Result<GameRecord> root_of_merger(const solver::ProofMerger& merger, const Arguments& arguments) {
  if (arguments.has(kFenFlag.name) || arguments.has(kMovesFlag.name))
    return game_from(arguments, {.rules = merger.rules()});
  Result<GameRecord> start = merger.common_start();
  if (start) return start;
  return Error{start.error().message() + "; name their parent by --fen or --moves"};
}

Result<ExitStatus> merge_proofs(const Arguments& arguments) {
  if (arguments.operands().empty()) return Error{"name the proofs to merge; try --help"};
  const Result<Settings> settings = settings_from(arguments);
  if (!settings) return settings.error();
  std::vector<std::string> paths;
  for (const std::string& operand : arguments.operands()) {
    const Result<std::vector<std::string>> found = ProofBook::files_at(operand);
    if (!found) return found.error();
    paths.insert(paths.end(), found->begin(), found->end());
  }
  const Result<ProofFiles> files = claim_new_proof(arguments);
  if (!files) return files.error();

  solver::ProofMerger merger;
  std::uint64_t before = 0;
  for (const std::string& path : paths) {
    const Result<Proof> part = read_proof(path);
    if (!part) return part.error();
    if (const Status added = merger.add(*part, path); !added) return added.error();
    before += part->size();
  }
  const Result<GameRecord> root = root_of_merger(merger, arguments);
  if (!root) return root.error();
  const Result<Proof> proof = std::move(merger).merge_at(
      *root, {.stop = &catch_interruptions(), .threads = settings->threads});
  if (!proof) return proof.error();
  return report_new_proof(*proof, proof->size(), before, files->save(&*proof, settings->threads),
                          arguments);
}

constexpr Flag kTreeFlag{"out", "FILE", "Write the tree", Writes::kWholeFile};
constexpr Flag kLeafFlag{"men", "N",
                         "Leave positions of up to N men to endgame tables (default: none)"};

Result<ExitStatus> export_proof(const Arguments& arguments) {
  if (arguments.operands().size() != 1) return Error{"name one proof to export; try --help"};
  if (!arguments.has(kTreeFlag.name)) return Error{"--out is missing; try --help"};
  const auto men = arguments.integer(kLeafFlag.name, 0, WatkinsTree::kMostMenOfALeaf, 0);
  if (!men) return men.error();
  const auto file = Output::claim(arguments, kTreeFlag);
  if (!file) return file.error();
  const std::string& path = arguments.operands()[0];
  const Result<Proof> proof = read_proof(path);
  if (!proof) return proof.error();
  if (const Result<std::uint64_t> checked = verify(*proof); !checked)
    return Error{quote_path(path) + " is false " + checked.error().message()};
  const Result<ExportedTree> tree = to_watkins_tree(*proof, static_cast<int>(*men));
  if (!tree) return tree.error();
  (*file)->write(tree->bytes);
  return report_new_proof(*proof, tree->nodes, proof->size(), (*file)->finish(), arguments);
}

int export_command(Words words) {
  const Usage usage{"misere proof export",
                    "Writes a proof as a tree in Watkins's format, for other programs.",
                    {kTreeFlag, kLeafFlag, kJsonFlag},
                    "  misere proof export e5.proof --out e5.rev\n"
                    "  misere proof export e5.proof --men 4 --out e5.rev",
                    "FILE"};
  return run_program(usage, words, export_proof);
}

int shorten_command(Words words) {
  const Usage usage{"misere proof shorten",
                    "Makes a proof smaller, by replacing costly branches with cheaper wins.",
                    {kNewProofFlag,
                     kPgnFlag,
                     kRepertoireFlag,
                     {kSecondsFlag.name, "S", "The most time to search (default: 60)"},
                     kOptionFlag,
                     kSolverHashFlag,
                     kThreadsFlag,
                     kJsonFlag},
                    "  misere proof shorten e5.proof --out short.proof",
                    "FILE"};
  return run_program(usage, words, shorten_proof);
}

int merge_command(Words words) {
  const Usage usage{
      "misere proof merge",
      "Joins the proofs of all defences into the proof of the position where their games part.\n"
      "A directory stands for its .proof files.",
      {kNewProofFlag,
       kPgnFlag,
       kRepertoireFlag,
       {kFenFlag.name, "FEN", "The position to prove, instead of that one"},
       kMovesFlag,
       kThreadsFlag,
       kJsonFlag},
      "  misere proof merge replies --out e3.proof\n"
      "  misere proof merge e5.proof --repertoire e5.pgn",
      "FILE..."};
  return run_program(usage, words, merge_proofs);
}

constexpr std::array kProofCommands = {
    Subcommand{"shorten", shorten_command, "replace costly branches by cheaper ones"},
    Subcommand{"merge", merge_command, "join the proofs of all defences"},
    Subcommand{"export", export_command, "write a proof in Watkins's format"},
};

}  // namespace

int proof_command(Words words) {
  return run_subcommand({"misere proof",
                         "Works on proofs from `misere solve --proof`.",
                         {},
                         "  misere proof shorten e5.proof --out short.proof\n"
                         "  misere proof merge replies --out e3.proof"},
                        kProofCommands, words);
}

}  // namespace misere

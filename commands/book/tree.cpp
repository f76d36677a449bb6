#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "commands/book/games_flags.hpp"
#include "commands/book/opening.hpp"
#include "commands/common/console.hpp"
#include "commands/common/input_files.hpp"
#include "commands/common/output.hpp"
#include "commands/common/ranks.hpp"
#include "commands/subcommands.hpp"
#include "engine/book/making/tree_grower.hpp"
#include "engine/platform/input_file.hpp"

namespace misere {
namespace {

constexpr Flag kGrownTreeFlag{"out", "FILE", "The tree, which goes on growing if it exists",
                              Writes::kState};
constexpr Flag kMergedTreeFlag{"out", "FILE", "Where the merged tree goes", Writes::kWholeFile};

Status absorb_file(TreeGraph& graph, const std::string& path) {
  const auto tree = OpeningTree::open(path);
  return tree ? graph.absorb(**tree, path) : tree.error();
}

void print_size(const TreeGraph& graph, const Arguments& arguments) {
  const auto is_solved = [](const TreeGraph::Vertex& vertex) {
    return std::abs(vertex.value) == kProvenWin;
  };
  const auto solved = std::count_if(graph.vertices().begin(), graph.vertices().end(), is_solved);
  if (arguments.has(kJsonFlag.name))
    return print_json({{"positions", graph.vertices().size()}, {"solved", solved}});
  print_line(fmt::format("{} positions, of which {} are solved", graph.vertices().size(), solved));
}

// Keeps a growing tree in its file, and under mpirun takes in those of the other ranks.
class TreeKeeper {
 public:
  TreeKeeper(TreeGraph& graph, std::string out, Output& own, bool has_others)
      : graph_(graph), out_(std::move(out)), own_(own), has_others_(has_others) {}

  Status take_in_others() {
    if (!has_others_) return {};
    for (const std::string& path : files_of_other_ranks(out_, own_.path())) {
      if (Status absorbed = absorb_file(graph_, path); !absorbed) return absorbed;
    }
    graph_.rebuild();
    return {};
  }

  Status save() {
    last_save_ = Clock::now();
    own_.take_over();
    own_.write(graph_.encode());
    return own_.finish();
  }

  Status after_round() {
    const Milliseconds interval(has_others_ ? 2'000 : 20'000);
    if (line_.is_due()) line_.show(fmt::format("{} positions", graph_.size()));
    if (time_since(last_save_) < interval || own_.is_stream()) return {};
    const Status taken = take_in_others();
    const Status saved = save();
    return taken ? saved : taken;
  }

 private:
  TreeGraph& graph_;
  std::string out_;
  Output& own_;
  bool has_others_;
  Clock::time_point last_save_ = Clock::now();
  ProgressLine line_;
};

Status read_limits(const Arguments& arguments, GrowthPlan& plan) {
  Status status = assign(plan.nodes, arguments.integer("nodes", 1, 1'000'000'000'000,
                                                       static_cast<std::int64_t>(plan.nodes)));
  if (status)
    status = assign(plan.positions, arguments.integer("positions", 1, OpeningTree::kMostPositions,
                                                      OpeningTree::kMostPositions));
  if (status)
    status = assign(plan.frontier.every_move_plies, arguments.integer("every-move", 0, 8, 2));
  if (status && arguments.has("seconds"))
    status = assign(plan.time, parse_seconds("--seconds", *arguments.value("seconds")));
  return status;
}

Result<ExitStatus> grow_tree(const Arguments& arguments) {
  constexpr std::uint64_t kUsualNodes = 300'000;
  if (!arguments.has(kGrownTreeFlag.name)) return Error{"--out is missing; try --help"};
  const Result<Opening> opening = Opening::from(arguments);
  if (!opening) return opening.error();
  const Result<std::optional<Rank>> rank = cluster_rank();
  if (!rank) return rank.error();
  const Rank place = rank->value_or(Rank());
  const std::string out(*arguments.value(kGrownTreeFlag.name));
  const auto output = Output::claim(arguments, kGrownTreeFlag,
                                    place.index > 0 ? file_of_rank(out, place.index) : out);
  if (!output) return output.error();

  TreeGraph graph({opening->game.rules(), UINT64_MAX});
  TreeKeeper keeper(graph, out, **output, place.size > 1);
  const Result<std::uint64_t> size = size_of_file((*output)->path());
  Status status = size && *size > 0 ? absorb_file(graph, (*output)->path()) : Status();
  if (status && arguments.has("extend"))
    status = graph.absorb(OpeningTree::built_in(), "the built-in tree");
  if (status) status = keeper.take_in_others();
  GameCounts counts(opening->game.moves().size() + 30);
  GrowthPlan plan{.frontier = {opening->game, counts, 0},
                  .nodes = graph.size() > 0 ? graph.header().nodes : kUsualNodes,
                  .threads = opening->settings.threads,
                  .nets_and_tables = {opening->nets_and_tables.network,
                                      opening->nets_and_tables.tablebase,
                                      {},
                                      opening->nets_and_tables.costs},
                  .after_each_round = [&] { return keeper.after_round(); }};
  if (status) status = read_limits(arguments, plan);
  if (!status) return status.error();
  Result<ExitStatus> counted = count_games(arguments, opening->game.rules(), std::nullopt, counts);
  if (!counted) return counted;
  if (place.size > 1) {
    plan.frontier.is_ours = [place](const LosingPosition& position) {
      return static_cast<int>(position.key() % static_cast<Key>(place.size)) == place.index;
    };
  }
  plan.stop = &catch_interruptions();

  status = grow(graph, plan);
  if (status) status = keeper.take_in_others();
  const Status saved = keeper.save();
  if (!status || !saved) return (status ? saved : status).error();
  if (place.index == 0) print_size(graph, arguments);
  if (is_interrupted()) print_error("Stopped. The same command goes on from " + quote_path(out));
  return counted;
}

Result<ExitStatus> merge_trees(const Arguments& arguments) {
  if (arguments.operands().empty() || !arguments.has(kMergedTreeFlag.name))
    return Error{"name the trees, and --out FILE; try --help"};
  const auto output = Output::claim(arguments, kMergedTreeFlag);
  if (!output) return output.error();
  std::optional<TreeGraph> graph;
  for (const std::string& path : arguments.operands()) {
    const auto tree = OpeningTree::open(path);
    if (!tree) return tree.error();
    if (!graph) graph.emplace((*tree)->header());
    if (const Status absorbed = graph->absorb(**tree, path); !absorbed) return absorbed.error();
  }
  graph->rebuild();
  (*output)->write(graph->encode());
  if (const Status finished = (*output)->finish(); !finished) return finished.error();
  print_size(*graph, arguments);
  return kDone;
}

int grow_tree_command(Words words) {
  const Usage usage{
      "misere tree grow",
      "Grows an opening tree from the engine's searches, until a limit or Ctrl-C. Under mpirun "
      "the\nranks share the work through files beside it.",
      {kGrownTreeFlag,
       {"seconds", "S", "Stop after this time"},
       {"positions", "N", "Stop at this size"},
       {"nodes", "N", "Of each search (default: the tree's, or 300000)"},
       {"every-move", "N", "Give every move of so many plies its own search (default: 2)"},
       {"extend", "", "Take in the built-in tree first"},
       {kGamesFileFlag.name, kFileList, "Follow the moves of these records"},
       kPlayerFlag,
       kVariantFlag,
       kFenFlag,
       kMovesFlag,
       kOptionFlag,
       kThreadsFlag,
       kEncodingFlag,
       kNotationFlag,
       kJsonFlag},
      "  misere tree grow --variant suicide --out suicide.tree --threads 8 --seconds 3600\n"
      "  misere tree grow --extend --moves \"1. e3 b5\" --games mine.pgn --out mine.tree"};
  return run_program(usage, words, grow_tree);
}

int merge_trees_command(Words words) {
  const Usage usage{"misere tree merge",
                    "Joins opening trees of the same rules, and backs their scores up again.",
                    {kMergedTreeFlag, kJsonFlag},
                    "  misere tree merge desktop.tree laptop.tree --out both.tree",
                    "FILE..."};
  return run_program(usage, words, merge_trees);
}

constexpr std::array kTreeCommands = {
    Subcommand{"grow", grow_tree_command, "add the positions that games are likeliest to reach"},
    Subcommand{"merge", merge_trees_command, "join trees that were grown apart"},
};

}  // namespace

int tree_command(Words words) {
  return run_subcommand({"misere tree",
                         "Makes opening trees, which the option TreeFile loads.",
                         {},
                         "  misere tree grow --out my.tree --seconds 600\n"
                         "  misere explore --option TreeFile=my.tree"},
                        kTreeCommands, words);
}

}  // namespace misere

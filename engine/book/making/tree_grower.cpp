#include "engine/book/making/tree_grower.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/notation/fen.hpp"
#include "engine/search/quick_search.hpp"
#include "engine/solver/solve.hpp"

namespace misere {
namespace {

// The search for a position's deviation.
struct TreeJob {
  LosingPosition position;
  std::uint64_t nodes;
  bool is_new;
  std::optional<OpeningTree::Deviation> found{};
};

class TreeGrower {
 public:
  TreeGrower(TreeGraph& graph, const GrowthPlan& plan)
      : graph_(graph), plan_(plan), searches_(static_cast<std::size_t>(plan.threads)) {}

  Status run() {
    graph_.limit_nodes(plan_.nodes);
    for (std::unique_ptr<QuickSearch>& search : searches_) {
      if (Status made = assign(search, QuickSearch::create(plan_.nets_and_tables, plan_.nodes));
          !made)
        return made;
    }
    graph_.add_root(plan_.frontier.start.setup_at(0));
    graph_.rebuild();
    while (!is_over()) {
      std::vector<TreeJob> jobs = next_deviations();
      if (jobs.empty()) jobs = new_positions();
      if (jobs.empty()) break;
      if (Status done = work_on(jobs); !done) return done;
      if (Status saved = plan_.after_each_round ? plan_.after_each_round() : Status(); !saved)
        return saved;
    }
    return {};
  }

 private:
  bool is_stopped() const { return plan_.stop != nullptr && *plan_.stop; }
  bool is_over() const { return is_stopped() || (plan_.time && time_since(start_) >= *plan_.time); }

  std::vector<TreeJob> next_deviations() const {
    // Far below the best move, a search only puts the rest in order.
    constexpr Score kLargestCloseGap = 150;
    std::vector<TreeJob> jobs;
    for (const TreeGraph::Vertex& vertex : graph_.vertices()) {
      if (!vertex.needs_search ||
          (plan_.frontier.is_ours && !plan_.frontier.is_ours(vertex.position)))
        continue;
      const bool is_close = vertex.deviation.score >= vertex.value - kLargestCloseGap;
      jobs.push_back({vertex.position, is_close ? plan_.nodes : plan_.nodes / 4 + 1, false});
    }
    return jobs;
  }

  // A round takes far longer than a rebuild, but changes the tree little.
  std::vector<TreeJob> new_positions() const {
    constexpr std::size_t kFewestOfARound = 16;
    const std::size_t share = graph_.size() / std::clamp<std::size_t>(plan_.nodes / 1000, 20, 200);
    const std::size_t wanted = std::max({share, kFewestOfARound, 4 * searches_.size()});
    const std::size_t room = plan_.positions - std::min(plan_.positions, graph_.size());
    std::vector<TreeJob> jobs;
    if (room == 0) return jobs;
    for (const LosingPosition& position :
         frontier_of(graph_, plan_.frontier, std::min(wanted, room)))
      jobs.push_back({position, plan_.nodes, true});
    return jobs;
  }

  Status work_on(std::vector<TreeJob>& jobs) {
    constexpr Milliseconds kLongestRound{60'000};
    for (const TreeJob& job : jobs) {
      if (legal_moves(job.position).size() <= OpeningTree::kMostMoves) continue;
      return Error{fmt::format("{} has more than the {} moves that a tree allows",
                               to_fen(job.position.to_setup()), OpeningTree::kMostMoves)};
    }
    const Clock::time_point start = Clock::now();
    std::atomic<std::size_t> next = 0;
    run_in_parallel(plan_.threads, [&](int thread) {
      for (std::size_t at = next++;
           at < jobs.size() && !is_over() && time_since(start) < kLongestRound; at = next++) {
        const OpeningTree::Deviation found =
            search(jobs[at], *searches_[static_cast<std::size_t>(thread)]);
        if (!is_stopped()) jobs[at].found = found;
      }
    });
    for (const TreeJob& job : jobs) {
      if (job.found) graph_.set(job.position, *job.found);
    }
    graph_.rebuild();
    return {};
  }

  OpeningTree::Deviation search(const TreeJob& job, QuickSearch& quick) const {
    constexpr Score kLeastScoreToSolve = 600;
    // An iteration takes about as long as all before it, so this comes to the job's nodes.
    Limits limits{.nodes = 2 * job.nodes, .soft_nodes = job.nodes * 3 / 4, .stop = plan_.stop};
    for (const Move move : legal_moves(job.position)) {
      const NextChoice next = NextChoice::from(job.position.after(move));
      if (!next.end && !graph_.contains(next.position)) limits.search_moves.push_back(move);
    }
    if (limits.search_moves.empty()) return {};
    const SearchResult result = quick.search(job.position, std::array{job.position.key()}, limits);
    if (is_decided(result.score) &&
        plies_to_end(result.score) <= kFiftyMovePlies - OpeningTree::kClockOfAProof)
      return {result.best, result.score};
    const OpeningTree::Deviation estimate{result.best,
                                          std::clamp(result.score, -kLikelyWin, kLikelyWin)};
    return job.is_new && std::abs(result.score) >= kLeastScoreToSolve
               ? solved(job).value_or(estimate)
               : estimate;
  }

  std::optional<OpeningTree::Deviation> solved(const TreeJob& job) const {
    Setup setup = job.position.to_setup();
    setup.halfmove_clock = OpeningTree::kClockOfAProof;
    const Result<Solution> solution =
        solver::prove(*GameRecord::start(setup, graph_.header().rules),
                      {.hash_megabytes = 32,
                       .nodes = job.nodes,
                       .stop = plan_.stop,
                       .nets_and_tables = plan_.nets_and_tables});
    if (!solution || solution->verdict.value_or(Verdict::kDrawn) == Verdict::kDrawn)
      return std::nullopt;
    return {{solution->move, solution->verdict == Verdict::kWon ? kProvenWin : -kProvenWin}};
  }

  TreeGraph& graph_;
  const GrowthPlan& plan_;
  Clock::time_point start_ = Clock::now();
  std::vector<std::unique_ptr<QuickSearch>> searches_;  // one a thread
};

}  // namespace

Status grow(TreeGraph& graph, const GrowthPlan& plan) { return TreeGrower(graph, plan).run(); }

}  // namespace misere

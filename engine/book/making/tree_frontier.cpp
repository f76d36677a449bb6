#include "engine/book/making/tree_frontier.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <tuple>
#include <unordered_set>

#include "engine/book/study/move_chances.hpp"

namespace misere {
namespace {

using Index = TreeGraph::Index;

struct Candidate {
  double priority;
  Index from;
  Move move;
};

// A lopsided position needs little theory.
double interest_of(Score score) {
  constexpr double kLargestNormalScore = 400;
  const double excess = std::max(std::abs(score) / kLargestNormalScore - 1, 0.0);
  return 1 / (1 + std::min(excess * excess, 16.0));
}

class Frontier {
 public:
  Frontier(const TreeGraph& graph, const FrontierPlan& plan, Index start)
      : graph_(graph), plan_(plan), start_(start) {}

  void add_every_move(int plies_to_start) {
    constexpr double kAboveAnyGame = 100;
    std::vector<bool> is_seen(graph_.vertices().size());
    for (std::queue<std::pair<Index, int>> queue({{start_, plies_to_start}}); !queue.empty();
         queue.pop()) {
      const auto [index, ply] = queue.front();
      if (index >= TreeGraph::kEnd || ply >= plan_.every_move_plies || is_seen[index]) continue;
      is_seen[index] = true;
      for (const TreeGraph::Edge& edge : graph_.edges(graph_.vertices()[index])) {
        const bool is_decided =
            std::abs(edge.score) == kProvenWin || graph_.vertices()[index].value == kProvenWin;
        if (edge.target == TreeGraph::kOutside && !is_decided)
          candidates.push_back({kAboveAnyGame + 1.0 / (1 + ply), index, edge.move});
        queue.emplace(edge.target, ply + edge.plies);
      }
    }
  }

  // Dijkstra's algorithm on the chance that two such players reach a position. This is drop-out
  // expansion, with the logarithm of a move's chance as its cost. Even an expert has a pet first
  // move, so both choose that as `openers` do.
  void add_games_between(const std::array<Taste, 2>& players, Taste openers, double weight) {
    std::vector<bool> is_seen(graph_.vertices().size());
    std::vector<MoveChance> moves;
    std::priority_queue<std::tuple<double, Index, int>> queue;
    for (queue.emplace(weight, start_, 0); !queue.empty();) {
      const auto [reach, index, ply] = queue.top();
      queue.pop();
      if (is_seen[index]) continue;
      is_seen[index] = true;
      const TreeGraph::Vertex& vertex = graph_.vertices()[index];
      const std::span<const TreeGraph::Edge> edges = graph_.edges(vertex);
      moves.clear();
      for (const TreeGraph::Edge& edge : edges) {
        moves.push_back({edge.score,
                         plan_.games.empty() ? 0 : plan_.games.of(vertex.position, edge.move).games,
                         edge.target == TreeGraph::kOutside && edge.move != vertex.deviation.move,
                         edge.is_forcing});
      }
      set_chances(moves, ply < 2 ? openers : players[vertex.position.side_to_move()]);
      for (std::size_t at = 0; at < edges.size(); ++at) {
        const TreeGraph::Edge& edge = edges[at];
        // A decided position needs no subtree, unless people have played on in it.
        const bool is_open = std::abs(vertex.value) != kProvenWin && edge.score != -kProvenWin;
        if (edge.target == TreeGraph::kEnd ||
            (moves[at].games == 0 && (!is_open || moves[at].is_bound)))
          continue;
        const double chance = reach * moves[at].chance;
        if (edge.target == TreeGraph::kOutside) {
          candidates.push_back({chance * interest_of(edge.score), index, edge.move});
        } else if (!is_seen[edge.target]) {
          queue.emplace(chance, edge.target, ply + edge.plies);
        }
      }
    }
  }

  std::vector<Candidate> candidates;

 private:
  const TreeGraph& graph_;
  const FrontierPlan& plan_;
  Index start_;
};

}  // namespace

std::vector<LosingPosition> frontier_of(const TreeGraph& graph, const FrontierPlan& plan,
                                        std::size_t count) {
  std::vector<LosingPosition> found;
  std::unordered_set<Key> taken;
  const auto take = [&](const NextChoice& next, bool is_shared) {
    if (next.end || graph.contains(next.position)) return;
    if (is_shared && plan.is_ours && !plan.is_ours(next.position)) return;
    if (taken.insert(next.position.key()).second) found.push_back(next.position);
  };
  for (GameRecord way = plan.start;; way.undo()) {
    take(NextChoice::from(way.losing()), false);
    if (way.moves().empty()) break;
  }
  const NextChoice start = NextChoice::from(plan.start.losing());
  if (!found.empty() || start.end) return found;

  Frontier frontier(graph, plan, graph.index_of(start.position));
  frontier.add_every_move(start.plies);
  // The wider that games spread, the more weight they need to get their third of the tree.
  frontier.add_games_between({kPeople, kPeople}, kPeople, 4);
  frontier.add_games_between({kExpert, kStrongPlayer}, kStrongPlayer, 1);
  frontier.add_games_between({kStrongPlayer, kExpert}, kStrongPlayer, 1);
  frontier.add_games_between({kExpert, kExpert}, kStrongPlayer, 1.5);
  std::vector<Candidate>& candidates = frontier.candidates;
  std::stable_sort(
      candidates.begin(), candidates.end(),
      [](const Candidate& left, const Candidate& right) { return left.priority > right.priority; });
  // While the frontier is too small to share out, each process takes all of it.
  for (const bool is_shared : {true, false}) {
    for (std::size_t at = 0; at < candidates.size() && found.size() < count; ++at) {
      const LosingPosition& from = graph.vertices()[candidates[at].from].position;
      take(NextChoice::from(from.after(candidates[at].move)), is_shared);
    }
    if (!found.empty()) break;
  }
  return found;
}

}  // namespace misere

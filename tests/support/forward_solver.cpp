#include "tests/support/forward_solver.hpp"

#include <map>
#include <unordered_map>

#include "engine/games/variants.hpp"

namespace misere::test {
namespace {

struct Edge {
  std::size_t to;
  bool resets_clock;
};

// Whether the moves decide a position, given what is decided. A move to a position of `plies` or
// more doesn't count yet.
bool decide_by_moves(SolvedPosition& node, const std::vector<Edge>& edges,
                     const std::vector<SolvedPosition>& nodes, int plies) {
  bool all_lose = true;
  for (const Edge& edge : edges) {
    const SolvedPosition& child = nodes[edge.to];
    const int result = edge.resets_clock || child.plies < plies ? child.result : 0;
    if (result < 0) node.result = 1;
    all_lose = all_lose && result > 0;
  }
  if (all_lose) node.result = -1;
  if (node.result != 0) node.plies = plies;
  return node.result != 0;
}

// Each capture or pawn move makes this smaller.
int stage_of(const LosingPosition& position) {
  int stage = 100 * popcount(position.board().occupied());
  for (const Color side : {kWhite, kBlack}) {
    for (const Square pawn : SquaresOf(position.board().men(side, kPawn))) {
      stage += 7 - relative_rank(side, pawn);
    }
  }
  return stage;
}

void place_men(Setup& setup, std::string_view men, Rules rules, std::vector<LosingPosition>& all) {
  if (men.empty()) {
    for (const Color side : {kWhite, kBlack}) {
      setup.side_to_move = side;
      if (const auto position = LosingPosition::from_setup(setup, rules)) all.push_back(*position);
    }
    return;
  }
  for (char& letter : setup.letters) {
    if (letter != Setup::kEmpty) continue;
    letter = men[0];
    place_men(setup, men.substr(1), rules, all);
    letter = Setup::kEmpty;
  }
}

}  // namespace

std::vector<SolvedPosition> solve_forwards(const std::vector<LosingPosition>& starts) {
  std::vector<SolvedPosition> nodes;
  std::unordered_map<Key, std::size_t> places;
  const auto place_of = [&](const LosingPosition& position) {
    const auto [found, is_new] = places.try_emplace(position.key(), nodes.size());
    if (is_new) nodes.push_back({position, 0, 0});
    return found->second;
  };
  for (const LosingPosition& start : starts) place_of(start);

  std::vector<std::vector<Edge>> edges;
  std::map<int, std::vector<std::size_t>> open_by_stage;
  while (edges.size() < nodes.size()) {
    const std::size_t at = edges.size();
    const LosingPosition position = nodes[at].position;
    edges.emplace_back();
    for (const Move move : legal_moves(position)) {
      const LosingPosition child = position.after(move);
      edges[at].push_back({place_of(child), child.halfmove_clock() == 0});
    }
    if (!edges[at].empty()) {
      open_by_stage[stage_of(position)].push_back(at);
    } else if (const std::optional<Color> winner = position.final_outcome().winner) {
      nodes[at].result = winner == position.side_to_move() ? 1 : -1;
    }
  }
  for (auto& stage : open_by_stage) {
    int plies = 1;
    const auto decide = [&](std::size_t at) {
      return decide_by_moves(nodes[at], edges[at], nodes, plies);
    };
    while (std::erase_if(stage.second, decide) > 0) ++plies;
  }
  return nodes;
}

std::vector<LosingPosition> all_placements(const std::string& men, Rules rules) {
  std::vector<LosingPosition> all;
  Setup setup;
  place_men(setup, men, rules, all);
  return all;
}

}  // namespace misere::test

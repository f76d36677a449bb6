#include "engine/book/making/tree_graph.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/games/losing/movegen.hpp"
#include "engine/notation/fen.hpp"
#include "engine/proof/stored_game.hpp"

namespace misere {

void TreeGraph::add_root(const Setup& root) {
  const auto is_same = [fen = to_fen(root)](const Setup& other) { return to_fen(other) == fen; };
  if (std::none_of(header_.roots.begin(), header_.roots.end(), is_same))
    header_.roots.push_back(root);
}

void TreeGraph::set(const LosingPosition& position, OpeningTree::Deviation deviation) {
  nodes_[OpeningTree::key_of(position)].node = OpeningTree::Node::of(position, deviation);
}

Status TreeGraph::absorb(const OpeningTree& other, const std::string& name) {
  if (losing_rules_text(other.header().rules) != losing_rules_text(header_.rules)) {
    return Error{fmt::format("{} is a tree of {}, not of {}", quote_path(name),
                             losing_rules_text(other.header().rules),
                             losing_rules_text(header_.rules))};
  }
  limit_nodes(other.header().nodes);
  for (const Setup& root : other.header().roots) add_root(root);
  for (const KeyIndex::Entry& entry : other.index().entries()) {
    const auto node = OpeningTree::Node::unpack(entry.number);
    const OpeningTree::Node& own = nodes_.try_emplace(entry.key, Slot{node}).first->second.node;
    if (own.place != node.place || own.deviation_score != node.deviation_score)
      rivals_.emplace(entry.key, node);
  }
  return {};
}

TreeGraph::Index TreeGraph::index_of(const LosingPosition& position) const {
  const auto found = nodes_.find(OpeningTree::key_of(position));
  return found == nodes_.end() ? kOutside : found->second.index;
}

TreeGraph::Index TreeGraph::visit(const LosingPosition& position) {
  const auto found = nodes_.find(OpeningTree::key_of(position));
  if (found == nodes_.end()) return kOutside;
  if (found->second.index == kOutside) {
    found->second.index = static_cast<Index>(vertices_.size());
    vertices_.push_back({position});
  }
  return found->second.index;
}

void TreeGraph::connect(Index index) {
  const LosingPosition position = vertices_[index].position;
  const MoveList legal = legal_moves(position);
  const std::size_t first = edges_.size();
  for (const Move move : legal) {
    const LosingPosition reply = position.after(move);
    const NextChoice next = NextChoice::from(reply);
    edges_.push_back({move, static_cast<std::uint16_t>(next.plies + 1),
                      LosingMoveGenerator(reply).must_capture(),
                      next.end ? kEnd : visit(next.position),
                      -next.turned(next.end.value_or(kDraw))});
  }
  Vertex& vertex = vertices_[index];
  vertex.first_edge = first;
  vertex.edge_count = edges_.size() - first;

  const auto is_outside = [&](Move move) {
    const auto is_it = [move](const Edge& edge) {
      return edge.target == kOutside && (!move || edge.move == move);
    };
    return std::any_of(edges(vertex).begin(), edges(vertex).end(), is_it);
  };
  const auto worth = [&](const OpeningTree::Node& node) {
    if (node.place == OpeningTree::kMostMoves) return is_outside({}) ? 0 : 1;
    if (std::abs(node.deviation_score) == kProvenWin) return 2;
    return is_outside(node.deviation(legal).move) || !is_outside({}) ? 1 : 0;
  };
  const Key key = OpeningTree::key_of(position);
  OpeningTree::Node& own = nodes_.at(key).node;
  for (auto [rival, end] = rivals_.equal_range(key); rival != end; ++rival) {
    if (worth(rival->second) > worth(own)) own = rival->second;
  }
  vertex.deviation = own.deviation(legal);
  vertex.needs_search = worth(own) == 0;
}

// True if the value has changed.
bool TreeGraph::back_up(Vertex& vertex) {
  const OpeningTree::Deviation deviation = vertex.deviation;
  Score best = -kProvenWin;
  for (Edge& edge : std::span(edges_).subspan(vertex.first_edge, vertex.edge_count)) {
    const bool is_deviation = edge.move == deviation.move;
    if (is_deviation && (edge.target == kOutside || std::abs(deviation.score) == kProvenWin)) {
      edge.score = deviation.score;
    } else if (edge.target == kOutside) {
      edge.score = deviation.move ? OpeningTree::guess_after(deviation) : kDraw;
    } else if (edge.target != kEnd) {
      edge.score = (edge.plies % 2 == 0 ? 1 : -1) * vertices_[edge.target].value;
    }
    best = std::max(best, edge.score);
  }
  return std::exchange(vertex.value, best) != best;
}

void TreeGraph::rebuild() {
  vertices_.clear();
  edges_.clear();
  for (auto& [key, slot] : nodes_) slot.index = kOutside;
  for (const Setup& root : header_.roots)
    visit(NextChoice::from(*LosingPosition::from_setup(root, header_.rules)).position);
  for (Index index = 0; index < vertices_.size(); ++index) connect(index);
  rivals_.clear();
  // Every value starts as a draw and only moves away from that, so a repetition is worth a draw.
  for (bool has_changed = true; has_changed;) {
    has_changed = false;
    for (std::size_t at = vertices_.size(); at-- > 0;) has_changed |= back_up(vertices_[at]);
  }
  for (std::size_t at = vertices_.size(); at-- > 0;) {
    for (const Edge& edge : edges(vertices_[at])) {
      if (edge.target > at && edge.target < kEnd)
        vertices_[at].searches += vertices_[edge.target].searches;
    }
  }
}

std::string TreeGraph::encode() const {
  std::vector<KeyIndex::Entry> entries;
  entries.reserve(vertices_.size());
  for (const Vertex& vertex : vertices_) {
    auto node = OpeningTree::Node::of(vertex.position, vertex.deviation);
    node.value = vertex.value;
    float searches = 1;
    for (const Edge& edge : edges(vertex)) {
      if (edge.target < kEnd && edge.score == vertex.value)
        searches = std::max(searches, 1 + vertices_[edge.target].searches);
    }
    node.log_searches = std::ilogb(searches);
    entries.push_back({OpeningTree::key_of(vertex.position), node.pack()});
  }
  return OpeningTree::encode(header_, std::move(entries));
}

}  // namespace misere

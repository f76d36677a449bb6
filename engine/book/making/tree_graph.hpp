#pragma once

#include <span>
#include <unordered_map>
#include <vector>

#include "engine/book/opening_tree.hpp"

namespace misere {

// An opening tree that can grow: its positions with all their moves, and their minimax values.
class TreeGraph {
 public:
  using Index = std::uint32_t;
  static constexpr Index kOutside = UINT32_MAX;
  static constexpr Index kEnd = kOutside - 1;  // of the game

  struct Edge {
    Move move;
    std::uint16_t plies;  // to the next choice
    bool is_forcing;      // the reply must be a capture
    Index target;
    Score score;  // for the mover; outside the tree, only the deviation has one
  };

  struct Vertex {
    LosingPosition position;
    OpeningTree::Deviation deviation{};
    // The deviation has come inside, and other moves are still outside.
    bool needs_search = false;
    Score value = kDraw;
    float searches = 1;  // here and below
    std::size_t first_edge = 0;
    std::size_t edge_count = 0;
  };

  explicit TreeGraph(OpeningTree::Header header) : header_(std::move(header)) {}

  const OpeningTree::Header& header() const { return header_; }
  std::size_t size() const { return nodes_.size(); }
  bool contains(const LosingPosition& position) const {
    return nodes_.contains(OpeningTree::key_of(position));
  }

  // After these, the vertices are out of date until rebuild().
  void limit_nodes(std::uint64_t nodes) { header_.nodes = std::min(header_.nodes, nodes); }
  void add_root(const Setup& root);
  void set(const LosingPosition& position, OpeningTree::Deviation deviation);
  // Where both have a position, it keeps the search that is still of use.
  Status absorb(const OpeningTree& other, const std::string& name);

  // Finds every edge again, since a new position may be a transposition, and backs the values up.
  void rebuild();

  const std::vector<Vertex>& vertices() const { return vertices_; }
  std::span<const Edge> edges(const Vertex& vertex) const {
    return std::span(edges_).subspan(vertex.first_edge, vertex.edge_count);
  }
  // kOutside if the tree lacks it.
  Index index_of(const LosingPosition& position) const;

  // The file's bytes.
  std::string encode() const;

 private:
  struct Slot {
    OpeningTree::Node node;
    Index index = kOutside;
  };

  Index visit(const LosingPosition& position);
  void connect(Index index);
  bool back_up(Vertex& vertex);

  OpeningTree::Header header_;
  std::unordered_map<Key, Slot> nodes_;
  std::unordered_multimap<Key, OpeningTree::Node> rivals_;  // from other trees
  std::vector<Vertex> vertices_;                            // breadth first
  std::vector<Edge> edges_;
};

}  // namespace misere

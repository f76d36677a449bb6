#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>

#include "engine/messages/openings.hpp"
#include "engine/notation/coordinates.hpp"
#include "web/bridge/answers.hpp"
#include "web/bridge/board_game.hpp"
#include "web/bridge/records.hpp"

namespace misere::page {
namespace {

// The positions of some games and their variations, each once, with the moves between them.
class RepertoireGraph {
 public:
  explicit RepertoireGraph(Color learner) : learner_(learner) {}

  void add(const pgn::Game& game) {
    const GameRecord start = *GameRecord::start(game.start, game.rules);
    const std::size_t node = node_of(start.position(), game.rules);
    if (!std::exchange(nodes_[node].is_start, true))
      starts_.push_back({{"game", game_json(start)}, {"node", node}});
    add_line(game.line, start.position(), game.rules);
  }

  std::size_t size() const { return nodes_.size(); }
  bool has_question() const {
    return std::any_of(nodes_.begin(), nodes_.end(),
                       [](const Node& node) { return node.is_learners && !node.edges.empty(); });
  }

  Json json() const {
    Json nodes = Json::array();
    for (const Node& node : nodes_) {
      Json edges = Json::array();
      for (const Edge& edge : node.edges)
        edges.push_back(
            {{"move", move_text(edge.move)}, {"to", edge.to}, {"comments", edge.comments}});
      nodes.push_back({{"key", fmt::format("{:x}", node.key)},
                       {"isLearners", node.is_learners},
                       {"edges", std::move(edges)}});
    }
    return {{"starts", starts_}, {"nodes", std::move(nodes)}};
  }

 private:
  struct Edge {
    Move move;
    std::size_t to;
    std::vector<std::string> comments;
  };

  struct Node {
    Key key;
    Rules rules;
    bool is_learners;
    bool is_start = false;
    std::vector<Edge> edges{};
  };

  static bool is_marked_as_wrong(const pgn::AnnotatedMove& move) {
    constexpr int kMistake = 2;
    constexpr int kBlunder = 4;
    return std::any_of(move.glyphs.begin(), move.glyphs.end(),
                       [](int glyph) { return glyph == kMistake || glyph == kBlunder; });
  }

  std::size_t node_of(const AnyPosition& position, Rules rules) {
    const Key key = std::visit([](const auto& each) { return each.key(); }, position);
    for (auto [known, end] = numbers_.equal_range(key); known != end; ++known) {
      if (nodes_[known->second].rules == rules) return known->second;
    }
    nodes_.push_back({key, rules, side_to_move(position) == learner_});
    return numbers_.emplace(key, nodes_.size() - 1)->second;
  }

  void add_edge(std::size_t from, const Edge& edge) {
    std::vector<Edge>& edges = nodes_[from].edges;
    const auto known = std::find_if(edges.begin(), edges.end(),
                                    [&edge](const Edge& each) { return each.move == edge.move; });
    if (known == edges.end()) return edges.push_back(edge);
    if (known->comments.empty()) known->comments = edge.comments;
  }

  // A line ends at a null move, and at a move of the learner's that is shown only as a warning.
  void add_line(const pgn::Line& line, AnyPosition position, Rules rules) {
    for (const pgn::AnnotatedMove& each : line.moves) {
      const bool is_learners = side_to_move(position) == learner_;
      const bool goes_on = each.move && !(is_learners && is_marked_as_wrong(each));
      const AnyPosition before = position;
      if (goes_on) {
        position = position_after(before, each.move);
        add_edge(node_of(before, rules), {each.move, node_of(position, rules), each.comments});
      }
      for (const pgn::Line& variation : each.variations) add_line(variation, before, rules);
      if (!goes_on) return;
    }
  }

  Color learner_;
  std::vector<Node> nodes_;
  std::unordered_multimap<Key, std::size_t> numbers_;
  Json starts_ = Json::array();
};

}  // namespace

Answer read_repertoire(const Request& request) {
  constexpr std::size_t kMostPositions = 100'000;
  const Language language = request.language;
  const Result<Collection> found = read_collection(request);
  if (!found) return found.error();
  RepertoireGraph graph(request.number("seat", 0, 1, 0) == 0 ? kWhite : kBlack);
  Json warnings = omissions_of(*found, language);
  for (const pgn::Entry& entry : found->games) {
    graph.add(*entry.game);
    if (graph.size() > kMostPositions)
      return Error{say::kRepertoireTooLarge(language, kMostPositions)};
    for (const Phrase& warning : entry.warnings) warnings.push_back(warning.in(language));
  }
  if (!graph.has_question()) return Error{say::kNothingToDrill(language)};

  const pgn::Game& first = *found->games.front().game;
  std::string name(pgn::tag_value(first.tags, "StudyName"));
  if (name.empty()) name = pgn::tag_value(first.tags, "Event");
  if (name.empty() || name == "?") name = opening_text(first, notation_of(language));
  return Json{{"graph", graph.json()}, {"name", name}, {"warnings", std::move(warnings)}};
}

}  // namespace misere::page

#include "engine/proof/watkins_verifier.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/random.hpp"
#include "engine/games/losing/movegen.hpp"
#include "engine/proof/verifier.hpp"
#include "engine/proof/watkins_format.hpp"

namespace misere {
namespace {

using Index = WatkinsTree::Index;

// Keeps the pages of a mapped tree that are in the process's memory within a limit.
class PageBudget {
 public:
  explicit PageBudget(const WatkinsTree& tree) : tree_(tree), is_in_(window_of(tree.size()) + 1) {}

  void note_use(Index index) {
    constexpr int kMostWindows = 2048;
    if (is_in_[window_of(index)]) return;
    if (++windows_ > kMostWindows) {
      tree_.file().release_pages();
      is_in_.assign(is_in_.size(), false);
      windows_ = 1;
    }
    is_in_[window_of(index)] = true;
  }

 private:
  // Linux maps 64 KB at a time.
  static std::size_t window_of(Index index) { return watkins::kNodeBytes * index >> 16; }

  const WatkinsTree& tree_;
  std::vector<bool> is_in_;
  int windows_ = 0;
};

// Visits each node in its own place, in the order of the file, and so needs nothing for each node.
// The nodes below one lie between it and its sibling, which lets a link's target be found from the
// root, and its position compared. A link may arrive with a later 50-move count than the target's
// own. Then the quiet moves below that are followed again, which also finds any cycle.
class TreeVerifier {
 public:
  TreeVerifier(const WatkinsTree& tree, const TreeCheck& check) : tree_(tree), check_(check) {}

  Result<TreeReport> run() {
    const Status status = visit({tree_.game().losing(), 0, tree_.size()}, true);
    if (status) return report_;
    return Error{fault_text(line_, status.error())};
  }

 private:
  struct Place {
    LosingPosition position;
    Index index;
    Index end;  // of the nodes below it
  };

  // The latest count with which a link has led to a node. Forgetting one only costs time.
  struct Arrival {
    Index index = 0;
    int clock = 0;
  };

  static constexpr std::size_t kArrivals = 1 << 20;

  Result<std::vector<Proof::Branch>> children_of(const Place& place) {
    Result<std::vector<Proof::Branch>> moves = tree_.children(place.index);
    if (!moves || moves->empty()) return moves;
    for (const Proof::Branch& branch : *moves) pages_.note_use(branch.next);
    if (moves->back().next < place.end) return moves;
    return Error{fmt::format("the moves of node {} run into another node's", place.index)};
  }

  static Place place_after(const Place& parent, std::span<const Proof::Branch> moves,
                           std::size_t at) {
    return {parent.position.after(moves[at].move), moves[at].next,
            at + 1 < moves.size() ? moves[at + 1].next : parent.end};
  }

  Status visit(const Place& place, bool is_own_place) {
    constexpr std::uint64_t kNodesBetweenReports = 1 << 16;
    if (is_own_place && ++report_.nodes % kNodesBetweenReports == 0 && check_.on_progress)
      check_.on_progress(report_.nodes);
    const WatkinsTree::Node node = tree_.node(place.index);
    if (!node.is_solved) return Error{"the move is marked as unsolved"};
    if (node.link) return follow_link(place);
    const Result<std::vector<Proof::Branch>> moves = children_of(place);
    if (!moves) return moves.error();
    if (Status sound = check_node(place.position, *moves, is_own_place); !sound) return sound;
    if (is_own_place) path_.push_back(&place);
    for (std::size_t at = 0; at < moves->size(); ++at) {
      const Place next = place_after(place, *moves, at);
      if (!is_own_place && next.position.halfmove_clock() == 0) continue;
      line_.push_back((*moves)[at].move);
      if (Status won = visit(next, is_own_place); !won) return won;
      line_.pop_back();
    }
    if (is_own_place) path_.pop_back();
    return {};
  }

  [[gnu::noinline]] Status check_node(const LosingPosition& position,
                                      std::span<const Proof::Branch> moves, bool is_own_place) {
    MoveList legal;
    generate_moves(position, legal);
    if (!legal.empty() && position.halfmove_clock() >= kFiftyMovePlies)
      return Error{"the 50-move rule draws before the proof has won"};
    if (line_.size() > WatkinsTree::kLongestLine)
      return Error{
          fmt::format("the line is over the limit of {} plies", WatkinsTree::kLongestLine)};
    if (!legal.empty() && moves.empty()) return check_leaf(position, is_own_place);
    if (position.side_to_move() != tree_.winner() || moves.empty())
      return check_moves(position, legal, moves, tree_.winner());
    Status sound;
    for (std::size_t at = 0; sound && at < moves.size(); ++at)
      sound = check_moves(position, legal, moves.subspan(at, 1), tree_.winner());
    return sound;
  }

  Status check_leaf(const LosingPosition& position, bool is_own_place) {
    if (const int men = popcount(position.board().occupied()); men > WatkinsTree::kMostMenOfALeaf)
      return Error{fmt::format("the line ends with {} men, before the game does", men)};
    const Result<bool> wins = check_.wins_leaf(position, tree_.winner());
    if (wins && !*wins)
      return Error{
          fmt::format("by the endgame tables, {} doesn't win", color_name(tree_.winner()))};
    if (wins) report_.table_leaves += is_own_place ? 1 : 0;
    if (!wins && (is_own_place || report_.open_leaves == 0) && report_.open_leaves++ == 0)
      report_.first_open_leaf = fault_text(line_, wins.error());
    return {};
  }

  Status follow_link(const Place& link) {
    const std::optional<Index> index = tree_.resolve(link.index);
    const std::optional<Place> target = index ? locate(*index) : std::nullopt;
    if (!target)
      return Error{fmt::format("the link in node {} leads to no node of the tree", link.index)};
    if (!is_same_position(link.position, target->position))
      return Error{"the proof goes on with another position"};
    const int clock = link.position.halfmove_clock();
    if (clock <= target->position.halfmove_clock()) return {};
    Arrival& latest = arrivals_[mix(*index) % kArrivals];
    if (latest.index == *index && clock <= latest.clock) return {};
    latest = {*index, clock};
    return visit({link.position, target->index, target->end}, false);
  }

  // It starts from the nearest node on the present path that has the index below it.
  [[gnu::noinline]] std::optional<Place> locate(Index index) {
    Place place = **std::find_if(path_.rbegin(), path_.rend(), [index](const Place* above) {
      return above->index <= index && index < above->end;
    });
    while (place.index != index) {
      const Result<std::vector<Proof::Branch>> moves = children_of(place);
      if (!moves) return std::nullopt;
      const auto before =
          std::count_if(moves->begin(), moves->end(),
                        [index](Proof::Branch branch) { return branch.next <= index; });
      if (before == 0) return std::nullopt;
      const auto at = static_cast<std::size_t>(before - 1);
      MoveList legal;
      generate_moves(place.position, legal);
      if (!legal.contains((*moves)[at].move)) return std::nullopt;
      place = place_after(place, *moves, at);
    }
    return place;
  }

  const WatkinsTree& tree_;
  const TreeCheck& check_;
  PageBudget pages_{tree_};
  std::vector<Arrival> arrivals_ = std::vector<Arrival>(kArrivals);
  std::vector<const Place*> path_;  // of nodes in their own places, from the root
  std::vector<Move> line_;
  TreeReport report_;
};

}  // namespace

Result<TreeReport> verify(const WatkinsTree& tree, const TreeCheck& check) {
  return TreeVerifier(tree, check).run();
}

}  // namespace misere

#include "engine/proof/watkins_verifier.hpp"

#include <fmt/format.h>

#include <algorithm>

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

// The latest 50-move count with which a node is known to hold. Forgetting one only costs time.
class SafeClocks {
 public:
  explicit SafeClocks(Index nodes) : entries_(std::min(nodes, kMostEntries)) {}

  int of(Index index) const {
    const Entry entry = entries_[index % kMostEntries];
    return entry.block == index / kMostEntries ? entry.clock : 0;
  }
  void set(Index index, int clock) {
    entries_[index % kMostEntries] = {static_cast<std::uint8_t>(index / kMostEntries),
                                      static_cast<std::uint8_t>(clock)};
  }

 private:
  struct Entry {
    std::uint8_t block;
    std::uint8_t clock;
  };

  static constexpr Index kMostEntries = 1 << 24;
  static_assert(watkins::kIndexBits / kMostEntries <= UINT8_MAX);

  std::vector<Entry> entries_;
};

// Visits each node in its own place, in the order of the file, and so needs nothing for each node.
// The nodes below one lie between it and its sibling, which lets a link's target be found from the
// root, and its position compared. A link may arrive with a later 50-move count than the target's
// own. Then the quiet moves below that are followed again, which also finds any cycle.
class TreeVerifier {
 public:
  TreeVerifier(const WatkinsTree& tree, const TreeCheck& check) : tree_(tree), check_(check) {}

  Result<TreeReport> run() {
    const Status status = visit({tree_.game().losing(), 0, tree_.size()});
    if (status) return report_;
    return Error{fault_text(line_, status.error())};
  }

 private:
  struct Place {
    LosingPosition position;
    Index index;
    Index end;  // of the nodes below it
  };

  Result<std::vector<Proof::Branch>> children_of(Index index, Index end) {
    Result<std::vector<Proof::Branch>> moves = tree_.children(index);
    if (!moves || moves->empty()) return moves;
    for (const Proof::Branch& branch : *moves) pages_.note_use(branch.next);
    if (moves->back().next < end) return moves;
    return Error{fmt::format("the moves of node {} run into another node's", index)};
  }

  static Error broken_link(Index index) {
    return Error{fmt::format("the link in node {} leads to no node of the tree", index)};
  }

  Status visit(const Place& place) {
    constexpr std::uint64_t kNodesBetweenReports = 1 << 16;
    if (++report_.nodes % kNodesBetweenReports == 0 && check_.on_progress)
      check_.on_progress(report_.nodes);
    const WatkinsTree::Node node = tree_.node(place.index);
    if (!node.is_solved) return Error{"the move is marked as unsolved"};
    if (node.link) return follow_link(place);
    const Result<std::vector<Proof::Branch>> moves = children_of(place.index, place.end);
    if (!moves) return moves.error();
    if (Status sound = check_node(place.position, *moves, true); !sound) return sound;
    path_.push_back(&place);
    for (std::size_t at = 0; at < moves->size(); ++at) {
      const auto [move, next] = (*moves)[at];
      const Index end = at + 1 < moves->size() ? (*moves)[at + 1].next : place.end;
      line_.push_back(move);
      if (Status won = visit({place.position.after(move), next, end}); !won) return won;
      line_.pop_back();
    }
    path_.pop_back();
    return {};
  }

  // Gives the latest count with which the node is known to hold, which is at least this one.
  Result<int> follow_quiet_moves(const LosingPosition& position, Index node) {
    const std::optional<Index> index = tree_.resolve(node);
    if (!index) return broken_link(node);
    if (const int known = clocks_.of(*index); known >= position.halfmove_clock()) return known;
    const Result<std::vector<Proof::Branch>> moves = children_of(*index, tree_.size());
    if (!moves) return moves.error();
    if (const Status sound = check_node(position, *moves, false); !sound) return sound.error();
    int latest = kFiftyMovePlies - 1;
    if (moves->empty())
      latest = legal_moves(position).empty() ? kFiftyMovePlies : position.halfmove_clock();
    for (const Proof::Branch& branch : *moves) {
      const LosingPosition next = position.after(branch.move);
      if (next.halfmove_clock() == 0) continue;
      line_.push_back(branch.move);
      Result<int> below = follow_quiet_moves(next, branch.next);
      if (!below) return below;
      line_.pop_back();
      latest = std::min(latest, *below - 1);
    }
    assert(latest >= position.halfmove_clock());
    clocks_.set(*index, latest);
    return latest;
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
    const std::optional<LosingPosition> target = index ? locate(*index, link.index) : std::nullopt;
    if (!target) return broken_link(link.index);
    if (!is_same_position(link.position, *target))
      return Error{"the proof goes on with another position"};
    if (link.position.halfmove_clock() <= target->halfmove_clock()) return {};
    const Result<int> latest = follow_quiet_moves(link.position, *index);
    return latest ? Status() : latest.error();
  }

  // A node's position in its own place. It starts from the nearest node on the present path that
  // has the index below it. The moves before `first_unchecked` are known to be legal.
  [[gnu::noinline]] std::optional<LosingPosition> locate(Index index, Index first_unchecked) {
    Place place = **std::find_if(path_.rbegin(), path_.rend(), [index](const Place* above) {
      return above->index <= index && index < above->end;
    });
    while (place.index != index) {
      const std::optional<Proof::Branch> branch = tree_.child_towards(place.index, index);
      if (!branch) return std::nullopt;
      pages_.note_use(branch->next);
      if (branch->next >= first_unchecked && !legal_moves(place.position).contains(branch->move))
        return std::nullopt;
      place.position = place.position.after(branch->move);
      place.index = branch->next;
    }
    return place.position;
  }

  const WatkinsTree& tree_;
  const TreeCheck& check_;
  PageBudget pages_{tree_};
  SafeClocks clocks_{tree_.size()};
  std::vector<const Place*> path_;  // of nodes in their own places, from the root
  std::vector<Move> line_;
  TreeReport report_;
};

}  // namespace

Result<TreeReport> verify(const WatkinsTree& tree, const TreeCheck& check) {
  return TreeVerifier(tree, check).run();
}

}  // namespace misere

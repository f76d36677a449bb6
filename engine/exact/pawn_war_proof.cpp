#include <array>

#include "engine/exact/pawn_war_ordering.hpp"
#include "engine/exact/pawn_war_solver.hpp"
#include "engine/exact/verdict_table.hpp"
#include "engine/games/pawn_war/movegen.hpp"
#include "engine/games/pawn_war/pawn_board.hpp"

namespace misere {
inline namespace MISERE_PATH {
namespace {

struct Child {
  Bitboard moved_ours;
  Bitboard moved_theirs;
  Bitboard passed;
  WideKey key;
  int priority;
  std::int8_t step;
  Square to;

  PawnBoard moved() const { return {moved_ours, moved_theirs}; }
  PawnBoard board() const {
    PawnBoard next = moved().turned();
    next.passed = passed;
    return next;
  }
};

// The moves of one position that are still worth trying.
struct Children {
  // Each empty square can be stepped to once, and each enemy taken from two sides.
  std::array<Child, 100> list;
  int size = 0;
  bool any_move = false;
  bool wins_at_once = false;
};

// A depth-first search that asks one yes-or-no question, so that one good move ends a node.
// Its speed comes from races decided by counting, from looking all moves up before searching any,
// and from the order of the moves.
class ProofSearch final : public PawnWarSolver {
 public:
  ProofSearch(Rules rules, std::span<std::uint64_t> table)
      : en_passant_(rules.en_passant), has_draws_(rules.stuck == Stuck::kDraws), table_(table) {}

  VerdictRange test(const PawnWarPosition& position, Verdict goal, const Poll& poll) override {
    const VerdictRange known = recall(position);
    if (known.least >= goal || known.most < goal) return known;
    poll_ = &poll;
    stopped_ = false;
    const PawnBoard board = PawnBoard::of(position);
    reaches(board, board.wide_key(), has_draws_ ? goal : Verdict::kWon);
    return recall(position);
  }

  VerdictRange recall(const PawnWarPosition& position) const override {
    MoveList moves;
    generate_moves(position, moves);
    if (!moves.empty()) return table_.find(PawnBoard::of(position).wide_key());
    const auto verdict =
        static_cast<Verdict>(position.final_outcome().sign_for(position.side_to_move()));
    return {verdict, verdict};
  }

  std::uint64_t nodes() const override { return nodes_; }

 private:
  // We get at least `goal` exactly if, after some move, they don't get at least this.
  Verdict reply_goal(Verdict goal) const {
    return has_draws_ && goal == Verdict::kWon ? Verdict::kDrawn : Verdict::kWon;
  }

  bool reaches(const PawnBoard& board, WideKey key, Verdict goal) {
    if (++nodes_ % kNodesBetweenPolls == 0 && !(*poll_)()) stopped_ = true;
    if (stopped_) return false;
    const std::uint64_t nodes_before = nodes_;
    Children children;
    expand(board, goal, children);
    if (!children.any_move) return goal == Verdict::kDrawn;
    const bool success = children.wins_at_once || any_refutes(children, reply_goal(goal));
    if (stopped_) return false;

    ordering_.learn(board, success);
    VerdictRange proven;
    if (success) proven.least = goal;
    if (!success) proven.most = -reply_goal(goal);
    table_.store(key, proven, work_since(nodes_before));
    return success;
  }

  int work_since(std::uint64_t nodes_before) const {
    return static_cast<int>(std::bit_width(nodes_ - nodes_before + 1));
  }

  // Whether some child fails to reach `goal`.
  bool any_refutes(Children& children, Verdict goal) {
    Child* const first = children.list.data();
    Child* last = first;
    // The table's entries are on their way meanwhile.
    for (Child& child : std::span(first, children.size)) {
      child.priority =
          ordering_.priority(child.moved(), child.board(), child.step, child.to, en_passant_);
    }
    for (const Child& child : std::span(first, children.size)) {
      const VerdictRange known = table_.find(child.key);
      if (known.most < goal) return true;
      if (known.least < goal) *last++ = child;
    }
    for (Child* child = first; child != last && !stopped_; ++child) {
      std::iter_swap(child, std::max_element(child, last, [](const Child& a, const Child& b) {
                       return a.priority < b.priority;
                     }));
      // The earlier moves' searches may have met this position.
      const VerdictRange known = child == first ? VerdictRange{} : table_.find(child->key);
      if (known.least >= goal || (known.most >= goal && reaches(child->board(), child->key, goal)))
        continue;
      if (stopped_) break;
      return true;
    }
    return false;
  }

  [[gnu::always_inline]] void expand(const PawnBoard& board, Verdict goal,
                                     Children& children) const {
    const Bitboard prey = board.theirs | board.passed;
    const PawnPushes pushes(kWhite, board.ours, board.empty());
    add<kNorthWest>(board, shift<kNorthWest>(board.ours) & prey, goal, children);
    add<kNorthEast>(board, shift<kNorthEast>(board.ours) & prey, goal, children);
    add<kNorth>(board, pushes.single, goal, children);
    add<2 * kNorth>(board, pushes.twice, goal, children);
  }

  template <int Step>
  [[gnu::always_inline]] void add(const PawnBoard& board, Bitboard targets, Verdict goal,
                                  Children& children) const {
    constexpr bool kCaptures = Step % kNorth != 0;
    for (const Square square : SquaresOf(targets)) {
      children.any_move = true;
      const Bitboard to = bit(square);
      const Bitboard victim = kCaptures && to == board.passed ? shift<kSouth>(to) : to;
      const PawnBoard moved{board.ours ^ to ^ (to >> Step), board.theirs & ~victim};
      if (moved.theirs == 0 || (to & kRank8) != 0) {
        children.wins_at_once = true;
        return;
      }
      PawnBoard next = moved.turned();
      if (Step == 2 * kNorth && en_passant_ && (beside(to) & moved.theirs) != 0) {
        next.passed = kUpsideDown(shift<kSouth>(to));
      }
      // Losing the race ends all hope, except that of getting stuck in time for a draw.
      const int race = next.race_length(en_passant_);
      if (race > 0 && (goal == Verdict::kWon || next.they_outlast(race))) continue;

      Child& child = children.list[children.size++];
      assert(children.size <= static_cast<int>(children.list.size()));
      child = {moved.ours, moved.theirs, next.passed, next.wide_key(), 0, Step, square};
      table_.prefetch(child.key);
    }
  }

  bool en_passant_;
  bool has_draws_;
  VerdictTable table_;
  const Poll* poll_ = nullptr;
  bool stopped_ = false;
  std::uint64_t nodes_ = 0;
  PawnWarOrdering ordering_;
};

}  // namespace
}  // namespace MISERE_PATH

template <CpuPath Path>
std::unique_ptr<PawnWarSolver> make_pawn_war_solver(Rules rules, std::span<std::uint64_t> table) {
  return std::make_unique<ProofSearch>(rules, table);
}

template std::unique_ptr<PawnWarSolver> make_pawn_war_solver<kThisPath>(Rules,
                                                                        std::span<std::uint64_t>);

}  // namespace misere

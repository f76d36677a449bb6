#include "engine/solver/losing/prover.hpp"

#include <cassert>

#include "engine/solver/losing/estimator.hpp"
#include "engine/solver/losing/family.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {
namespace {

constexpr float kEndless = ProofNumbers::kEndless;
constexpr float kLeastGrowth = 1.02F;
constexpr std::size_t kLongestPath = 500;
constexpr std::uint64_t kExpansionsPerPoll = 64;

class DepthFirstProver final : public Prover {
 public:
  explicit DepthFirstProver(Workshop& workshop)
      : shop_(workshop), estimator_(workshop.network, workshop.oracles, workshop.rules) {}

  Finding search(const Task& task, const Orders& orders) override {
    orders_ = &orders;
    path_.clear();
    for (const Key key : task.path) path_.push_back({key});
    unwind_to_ = SIZE_MAX;
    const std::optional<Finding> known = find(task.goal);
    if (known && known->is_certain()) return *known;
    const Finding finding = visit(task.goal, task.limit, known ? known->effort : 0);
    orders.may_go_on(expanded_ - std::exchange(reported_, expanded_));
    return finding;
  }

  Finding assess(const Goal& goal) override {
    const std::optional<Finding> known = find(goal);
    return known ? *known : estimator_.estimate(goal);
  }

  std::uint64_t nodes() const override { return estimator_.count(); }

 private:
  struct Frame {
    Key key;
    int plies_left = 0;
    bool is_announced = false;  // to the other threads
  };

  std::atomic<std::uint16_t>& visitors(Key key) { return shop_.visitors[key & UINT16_MAX]; }
  bool is_unwinding() const { return path_.size() > unwind_to_; }

  [[gnu::always_inline]] std::optional<Finding> find(const Goal& goal) const {
    if (shop_.oracles.repeats_the_game(goal)) return Finding::refuted();
    // The game is over, whatever is known of this position with time left.
    if (goal.plies_left <= 0) return std::nullopt;
    return shop_.table.find(goal.key(), goal.plies_left);
  }

  // A prefetch waits for its address to be translated, and only those close together wait at once.
  [[gnu::always_inline]] void prefetch(std::span<const Child> children) const {
    for (const Child& child : children) shop_.table.prefetch(child.goal.key());
  }

  // The network is slower than the table, and most positions are met again.
  Finding estimate(const Goal& goal) {
    const Finding finding = estimator_.estimate(goal);
    if (finding.is_open()) shop_.table.keep_estimate(goal.key(), finding.numbers);
    return finding;
  }

  Finding visit(const Goal& goal, ProofNumbers limit, float effort) {
    if (path_.size() >= kLongestPath) return Finding::stuck();
    path_.push_back({goal.key(), goal.plies_left});
    const bool is_first = orders_->delegate && announce() == 0;
    const Finding finding = is_first && effort < orders_->split_effort
                                ? hand_over(goal, limit)
                                : work_on(goal, limit, effort);
    if (path_.back().is_announced) --visitors(goal.key());
    path_.pop_back();
    return finding;
  }

  int announce() {
    path_.back().is_announced = true;
    return visitors(path_.back().key)++;
  }

  [[gnu::noinline]] Finding hand_over(const Goal& goal, ProofNumbers limit) {
    Task task{goal, limit};
    for (std::size_t ply = 0; ply + 1 < path_.size(); ++ply) task.path.push_back(path_[ply].key);
    const float before = find(goal).value_or(Finding()).effort;
    const Finding finding = orders_->delegate(task);
    expanded_ += static_cast<std::uint64_t>(std::clamp(finding.effort - before, 1.0F, 1e9F));
    poll();
    return is_unwinding() ? take_over(goal, finding) : finding;
  }

  Finding work_on(const Goal& goal, ProofNumbers limit, float effort) {
    const std::uint64_t start = expanded_;
    if (++expanded_ - reported_ >= kExpansionsPerPoll) poll();
    Family family{{}, goal.is_attackers_turn()};
    std::optional<Finding> finding = expand(goal, family, limit, effort);
    for (std::uint64_t refreshed = expanded_; !finding;) {
      if (family.needs_waiting_moves()) add_quiet_moves(goal, family);
      Finding now = family.sum_up();
      now.effort = effort + static_cast<float>(expanded_ - start);
      if (!now.is_open() || now.numbers.reach(limit) || is_unwinding()) {
        finding = now;
        break;
      }
      if (orders_->has_company && now.effort >= kEffortToAnnounce && !path_.back().is_announced)
        announce();
      const auto [child, child_limit] = choose(family, now.numbers, limit);
      child->finding = visit(child->goal, child_limit, child->finding.effort);
      if (static_cast<float>(expanded_ - refreshed) >= kEffortBeforeRefresh || orders_->delegate) {
        refresh(family, *child);
        refreshed = expanded_;
      }
    }
    shop_.table.store(goal.key(), goal.plies_left, *finding);
    return is_unwinding() ? take_over(goal, *finding) : *finding;
  }

  // Ends the search if it has to, or the part of it that another thread has finished.
  [[gnu::noinline]] void poll() {
    if (!orders_->may_go_on(expanded_ - std::exchange(reported_, expanded_))) {
      unwind_to_ = 0;
      return;
    }
    for (std::size_t ply = 0; ply < std::min(path_.size(), unwind_to_); ++ply) {
      if (!path_[ply].is_announced) continue;
      const auto known = shop_.table.find(path_[ply].key, path_[ply].plies_left);
      if (known && known->is_certain()) unwind_to_ = ply;
    }
  }

  Finding take_over(const Goal& goal, const Finding& own) {
    if (unwind_to_ + 1 == path_.size() && unwind_to_ > 0) unwind_to_ = SIZE_MAX;
    const std::optional<Finding> known = find(goal);
    return known && known->is_certain() ? *known : own;
  }

  bool repeats(const Goal& goal) const {
    const std::size_t reach = std::min<std::size_t>(goal.position.halfmove_clock(), path_.size());
    for (std::size_t back = 4; back <= reach; back += 2) {
      if (path_[path_.size() - back].key == goal.key()) return true;
    }
    return false;
  }

  // Gives the family its first children, or returns a finding that ends the visit without any.
  [[gnu::noinline]] std::optional<Finding> expand(const Goal& goal, Family& family,
                                                  ProofNumbers limit, float effort) {
    const LosingMoveGenerator generator(goal.position);
    MoveList moves;
    generator.must_capture() ? generator.add_captures(moves) : generator.add_quiet_moves(moves);
    if (!family.attacks && effort == 0) {
      const std::optional<ProofNumbers> guess = sample_defences(goal, moves);
      if (guess && guess->proof >= limit.proof) return Finding{*guess, 1};
    }
    children_[path_.size()].clear();
    if (family.attacks && !generator.must_capture() && effort < kEffortThatSeesAllMoves) {
      const Finding whole = estimator_.estimate(goal);
      if (whole.is_open()) {
        family.waiting = {whole.numbers.proof * kPatienceWithOffers + kProofOfQuietMoves,
                          whole.numbers.disproof * kDisproofOfQuietMoves};
        keep_offers(goal, moves, true);
      }
    }
    adopt(goal, family, moves);
    return std::nullopt;
  }

  std::optional<ProofNumbers> sample_defences(const Goal& goal, const MoveList& moves) {
    const int count = kSampledDefences;
    if (moves.size() < 2 * count) return std::nullopt;
    std::vector<Child>& sample = children_[path_.size()];
    sample.clear();
    for (int at = 0; at < count; ++at) {
      sample.emplace_back(goal, moves[(2 * at + 1) * moves.size() / (2 * count)]);
    }
    prefetch(sample);
    ProofNumbers numbers{0, kEndless};
    for (const Step& step : sample) {
      const std::optional<Finding> known = find(step.goal);
      const Finding one = known ? *known : estimate(step.goal);
      numbers = {numbers.proof + one.numbers.proof,
                 std::min(numbers.disproof, one.numbers.disproof)};
    }
    numbers.proof *= kProofBySample * static_cast<float>(moves.size()) / static_cast<float>(count);
    numbers.disproof = std::max(numbers.disproof * kDisproofBySample, ProofNumbers::kLeast);
    return numbers.proof > 0 && numbers.proof < kEndless / 100 ? std::optional(numbers)
                                                               : std::nullopt;
  }

  // Keeps the moves that leave the defender a capture at first sight, or the others.
  static void keep_offers(const Goal& goal, MoveList& moves, bool wanted) {
    const Board& board = goal.position.board();
    const Bitboard attacked = Reach(board, ~goal.attacker).all();
    const Bitboard hanging = attacked & board.men(goal.attacker);
    const auto is_unwanted = [&](Move move) {
      return (contains(attacked, move.to()) || (hanging & ~bit(move.from())) != 0) != wanted;
    };
    moves.keep_before(std::remove_if(moves.begin(), moves.end(), is_unwanted));
  }

  [[gnu::noinline]] void add_quiet_moves(const Goal& goal, Family& family) {
    MoveList moves;
    generate_moves(goal.position, moves);
    keep_offers(goal, moves, false);
    family.waiting = Family::kNoMoves;
    adopt(goal, family, moves);
  }

  // Ends at a child that decides its parent, and keeps only that.
  void adopt(const Goal& goal, Family& family, const MoveList& moves) {
    std::vector<Child>& children = children_[path_.size()];
    const std::size_t first = children.size();
    for (const Move move : moves) children.emplace_back(goal, move);
    prefetch(std::span(children).subspan(first));
    family.children = children;
    const auto decides = [&family](Child& child) {
      if (family.is_decided_by(child)) family.children = {&child, 1};
      return family.is_decided_by(child);
    };
    for (Child& child : std::span(children).subspan(first)) {
      std::optional<Finding> known = find(child.goal);
      if (!(known && known->is_certain()) && repeats(child.goal)) known = Finding::stuck();
      if (!known) continue;
      child.finding = *known;
      child.is_assessed = true;
      if (decides(child)) return;
    }
    for (Child& child : std::span(children).subspan(first)) {
      if (child.is_assessed) continue;
      child.finding = estimate(child.goal);
      if (decides(child)) return;
    }
  }

  // Transpositions and other threads change the findings of the other children too.
  void refresh(const Family& family, const Child& except) {
    prefetch(family.children);
    for (Child& child : family.children) {
      if (!child.finding.is_open() || &child == &except) continue;
      if (const std::optional<Finding> known = find(child.goal)) child.finding = *known;
    }
  }

  // The most promising child, and the numbers at which another one becomes that. A proof needs
  // every defence, so that is where threads part.
  std::pair<Child*, ProofNumbers> choose(const Family& family, ProofNumbers total,
                                         ProofNumbers limit) {
    const bool attacks = family.attacks;
    Child* best = nullptr;
    double best_cost = INFINITY;
    double second_cost = INFINITY;
    for (Child& child : family.children) {
      if (!child.finding.is_open()) continue;
      double cost = family.numbers_of(child).own;
      if (path_.back().is_announced) {
        const int company = visitors(child.goal.key()).load(std::memory_order_relaxed);
        cost *= 1 + company * double{attacks ? kCrowdedAttack : kCrowdedDefence};
      }
      second_cost = std::min(second_cost, std::max(cost, best_cost));
      if (cost < best_cost) std::tie(best, best_cost) = std::pair(&child, cost);
    }
    assert(best != nullptr);  // since the family is open
    const SidedNumbers now = family.numbers_of(*best);
    const auto rival =
        static_cast<float>(std::min(now.own * second_cost / best_cost, double{family.waiting.own}));
    SidedNumbers next = SidedNumbers::of(limit, attacks);
    next.own =
        std::min(next.own, rival * (attacks ? kAttackersPersistence : kDefendersPersistence));
    next.other += now.other - SidedNumbers::of(total, attacks).other;
    // Rounding must not leave a child with nothing to do.
    const auto above = [](float number, float wanted) {
      return std::min(std::max(number * kLeastGrowth, wanted), kEndless);
    };
    return {best,
            SidedNumbers{above(now.own, next.own), above(now.other, next.other)}.plain(attacks)};
  }

  Workshop& shop_;
  Estimator estimator_;
  const Orders* orders_ = nullptr;
  std::vector<Frame> path_;
  std::array<std::vector<Child>, kLongestPath + 1> children_;  // by the length of the path
  std::size_t unwind_to_ = SIZE_MAX;
  std::uint64_t expanded_ = 0;
  std::uint64_t reported_ = 0;
};

}  // namespace
}  // namespace MISERE_PATH

template <CpuPath Path>
std::unique_ptr<Prover> make_prover(Workshop& workshop) {
  return std::make_unique<DepthFirstProver>(workshop);
}

template std::unique_ptr<Prover> make_prover<kThisPath>(Workshop&);

}  // namespace misere::solver

#include "engine/solver/losing/prover.hpp"

#include "engine/solver/losing/estimator.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {
namespace {

constexpr float kEndless = ProofNumbers::kEndless;
constexpr std::size_t kLongestPath = 500;
constexpr std::uint64_t kExpansionsPerPoll = 64;

struct Child : Step {
  using Step::Step;

  // The plies of the 50 moves that a certain finding means for the parent.
  int plies_for_parent() const {
    if (plies_to_reset == 0) return finding.plies + 1;
    return finding.is_proven() ? plies_to_reset : kFiftyMovePlies;
  }

  Finding finding;
  bool is_known = false;
};

// The side to move wants the first of these to be zero, and its opponent the second.
struct SidedNumbers {
  SidedNumbers(ProofNumbers numbers, bool attacks)
      : own(attacks ? numbers.proof : numbers.disproof),
        other(attacks ? numbers.disproof : numbers.proof) {}

  ProofNumbers plain(bool attacks) const {
    return attacks ? ProofNumbers{own, other} : ProofNumbers{other, own};
  }

  float own;
  float other;
};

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

  // Deeper calls move the children in memory.
  struct Family {
    std::size_t first;
    bool attacks;
  };

  std::span<Child> children(Family family) { return std::span(children_).subspan(family.first); }
  std::atomic<std::uint16_t>& visitors(Key key) { return shop_.visitors[key & UINT16_MAX]; }
  bool is_unwinding() const { return path_.size() > unwind_to_; }

  [[gnu::always_inline]] std::optional<Finding> find(const Goal& goal) const {
    if (shop_.oracles.repeats_the_game(goal)) return Finding::refuted();
    return shop_.table.find(goal.key(), goal.plies_left);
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
    const Family family{children_.size(), goal.is_attackers_turn()};
    expand(goal, family);
    if (++expanded_ - reported_ >= kExpansionsPerPoll) poll();
    Finding finding;
    for (std::uint64_t refreshed = expanded_;;) {
      finding = sum_up(family);
      finding.effort = effort + static_cast<float>(expanded_ - start);
      if (!finding.is_open() || finding.numbers.proof >= limit.proof ||
          finding.numbers.disproof >= limit.disproof || is_unwinding()) {
        break;
      }
      if (orders_->has_company && finding.effort >= kAnnouncedEffort && !path_.back().is_announced)
        announce();
      const auto [index, child_limit] = choose(family, finding.numbers, limit);
      const Child child = children_[index];
      const Finding result = visit(child.goal, child_limit, child.finding.effort);
      children_[index].finding = result;
      if (static_cast<float>(expanded_ - refreshed) >= kRefreshEffort || orders_->delegate) {
        refresh(family, index);
        refreshed = expanded_;
      }
    }
    children_.erase(children_.begin() + static_cast<std::ptrdiff_t>(family.first), children_.end());
    shop_.table.store(goal.key(), goal.plies_left, finding);
    return is_unwinding() ? take_over(goal, finding) : finding;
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

  static bool decides(const Finding& finding, bool attacks) {
    return attacks ? finding.is_proven() : finding.is_refuted();
  }

  // A child that decides its parent is the only one that is kept.
  [[gnu::noinline]] void expand(const Goal& goal, Family family) {
    MoveList moves;
    generate_moves(goal.position, moves);
    for (const Move move : moves)
      shop_.table.prefetch(children_.emplace_back(goal, move).goal.key());
    const auto keep_only = [&](const Child& child) {
      children_[family.first] = child;
      children_.erase(children_.begin() + static_cast<std::ptrdiff_t>(family.first) + 1,
                      children_.end());
    };
    for (Child& child : children(family)) {
      std::optional<Finding> known = find(child.goal);
      if (!(known && known->is_certain()) && repeats(child.goal)) known = Finding::stuck();
      if (!known) continue;
      child.finding = *known;
      child.is_known = true;
      if (decides(child.finding, family.attacks)) return keep_only(child);
    }
    for (Child& child : children(family)) {
      if (child.is_known) continue;
      child.finding = estimator_.estimate(child.goal);
      if (decides(child.finding, family.attacks)) return keep_only(child);
    }
  }

  // Transpositions and other threads change the findings of the other children too.
  void refresh(Family family, std::size_t except) {
    for (const Child& child : children(family)) shop_.table.prefetch(child.goal.key());
    for (Child& child : children(family)) {
      if (!child.finding.is_open() || &child == &children_[except]) continue;
      if (const std::optional<Finding> known = find(child.goal)) child.finding = *known;
    }
  }

  Finding sum_up(Family family) {
    float least = kEndless;
    float sum = 0;
    float most = 0;
    bool is_open = false;
    for (const Child& child : children(family)) {
      const SidedNumbers numbers(child.finding.numbers, family.attacks);
      least = std::min(least, numbers.own);
      sum += numbers.other;
      most = std::max(most, numbers.other);
      is_open = is_open || child.finding.is_open();
    }
    if (least == 0 || !is_open) return settle(family);
    const float w = family.attacks ? kDSum : kPSum;
    sum = most + (sum - most) * w;
    // Sums grow without end in a cycle.
    if (sum >= kEndless || least >= kEndless) {
      if (!family.attacks || least >= kEndless) return Finding::stuck();
      sum = kEndless / 2;
    }
    return {family.attacks ? ProofNumbers{least * kPGrow, sum} : ProofNumbers{sum, least}};
  }

  // No child is open, or one decides.
  [[gnu::noinline]] Finding settle(Family family) {
    const Child* best = nullptr;
    bool is_stuck = false;
    int plies = family.attacks ? kFiftyMovePlies : 0;
    float size = 1;
    for (const Child& child : children(family)) {
      if (decides(child.finding, family.attacks) &&
          (best == nullptr || child.finding.size < best->finding.size)) {
        best = &child;
      }
      is_stuck = is_stuck || child.finding.is_stuck();
      plies = family.attacks ? std::min(plies, child.plies_for_parent())
                             : std::max(plies, child.plies_for_parent());
      size += child.finding.size;
    }
    if (best != nullptr) {
      return family.attacks
                 ? Finding::proven(best->plies_for_parent(), best->finding.size + 1, best->move)
                 : Finding::refuted(best->plies_for_parent(), best->move);
    }
    if (is_stuck) return Finding::stuck();
    return family.attacks ? Finding::refuted(plies)
                          : Finding::proven(plies, std::min(size, kEndless));
  }

  // The most promising child, and the numbers at which another one becomes that. A proof needs
  // every defence, so that is where threads part.
  std::pair<std::size_t, ProofNumbers> choose(Family family, ProofNumbers total,
                                              ProofNumbers limit) {
    const bool may_part = path_.back().is_announced;
    const Child* best = nullptr;
    float best_cost = INFINITY;
    float second_cost = INFINITY;
    float best_crowd = 1;
    for (const Child& child : children(family)) {
      if (!child.finding.is_open()) continue;
      float crowd = 1;
      if (may_part) {
        const int company = visitors(child.goal.key()).load(std::memory_order_relaxed);
        crowd += static_cast<float>(company) * (family.attacks ? kCrowdAttack : kCrowdDefence);
      }
      const float cost = SidedNumbers(child.finding.numbers, family.attacks).own * crowd;
      second_cost = std::min(second_cost, std::max(cost, best_cost));
      if (cost < best_cost || best == nullptr) {
        best = &child;
        best_cost = cost;
        best_crowd = crowd;
      }
    }
    const SidedNumbers now(best->finding.numbers, family.attacks);
    const SidedNumbers sums(total, family.attacks);
    SidedNumbers next(limit, family.attacks);
    next.own = std::min(next.own, second_cost / best_crowd * (family.attacks ? kPStay : kDStay));
    next.other += now.other - sums.other;
    // Rounding must not leave a child with nothing to do.
    next.own = std::clamp(now.own * kLeastGrowth, next.own, kEndless);
    next.other = std::clamp(now.other * kLeastGrowth, std::min(next.other, kEndless), kEndless);
    return {static_cast<std::size_t>(best - children_.data()), next.plain(family.attacks)};
  }

  Workshop& shop_;
  Estimator estimator_;
  const Orders* orders_ = nullptr;
  std::vector<Frame> path_;
  std::vector<Child> children_;  // of every position on the path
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

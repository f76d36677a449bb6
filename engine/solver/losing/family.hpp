#pragma once

#include <algorithm>
#include <span>

#include "engine/solver/losing/finding.hpp"
#include "engine/solver/losing/step.hpp"

namespace misere::solver {
inline namespace MISERE_PATH {

struct Child : Step {
  using Step::Step;

  // The plies of the 50 moves that a certain finding means for the parent.
  int plies_for_parent() const {
    if (plies_to_reset == 0) return finding.plies + 1;
    return finding.is_proven() ? plies_to_reset : kFiftyMovePlies;
  }

  Finding finding;
  bool is_assessed = false;
};

// The side to move wants the first of these to be zero, and its opponent the second.
struct SidedNumbers {
  static SidedNumbers of(ProofNumbers numbers, bool attacks) {
    return attacks ? SidedNumbers{numbers.proof, numbers.disproof}
                   : SidedNumbers{numbers.disproof, numbers.proof};
  }
  ProofNumbers plain(bool attacks) const {
    return attacks ? ProofNumbers{own, other} : ProofNumbers{other, own};
  }

  float own;
  float other;
};

// A position's children, and what their findings mean for it.
struct Family {
  static constexpr SidedNumbers kNoMoves{ProofNumbers::kEndless, 0};

  bool is_decided_by(const Child& child) const {
    return attacks ? child.finding.is_proven() : child.finding.is_refuted();
  }
  SidedNumbers numbers_of(const Child& child) const {
    return SidedNumbers::of(child.finding.numbers, attacks);
  }
  bool has_waiting_moves() const { return waiting.other > 0; }
  bool needs_waiting_moves() const {
    const auto is_cheaper = [this](const Child& child) {
      return numbers_of(child).own <= waiting.own;
    };
    return has_waiting_moves() && std::none_of(children.begin(), children.end(), is_cheaper);
  }

  Finding sum_up() const {
    SidedNumbers total = waiting;
    bool is_open = has_waiting_moves();
    for (const Child& child : children) {
      const SidedNumbers numbers = numbers_of(child);
      total = {std::min(total.own, numbers.own), total.other + numbers.other};
      is_open = is_open || child.finding.is_open();
    }
    if (total.own == 0 || !is_open) return settle();
    // Sums grow without end in a cycle.
    ProofNumbers numbers = total.plain(attacks);
    numbers.disproof = std::min(numbers.disproof, ProofNumbers::kEndless / 2);
    return numbers.proof < ProofNumbers::kEndless ? Finding{numbers} : Finding::stuck();
  }

  std::span<Child> children;
  bool attacks;
  SidedNumbers waiting = kNoMoves;  // stands for the moves that are not among the children yet

 private:
  // No child is open, or one decides.
  [[gnu::noinline]] Finding settle() const {
    const Child* best = nullptr;
    bool is_stuck = false;
    int plies = attacks ? kFiftyMovePlies : 0;
    float size = 1;
    for (const Child& child : children) {
      if (is_decided_by(child) && (best == nullptr || child.finding.size < best->finding.size))
        best = &child;
      is_stuck = is_stuck || child.finding.is_stuck();
      plies = attacks ? std::min(plies, child.plies_for_parent())
                      : std::max(plies, child.plies_for_parent());
      size = std::min(size + child.finding.size, ProofNumbers::kEndless);
    }
    if (best != nullptr) {
      return attacks ? Finding::proven(best->plies_for_parent(), best->finding.size + 1, best->move)
                     : Finding::refuted(best->plies_for_parent(), best->move);
    }
    if (is_stuck) return Finding::stuck();
    return attacks ? Finding::refuted(plies) : Finding::proven(plies, size);
  }
};

}  // namespace MISERE_PATH
}  // namespace misere::solver

#pragma once

#include <array>
#include <functional>

#include "engine/exact/verdict.hpp"
#include "engine/solver/dfpn/forgetting.hpp"
#include "engine/solver/dfpn/fortress.hpp"
#include "engine/solver/distributed/coordinator.hpp"

namespace misere::solver {

// Finds the result of one position by trying to prove each side's win in turn. The side whose win
// looks likelier gets most of the time, and a draw is the disproof of both.
class TwoSidedSearch {
 public:
  struct Searchers {
    DfpnPool& pool;
    Coordinator* coordinator;  // null on one machine
    Deadline deadline;
    std::uint64_t fortress_positions;        // the most that there is memory for
    std::optional<Color> expected_winner{};  // whatever the numbers say
  };

  // The position must have a move, and the game must not be drawn.
  TwoSidedSearch(const LosingPosition& position, const Searchers& searchers);

  // Of the side to move.
  VerdictRange range() const;
  // False when the result is known, or when more work would not find it.
  bool may_go_on() const;
  Status work_once();
  // Puts what is solved into the table, also where an oracle has told it.
  void remember() const;

  // The goal that is proven, or else the likelier one.
  const Goal& favourite() const { return attempts_[likelier()].goal; }
  ProofNumbers numbers() const { return attempts_[likelier()].value.numbers; }
  // It starts with a best move if the result is known, and with the most promising one if not.
  std::vector<Move> line() const;

 private:
  struct Attempt {
    bool is_over() const { return value.is_solved() || is_given_up; }

    Goal goal;
    NodeValue value{};
    double work = 0;
    Forgetting forgetting{};
    double work_at_next_fortress = 0;
    std::optional<Fortress::Plan> fortress = Fortress::Plan();  // while one is worth seeking
    bool is_given_up = false;
  };

  std::size_t likelier() const;
  Attempt& next_attempt();
  Status search(Attempt& attempt);
  bool turns_to_tables();
  void seek_fortress(Attempt& attempt);

  Searchers searchers_;
  std::array<Attempt, 2> attempts_;  // the mover's first
  bool may_make_tables_;
  std::optional<std::uint64_t> work_of_tables_;
};

}  // namespace misere::solver

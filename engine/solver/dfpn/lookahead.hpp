#pragma once

#include "engine/search/quick_search.hpp"
#include "engine/solver/dfpn/deadline.hpp"

namespace misere::solver {

// One thread's alpha-beta searches inside a proof. They only order the solver's work, so no result
// depends on them. The first takes 8 MB, and only a hard proof gets to it.
class Lookahead {
 public:
  explicit Lookahead(std::shared_ptr<const Network> network);
  ~Lookahead();

  // For the side to move, which must have a move. It takes about so many nodes.
  Score search(const LosingPosition& position, std::uint64_t nodes, const Deadline& deadline);
  std::uint64_t nodes() const { return nodes_; }

 private:
  std::shared_ptr<const Network> network_;
  std::unique_ptr<QuickSearch> search_;
  std::uint64_t nodes_ = 0;
};

}  // namespace misere::solver

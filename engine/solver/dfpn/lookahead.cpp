#include "engine/solver/dfpn/lookahead.hpp"

namespace misere::solver {

Lookahead::Lookahead(std::shared_ptr<const Network> network) : network_(std::move(network)) {}

Lookahead::~Lookahead() = default;

Score Lookahead::search(const LosingPosition& position, std::uint64_t nodes,
                        const Deadline& deadline) {
  constexpr std::uint64_t kUsualNodes = 60'000;  // which size the table
  constexpr std::uint64_t kLongestOverrun = 4;
  // Without the memory, all moves look alike.
  if (!search_ && !assign(search_, QuickSearch::create({network_}, kUsualNodes))) return kDraw;
  Limits limits{.nodes = kLongestOverrun * nodes, .soft_nodes = nodes, .stop = deadline.stop};
  if (deadline.time) {
    limits.move_time = std::max(
        std::chrono::duration_cast<Milliseconds>(*deadline.time - Clock::now()), Milliseconds(1));
  }
  const SearchResult found = search_->search(position, {}, limits);
  nodes_ += found.nodes;
  return found.score;
}

}  // namespace misere::solver

#include "engine/search/losing/lookahead.hpp"

#include "engine/search/quick_search.hpp"

namespace misere {
namespace {

class QuickLookahead {
 public:
  explicit QuickLookahead(std::shared_ptr<const Network> network) : network_(std::move(network)) {}

  solver::LookaheadResult operator()(const LosingPosition& position, std::uint64_t nodes,
                                     const solver::Deadline& deadline) {
    constexpr std::uint64_t kUsualNodes = 60'000;  // which size the table
    constexpr std::uint64_t kLongestOverrun = 4;
    // Without the memory, all moves look alike.
    if (!search_ && !assign(search_, QuickSearch::create({network_}, kUsualNodes)))
      return {kDraw, 0};
    Limits limits{.nodes = kLongestOverrun * nodes, .stop = deadline.stop};
    if (deadline.time) {
      limits.move_time = std::max(
          std::chrono::duration_cast<Milliseconds>(*deadline.time - Clock::now()), Milliseconds(1));
    }
    const Score score = search_->search(position, {}, nodes, limits).score;
    return {score, search_->last_nodes()};
  }

 private:
  std::shared_ptr<const Network> network_;
  std::shared_ptr<QuickSearch> search_;
};

}  // namespace

solver::LookaheadMaker lookaheads_with(std::shared_ptr<const Network> network) {
  return [network = std::move(network)] { return QuickLookahead(network); };
}

}  // namespace misere

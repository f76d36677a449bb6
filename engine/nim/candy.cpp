#include <algorithm>
#include <limits>

#include "engine/nim/heaps.hpp"
#include "engine/nim/numbers.hpp"

namespace misere::nim {
namespace {

constexpr std::size_t kMostCandyHeaps = 20;
constexpr Count kMostWork = 200'000'000;

// What the loser eats from each lost position inside some heaps. The winner only ever moves to a
// nim-sum of 0, and there the largest heap follows from the others, so they are the index.
class LoserShares {
 public:
  explicit LoserShares(const Position& bounds) : bounds_(bounds), strides_(bounds.size()) {
    const auto largest =
        static_cast<std::size_t>(std::max_element(bounds.begin(), bounds.end()) - bounds.begin());
    std::size_t size = 1;
    for (std::size_t heap = 0; heap < bounds.size(); ++heap) {
      if (heap == largest) continue;
      strides_[heap] = size;
      size *= bounds[heap] + 1;
    }
    shares_.resize(size);
    Position heaps(bounds.size());
    for (std::size_t index = 0; index < size; ++index) {
      for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
        heaps[heap] = heap == largest ? 0 : index / strides_[heap] % (bounds[heap] + 1);
      }
      heaps[largest] = nim_sum(heaps);
      if (heaps[largest] <= bounds[largest])
        shares_[index] = static_cast<std::uint32_t>(best_meal(heaps).share);
    }
  }

  bool covers(const Position& heaps) const {
    return std::equal(heaps.begin(), heaps.end(), bounds_.begin(), bounds_.end(),
                      std::less_equal());
  }

  // A move, and all that the loser eats from then on.
  struct MoveAndShare {
    Move move;
    Count share;
  };

  // For the loser to move.
  MoveAndShare best_meal(Position heaps) const {
    MoveAndShare best{{}, 0};
    const std::size_t index = index_of(heaps);
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
      const Count size = heaps[heap];
      for (Count amount = 1; amount <= size; ++amount) {
        heaps[heap] = size - amount;
        const Count share =
            amount + best_answer(heaps, size ^ heaps[heap], index - amount * strides_[heap]).share;
        if (share > best.share) best = {{heap, amount}, share};
      }
      heaps[heap] = size;
    }
    return best;
  }

  // For the winner to move.
  MoveAndShare best_answer(const Position& heaps) const {
    return best_answer(heaps, nim_sum(heaps), index_of(heaps));
  }

 private:
  std::size_t index_of(const Position& heaps) const {
    std::size_t index = 0;
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) index += heaps[heap] * strides_[heap];
    return index;
  }

  MoveAndShare best_answer(const Position& heaps, Count sum, std::size_t index) const {
    MoveAndShare best{{}, std::numeric_limits<Count>::max()};
    for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
      if ((heaps[heap] ^ sum) > heaps[heap]) continue;
      const Count amount = heaps[heap] - (heaps[heap] ^ sum);
      const Count share = shares_[index - amount * strides_[heap]];
      if (share < best.share) best = {{heap, amount}, share};
    }
    return best;
  }

  Position bounds_;
  std::vector<std::size_t> strides_;  // 0 for the largest heap
  std::vector<std::uint32_t> shares_;
};

class CandyGame final : public HeapsGame {
 public:
  using HeapsGame::HeapsGame;

  Result<Position> parse(std::string_view text) const override {
    Result<Position> heaps = parse_heaps(text, kMostCandyHeaps, language());
    if (!heaps) return heaps;
    Position smaller = *heaps;
    smaller.erase(std::max_element(smaller.begin(), smaller.end()));
    Count work = capped_sum(*heaps, kMostWork);
    for (const Count heap : smaller) work *= work <= kMostWork ? heap + 1 : 1;
    if (work > kMostWork) return Error{say::kCandyTooLarge(language(), kMostWork)};
    return heaps;
  }

  Analysis analyse(const Position& position) override {
    if (!shares_ || !shares_->covers(position)) shares_.emplace(position);
    Analysis analysis = HeapsGame::analyse(position);
    analysis.value.reset();
    const auto [move, loser] =
        analysis.wins ? shares_->best_answer(position) : shares_->best_meal(position);
    const Count winner = capped_sum(position, kMostWork) - loser;
    if (!is_over(position)) analysis.best = move;
    analysis.candies = analysis.wins ? std::array{winner, loser} : std::array{loser, winner};
    return analysis;
  }

  std::string rules_text() const override { return with_ending(say::kCandyRules(language())); }

  std::string explain(const Position& position, const Analysis& analysis) override {
    const auto [mover, other] = analysis.candies.value();
    return say::kCandyShares(language(), mover, other) + '\n' +
           HeapsGame::explain(position, analysis);
  }

 private:
  std::optional<LoserShares> shares_;
};

}  // namespace

std::unique_ptr<Game> make_candy_game(const Rules& rules) {
  return std::make_unique<CandyGame>(rules);
}

}  // namespace misere::nim

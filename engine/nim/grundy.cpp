#include <algorithm>

#include "engine/nim/grundy_values.hpp"
#include "engine/nim/misere_sums.hpp"
#include "engine/nim/numbers.hpp"
#include "engine/nim/sums.hpp"

namespace misere::nim {
namespace {

constexpr std::size_t kMostGrundyHeaps = 10'000;
constexpr Count kMostCountersInAll = 100'000'000;
constexpr Count kLargestDeadHeap = 2;

Count split_count(Count heap) { return heap > 0 ? (heap - 1) / 2 : 0; }

std::vector<Parts> splits_of(Count heap) {
  std::vector<Parts> splits;
  for (Count part = 1; part <= split_count(heap); ++part) splits.push_back({heap - part, part});
  return splits;
}

class GrundyGame final : public Game {
 public:
  using Game::Game;

  Result<Position> parse(std::string_view text) const override {
    Result<Position> heaps = parse_heaps(text, kMostGrundyHeaps, language());
    if (!heaps) return heaps;
    const Count most = rules().misere ? MisereSums::kMostCounters : kMostCountersInAll;
    const Count largest = *std::max_element(heaps->begin(), heaps->end());
    if (!rules().misere && largest > GrundyValues::kLargestHeap) {
      return Error{say::kTooLarge(language(), largest, GrundyValues::kLargestHeap)};
    }
    Position alive = *heaps;
    std::erase_if(alive, [](Count heap) { return heap <= kLargestDeadHeap; });
    if (capped_sum(alive, most) > most) return Error{say::kTooManyCounters(language(), most)};
    return heaps;
  }

  Result<Move> parse_move(const Position& position, std::string_view text) const override {
    Result<Move> move = parse_heap_move(position, text, kLargestDeadHeap, *this);
    if (!move) return move;
    const Count heap = position[move->place];
    if (move->amount == 0 || move->amount >= heap || 2 * move->amount == heap) {
      return Error{say::kBadSplit(language(), heap)};
    }
    return Move{move->place, std::min(move->amount, heap - move->amount)};
  }

  double move_count(const Position& position) const override {
    Count count = 0;
    for (const Count heap : position) count += split_count(heap);
    return static_cast<double>(count);
  }

  std::vector<Move> moves(const Position& position, std::size_t most) const override {
    return moves_by_amount(position, most, split_count);
  }

  Position after(Position position, Move move) const override {
    position[move.place] -= move.amount;
    position.insert(position.begin() + static_cast<std::ptrdiff_t>(move.place) + 1, move.amount);
    return position;
  }

  Analysis analyse(const Position& position) override {
    values_.extend_to(*std::max_element(position.begin(), position.end()));
    Count sum = 0;
    for (const Count heap : position) sum ^= values_[heap];
    Analysis analysis{.wins = sum != 0, .value = sum};
    if (rules().misere) {
      if (!sums_) sums_.emplace(MisereSums::kMostCounters, splits_of);
      find_misere_wins(*this, position, analysis,
                       [this](const Position& heaps) { return sums_->wins(heaps); });
      return analysis;
    }
    for (std::size_t place = 0; place < position.size() && sum != 0; ++place) {
      const Count heap = position[place];
      for (Count part = 1; part <= split_count(heap); ++part) {
        if ((values_[part] ^ values_[heap - part]) == (values_[heap] ^ sum))
          analysis.winning.push_back({place, part});
      }
    }
    return analysis;
  }

  double analysis_cost(const Position& position) const override {
    const auto heaps = static_cast<double>(position.size());
    return rules().misere ? move_count(position) * heaps : move_count(position) + heaps;
  }

  Breakdown breakdown(const Position& position) override {
    values_.extend_to(*std::max_element(position.begin(), position.end()));
    return {.parts = parts_of(position, [this](Count heap) { return values_[heap]; }),
            .decides = !rules().misere};
  }

  std::string rules_text() const override { return with_ending(say::kGrundyRules(language())); }
  std::string how_to_move() const override { return say::kHowToSplit(language()); }

  std::string move_text(const Position& position, Move move) const override {
    return say::kSplitMove(language(), move.place + 1, position[move.place] - move.amount,
                           move.amount);
  }

  std::string explain(const Position& position, const Analysis& analysis) override {
    if (rules().misere) return explain_search(analysis, language());
    return explain_values(
        position, [this](Count heap) { return values_[heap]; }, say::kHeapValues, language());
  }

 private:
  GrundyValues values_;
  std::optional<MisereSums> sums_;
};

}  // namespace

std::unique_ptr<Game> make_grundy_game(const Rules& rules) {
  return std::make_unique<GrundyGame>(rules);
}

}  // namespace misere::nim

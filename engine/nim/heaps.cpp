#include "engine/nim/heaps.hpp"

#include <algorithm>
#include <bit>
#include <functional>
#include <numeric>

#include "engine/core/text.hpp"
#include "engine/nim/numbers.hpp"
#include "engine/nim/sums.hpp"

namespace misere::nim {
namespace {

std::ptrdiff_t heaps_over(const Position& position, Count size) {
  return std::count_if(position.begin(), position.end(),
                       [size](Count heap) { return heap > size; });
}

// Bouton's misère rule, for when at most one heap has several counters: leave an odd number of
// ones.
Analysis analyse_misere_ending(const Position& position) {
  const bool odd_heaps = heaps_over(position, 0) % 2 != 0;
  const bool only_ones = heaps_over(position, 1) == 0;
  Analysis analysis{.wins = !only_ones || !odd_heaps};
  for (std::size_t heap = 0; heap < position.size() && analysis.wins; ++heap) {
    if (position[heap] > (only_ones ? 0U : 1U)) {
      analysis.winning.push_back({heap, position[heap] - (odd_heaps ? 1 : 0)});
    }
  }
  return analysis;
}

// The powers of two that make up a number, the largest first.
std::vector<Count> groups_of(Count number) {
  std::vector<Count> groups;
  for (; number != 0; number ^= groups.back()) groups.push_back(std::bit_floor(number));
  return groups;
}

// Each heap in binary columns and in groups, and under them the nim-sum.
std::string columns_text(const Position& position, Language language) {
  constexpr Count kLargestLabelled = 512;
  const Count largest = *std::max_element(position.begin(), position.end());
  const std::vector<Count> columns = groups_of(std::bit_floor(largest) * 2 - 1);
  const bool is_labelled = columns.front() <= kLargestLabelled;
  const std::size_t size_width = std::to_string(std::bit_floor(largest) * 2 - 1).size();
  const auto row = [&](const std::string& label, const std::string& size, const auto& cell,
                       const std::string& groups) {
    std::string line =
        fmt::format("{:>11} {:>{}} ", label.empty() ? "" : label + ':', size, size_width);
    for (const Count column : columns) {
      line +=
          fmt::format("{:>{}}", cell(column), is_labelled ? std::to_string(column).size() + 1 : 1);
    }
    return is_labelled && !groups.empty() ? line + "   " + groups : line;
  };
  const auto number_row = [&](const std::string& label, Count number) {
    return row(
        label, std::to_string(number),
        [number](Count column) { return (number & column) != 0 ? 1 : 0; },
        numbers_text(groups_of(number), " + "));
  };

  std::vector<std::string> lines;
  if (is_labelled)
    lines.push_back(row(
        "", "", [](Count column) { return column; }, say::kGroupsColumn(language)));
  const std::size_t shown = std::min(position.size(), kMostHeapsShown);
  for (std::size_t heap = 0; heap < shown; ++heap) {
    lines.push_back(
        number_row(fmt::format("{} {}", say::kHeapColumn(language), heap + 1), position[heap]));
  }
  if (shown < position.size()) lines.push_back(say::kMoreHeaps(language, position.size() - shown));
  lines.push_back(number_row(say::kNimSumColumn(language), nim_sum(position)));
  // The leading space keeps a line from being wrapped.
  return "\n " + join(lines, "\n ") + '\n';
}

}  // namespace

Count nim_sum(std::span<const Count> heaps) {
  return std::accumulate(heaps.begin(), heaps.end(), Count{0}, std::bit_xor());
}

Result<Position> HeapsGame::parse(std::string_view text) const {
  return trim(text).empty() ? Position{2, 3, 4, 5} : parse_heaps(text, kMostHeaps, language());
}

Result<Move> HeapsGame::parse_move(const Position& position, std::string_view text) const {
  Result<Move> move = parse_heap_move(position, text, 0, *this);
  if (!move) return move;
  const Count size = position[move->place];
  if (size == 0) return Error{say::kEmptyHeap(language(), move->place + 1)};
  if (move->amount == 0 || move->amount > size) return Error{say::kTakeBetween(language(), size)};
  return move;
}

double HeapsGame::move_count(const Position& position) const {
  return std::accumulate(position.begin(), position.end(), 0.0,
                         [](double sum, Count heap) { return sum + static_cast<double>(heap); });
}

std::vector<Move> HeapsGame::moves(const Position& position, std::size_t most) const {
  return moves_by_amount(position, most, [](Count heap) { return heap; });
}

Position HeapsGame::after(Position position, Move move) const {
  position[move.place] -= move.amount;
  return position;
}

Analysis HeapsGame::analyse(const Position& position) {
  const Count sum = nim_sum(position);
  Analysis analysis{.wins = sum != 0};
  if (rules().misere && heaps_over(position, 1) <= 1) {
    analysis = analyse_misere_ending(position);
  } else {
    for (std::size_t heap = 0; heap < position.size(); ++heap) {
      const Count wanted = position[heap] ^ sum;
      if (wanted < position[heap]) analysis.winning.push_back({heap, position[heap] - wanted});
    }
  }
  analysis.value = sum;
  return analysis;
}

Breakdown HeapsGame::breakdown(const Position& position) {
  return {.parts = parts_of(position, [](Count heap) { return heap; }),
          .decides = !rules().misere || heaps_over(position, 1) > 1};
}

std::string HeapsGame::rules_text() const { return with_ending(say::kHeapsRules(language())); }

std::string HeapsGame::how_to_move() const { return say::kHowToTakeFromHeap(language()); }

std::string HeapsGame::move_text(const Position& /*position*/, Move move) const {
  return say::kHeapMove(language(), move.amount, move.place + 1);
}

std::string HeapsGame::explain(const Position& position, const Analysis& analysis) {
  std::vector<std::string> parts = {say::kCutIntoGroups(language()),
                                    columns_text(position, language())};
  const Count sum = nim_sum(position);
  if (rules().misere && heaps_over(position, 1) <= 1) {
    parts.push_back((analysis.wins ? say::kMisereNow : say::kMisereOddSingles)(language()));
  } else {
    parts.push_back(sum == 0 ? say::kAllPaired(language())
                             : say::kUnpaired(language(), numbers_text(groups_of(sum), ", ")));
    if (rules().misere) parts.push_back(say::kMisereLater(language()));
  }
  parts.push_back(say::kKnownLosses(language()));
  return join(parts, "\n");
}

std::unique_ptr<Game> make_heaps_game(const Rules& rules) {
  return std::make_unique<HeapsGame>(rules);
}

}  // namespace misere::nim

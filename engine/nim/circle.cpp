#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

#include "engine/core/text.hpp"
#include "engine/nim/misere_sums.hpp"
#include "engine/nim/numbers.hpp"
#include "engine/nim/sums.hpp"

namespace misere::nim {
namespace {

constexpr Count kMostTaken = 3;
constexpr Count kMostPlaces = 30'000;
constexpr Count kMostMisereCounters = 64;

struct Row {
  std::size_t start;
  Count length;
};

bool is_whole(const Position& ring) {
  return !ring.empty() && std::count(ring.begin(), ring.end(), 0) == 0;
}

// The runs of counters in a ring that has a gap.
std::vector<Row> rows_of(const Position& ring) {
  std::vector<Row> rows;
  for (std::size_t start = 0; start < ring.size(); ++start) {
    if (ring[start] == 0 || ring[(start + ring.size() - 1) % ring.size()] != 0) continue;
    Row& row = rows.emplace_back(Row{start, 0});
    while (ring[(start + row.length) % ring.size()] != 0) ++row.length;
  }
  return rows;
}

std::vector<Count> row_lengths(const Position& ring) {
  std::vector<Count> lengths;
  for (const Row& row : rows_of(ring)) lengths.push_back(row.length);
  return lengths;
}

std::vector<Parts> row_options(Count length) {
  std::vector<Parts> options;
  for (Count taken = 1; taken <= std::min(kMostTaken, length); ++taken) {
    for (Count left = 0; 2 * left <= length - taken; ++left)
      options.push_back({left, length - taken - left});
  }
  return options;
}

// Calls `visit(move, length, parts)` for each move: the row that it takes from, and what it leaves.
template <class Visit>
void for_each_move(const Position& ring, Visit visit) {
  const bool whole = is_whole(ring);
  const std::vector<Row> rows = rows_of(ring);
  for (Count taken = 1; taken <= std::min<Count>(kMostTaken, ring.size()); ++taken) {
    // Taking a whole ring is one move, wherever it starts.
    const std::size_t starts = taken == ring.size() ? 1 : ring.size();
    for (std::size_t start = 0; whole && start < starts; ++start) {
      visit(Move{start, taken}, ring.size(), Parts{ring.size() - taken, 0});
    }
    for (const Row& row : rows) {
      for (Count left = 0; left + taken <= row.length; ++left) {
        visit(Move{static_cast<std::size_t>(row.start + left) % ring.size(), taken}, row.length,
              Parts{left, row.length - left - taken});
      }
    }
  }
}

// The Sprague-Grundy values of rows: the octal game 0.777. No period is known.
class RowValues {
 public:
  void extend_to(Count length) {
    while (values_.size() <= length) {
      // The values of all ways to cut the newest row in two serve the next three rows.
      const std::size_t newest = values_.size() - 1;
      for (std::size_t left = 0; 2 * left <= newest; ++left) {
        last_reached_[values_[left] ^ values_[newest - left]] =
            static_cast<std::uint32_t>(newest + kMostTaken);
      }
      std::uint16_t value = 0;
      while (value < last_reached_.size() && last_reached_[value] > newest) ++value;
      values_.push_back(value);
      if (value == last_reached_.size()) last_reached_.resize(2 * last_reached_.size());
    }
  }

  Count operator[](Count length) const { return values_[length]; }

 private:
  std::vector<std::uint16_t> values_ = {0};
  std::vector<std::uint32_t> last_reached_ = {0};  // by value: the longest row with such an option
};

// The places round an ellipse, with each counter shown as its number.
std::string ring_picture(const Position& ring) {
  const int radius = static_cast<int>(ring.size()) / 5 + 1;
  constexpr int kAspect = 3;
  std::vector<std::string> lines(2 * radius + 1, std::string(2 * kAspect * radius + 4, ' '));
  for (std::size_t place = 0; place < ring.size(); ++place) {
    const double angle =
        2 * std::numbers::pi * static_cast<double>(place) / static_cast<double>(ring.size());
    const auto line = static_cast<std::size_t>(radius - std::lround(radius * std::cos(angle)));
    const auto column = static_cast<std::size_t>(kAspect * radius +
                                                 std::lround(kAspect * radius * std::sin(angle)));
    lines[line].replace(column + 1, 2, ring[place] != 0 ? fmt::format("{:2}", place + 1) : " _");
  }
  for (std::string& line : lines) line.erase(line.find_last_not_of(' ') + 1);
  while (lines.back().empty()) lines.pop_back();
  return join(lines, "\n");
}

class CircleGame final : public Game {
 public:
  using Game::Game;

  Result<Position> parse(std::string_view text) const override {
    const std::string symbols = join(split_words(text), "");
    Position ring;
    if (!symbols.empty() && symbols.find_first_not_of("._") == std::string::npos) {
      for (const char symbol : symbols) ring.push_back(symbol == '.' ? 1 : 0);
    } else {
      const auto numbers = parse_numbers(text, language());
      if (!numbers) return Error{numbers.error().message() + "; " + say::kNeedsRing(language())};
      if (numbers->size() != 1) return Error{say::kNeedsRing(language())};
      ring.assign(std::min(numbers->front(), kMostPlaces + 1), 1);
    }
    if (rules().misere && capped_sum(ring, kMostPlaces) > kMostMisereCounters) {
      return Error{say::kTooManyCounters(language(), kMostMisereCounters)};
    }
    if (ring.size() > kMostPlaces) return Error{say::kTooManyPlaces(language(), kMostPlaces)};
    return ring;
  }

  // The counters in any order, or just the two at the ends.
  Result<Move> parse_move(const Position& ring, std::string_view text) const override {
    const auto numbers = parse_numbers(text, language());
    if (!numbers) return Error{numbers.error().message() + "; " + how_to_move()};
    if (numbers->empty()) return Error{how_to_move()};
    for (const Count number : *numbers) {
      if (number < 1 || number > ring.size() || ring[number - 1] == 0) {
        return Error{say::kNoCounterThere(language(), number)};
      }
    }
    std::vector<Count> typed = *numbers;
    std::sort(typed.begin(), typed.end());
    const bool is_range = typed.size() == 2 && text.find('-') != std::string_view::npos;
    std::optional<Move> found;
    for_each_move(ring, [&](Move move, Count /*length*/, Parts /*parts*/) {
      std::vector<Count> named = places(ring, move);
      if (is_range) named = {named.front(), named.back()};
      std::sort(named.begin(), named.end());
      if (!found && named == typed) found = move;
    });
    if (!found) return Error{say::kNotNeighbours(language())};
    return *found;
  }

  double move_count(const Position& ring) const override {
    double count = 0;
    for_each_move(ring, [&count](Move /*move*/, Count /*length*/, Parts /*parts*/) { ++count; });
    return count;
  }

  std::vector<Move> moves(const Position& ring, std::size_t most) const override {
    std::vector<Move> found;
    for_each_move(ring, [&](Move move, Count /*length*/, Parts /*parts*/) {
      if (found.size() < most) found.push_back(move);
    });
    return found;
  }

  Position after(Position ring, Move move) const override {
    for (const Count number : places(ring, move)) ring[number - 1] = 0;
    return ring;
  }

  Analysis analyse(const Position& ring) override {
    values_.extend_to(capped_sum(ring, kMostPlaces));
    const bool whole = is_whole(ring);
    const Count value = whole ? whole_ring_value(ring.size()) : rows_value(ring);
    Analysis analysis{.wins = value != 0, .value = value};
    if (rules().misere) {
      if (!sums_) sums_.emplace(kMostMisereCounters, row_options);
      find_misere_wins(*this, ring, analysis,
                       [this](const Position& next) { return sums_->wins(row_lengths(next)); });
      return analysis;
    }
    for_each_move(ring, [&](Move move, Count length, Parts parts) {
      const Count others = whole ? 0 : value ^ values_[length];
      if ((values_[parts[0]] ^ values_[parts[1]]) == others) analysis.winning.push_back(move);
    });
    return analysis;
  }

  double analysis_cost(const Position& ring) const override {
    return static_cast<double>(ring.size()) * (rules().misere ? move_count(ring) : 10);
  }

  Breakdown breakdown(const Position& ring) override {
    values_.extend_to(capped_sum(ring, kMostPlaces));
    Breakdown found{
        .parts = parts_of(row_lengths(ring), [this](Count row) { return values_[row]; }),
        .decides = !rules().misere};
    if (is_whole(ring)) found.parts = {{ring.size(), whole_ring_value(ring.size())}};
    return found;
  }

  std::string rules_text() const override { return with_ending(say::kCircleRules(language())); }
  std::string how_to_move() const override { return say::kHowToTakeFromRing(language()); }

  std::string picture(const Position& ring) const override {
    constexpr std::size_t kLargestDrawn = 40;
    if (!ring.empty() && ring.size() <= kLargestDrawn) return ring_picture(ring);
    return say::kRing(language(), ring.size(), capped_sum(ring, kMostPlaces)) + '\n' +
           position_text(ring);
  }

  std::string position_text(const Position& ring) const override {
    return printable(ring_text(ring));
  }

  std::string move_text(const Position& ring, Move move) const override {
    return say::kRingMove(language(), numbers_text(places(ring, move), " "));
  }

  std::string explain(const Position& ring, const Analysis& analysis) override {
    if (rules().misere) return explain_search(analysis, language());
    if (is_whole(ring)) return (analysis.wins ? say::kTakeWholeRing : say::kWholeRing)(language());
    return explain_values(
        row_lengths(ring), [this](Count length) { return values_[length]; }, say::kRowValues,
        language());
  }

 private:
  // Numbered from 1.
  static std::vector<Count> places(const Position& ring, Move move) {
    std::vector<Count> numbers;
    for (Count step = 0; step < move.amount; ++step)
      numbers.push_back((move.place + step) % ring.size() + 1);
    return numbers;
  }

  Count rows_value(const Position& ring) const {
    Count sum = 0;
    for (const Count length : row_lengths(ring)) sum ^= values_[length];
    return sum;
  }

  Count whole_ring_value(Count size) const {
    unsigned reached = 0;
    for (Count taken = 1; taken <= std::min(kMostTaken, size); ++taken) {
      if (values_[size - taken] <= kMostTaken) reached |= 1U << values_[size - taken];
    }
    return static_cast<Count>(std::countr_one(reached));
  }

  RowValues values_;
  std::optional<MisereSums> sums_;
};

}  // namespace

std::string ring_text(const Position& ring) {
  std::string text;
  for (const Count counter : ring) text += counter != 0 ? '.' : '_';
  return text;
}

std::unique_ptr<Game> make_circle_game(const Rules& rules) {
  return std::make_unique<CircleGame>(rules);
}

}  // namespace misere::nim

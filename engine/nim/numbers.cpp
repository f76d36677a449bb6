#include "engine/nim/numbers.hpp"

#include <algorithm>
#include <charconv>
#include <limits>
#include <numeric>

#include "engine/core/text.hpp"

namespace misere::nim {
namespace {

Result<Count> parse_number(std::string_view text, Language language) {
  Count number = 0;
  const char* end = text.data() + text.size();
  const auto [stop, problem] = std::from_chars(text.data(), end, number);
  if (stop != end || text.empty()) return Error{say::kNotWhole(language, quote(text))};
  if (problem != std::errc{}) {
    return Error{say::kTooLarge(language, quote(text), std::numeric_limits<Count>::max())};
  }
  return number;
}

// A word is a number, or several with hyphens between.
Status add_word(std::string_view word, Language language, std::vector<Count>& numbers) {
  const bool starts_with_minus =
      word.size() > 1 && word[0] == '-' && word[1] >= '0' && word[1] <= '9';
  if (starts_with_minus || word.find("--") != std::string_view::npos) {
    return Error{say::kNegative(language, quote(word))};
  }
  for (const std::string_view part : split(word, '-')) {
    if (part.empty()) return Error{say::kMissingNumber(language, quote(word))};
    const Result<Count> number = parse_number(part, language);
    if (!number) return number.error();
    numbers.push_back(*number);
  }
  return {};
}

}  // namespace

Result<std::vector<Count>> parse_numbers(std::string_view text, Language language) {
  std::vector<Count> numbers;
  if (trim(text).empty()) return numbers;
  for (const std::string_view field : split(text, ',')) {
    const std::vector<std::string_view> words = split_words(field);
    if (words.empty()) return Error{say::kMissingNumber(language, quote(text))};
    if (!numbers.empty() && field[0] == '0' && words[0].size() == 3) {
      return Error{say::kThousands(language, quote(text))};
    }
    for (const std::string_view word : words) {
      if (const Status added = add_word(word, language, numbers); !added) return added.error();
    }
  }
  return numbers;
}

Result<Position> parse_heaps(std::string_view text, std::size_t most, Language language) {
  Result<Position> heaps = parse_numbers(text, language);
  if (!heaps) return heaps;
  if (heaps->empty()) return Error{say::kNeedsHeaps(language)};
  if (heaps->size() > most) return Error{say::kTooManyHeaps(language, heaps->size(), most)};
  return heaps;
}

Result<Move> parse_heap_move(const Position& position, std::string_view text, Count dead_size,
                             const Game& game) {
  const Result<std::vector<Count>> numbers = parse_numbers(text, game.language());
  if (!numbers) return Error{numbers.error().message() + "; " + game.how_to_move()};
  const auto is_alive = [dead_size](Count heap) { return heap > dead_size; };
  if (numbers->size() == 1 && std::count_if(position.begin(), position.end(), is_alive) == 1) {
    const auto heap = std::find_if(position.begin(), position.end(), is_alive) - position.begin();
    return Move{static_cast<std::size_t>(heap), numbers->front()};
  }
  if (numbers->size() != 2) return Error{game.how_to_move()};
  if (numbers->front() < 1 || numbers->front() > position.size()) {
    return Error{say::kNoSuchHeap(game.language(), position.size())};
  }
  return Move{static_cast<std::size_t>(numbers->front() - 1), numbers->back()};
}

std::string numbers_text(std::span<const Count> numbers, std::string_view separator) {
  std::vector<std::string> texts;
  for (const Count number : numbers.first(std::min(numbers.size(), kMostHeapsShown))) {
    texts.push_back(std::to_string(number));
  }
  if (texts.size() < numbers.size()) texts.emplace_back("...");
  return join(texts, separator);
}

Count capped_sum(std::span<const Count> numbers, Count most) {
  return std::accumulate(numbers.begin(), numbers.end(), Count{0}, [most](Count sum, Count number) {
    return std::min(sum + std::min(number, most + 1), most + 1);
  });
}

std::vector<Move> moves_by_amount(const Position& position, std::size_t most,
                                  Count (*largest)(Count)) {
  std::vector<std::size_t> heaps(position.size());
  std::iota(heaps.begin(), heaps.end(), 0);
  std::vector<Move> moves;
  for (Count amount = 1; !heaps.empty() && moves.size() < most; ++amount) {
    std::erase_if(heaps, [&](std::size_t heap) { return largest(position[heap]) < amount; });
    for (const std::size_t heap : heaps) {
      if (moves.size() < most) moves.push_back({heap, amount});
    }
  }
  return moves;
}

}  // namespace misere::nim

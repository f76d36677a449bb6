#include "protocol/uci/go.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <limits>
#include <map>

#include "engine/notation/coordinates.hpp"

namespace misere {
namespace {

constexpr std::int64_t kLargest = std::numeric_limits<std::int64_t>::max();
constexpr std::int64_t kLongestTime = 1'000'000'000'000;  // 31 years, and safe to multiply

// A value below `least` is an error. One outside `floor` to `ceiling` counts as that limit.
struct NumberField {
  std::string_view name;
  std::int64_t least;
  std::int64_t floor;
  std::int64_t ceiling;
};

constexpr std::array<NumberField, 9> kNumberFields = {{
    {"wtime", -kLargest, 0, kLongestTime},
    {"btime", -kLargest, 0, kLongestTime},
    {"winc", -kLargest, 0, kLongestTime},
    {"binc", -kLargest, 0, kLongestTime},
    {"movetime", -kLargest, 0, kLongestTime},
    {"movestogo", 0, 0, 1000},
    {"depth", 1, 1, kDeepestIteration},
    {"nodes", 1, 1, kLargest},
    {"mate", 1, 1, kDeepestIteration},
}};

using Numbers = std::map<std::string_view, std::int64_t>;

const NumberField* find_field(std::string_view word) {
  const auto field = std::find_if(kNumberFields.begin(), kNumberFields.end(),
                                  [word](const NumberField& each) { return each.name == word; });
  return field == kNumberFields.end() ? nullptr : field;
}

bool is_keyword(std::string_view word) {
  return find_field(word) != nullptr || word == "infinite" || word == "ponder" ||
         word == "searchmoves";
}

void set_limits(Limits& limits, Numbers numbers, Color side) {
  if (numbers.contains("depth")) limits.depth = static_cast<int>(numbers["depth"]);
  if (numbers.contains("mate")) limits.mate = static_cast<int>(numbers["mate"]);
  if (numbers.contains("nodes")) limits.nodes = static_cast<std::uint64_t>(numbers["nodes"]);
  if (numbers.contains("movetime")) limits.move_time = Milliseconds(numbers["movetime"]);
  const std::string_view time = side == kWhite ? "wtime" : "btime";
  if (numbers.contains(time)) {
    limits.clock = {Milliseconds(numbers[time]),
                    Milliseconds(numbers[side == kWhite ? "winc" : "binc"]),
                    static_cast<int>(numbers["movestogo"])};
  }
}

}  // namespace

GoCommand parse_go(Words words, const GameRecord& game) {
  GoCommand go;
  Numbers numbers;
  bool in_move_list = false;
  for (std::size_t at = 0; at < words.size(); ++at) {
    const std::string_view word = words[at];
    in_move_list = word == "searchmoves" || (in_move_list && !is_keyword(word));
    if (const NumberField* field = find_field(word)) {
      const bool has_value = at + 1 < words.size() && !is_keyword(words[at + 1]);
      const auto number = parse_integer(word, has_value ? words[++at] : "", field->least, kLargest);
      if (!number) go.errors.push_back(number.error());
      if (number) numbers[word] = std::clamp(*number, field->floor, field->ceiling);
    } else if (is_keyword(word)) {
      go.limits.infinite = go.limits.infinite || word == "infinite";
      go.limits.ponder = go.limits.ponder || word == "ponder";
    } else if (!in_move_list) {
      go.errors.push_back({fmt::format("{} is not a search limit", quote(word))});
    } else if (const Result<Move> move = parse_move(game.position(), word)) {
      go.limits.search_moves.push_back(*move);
    } else {
      go.errors.push_back(
          {fmt::format("illegal move {} in searchmoves: {}", quote(word), move.error().message())});
    }
  }
  set_limits(go.limits, numbers, game.side_to_move());

  if (go.limits.has_limit() || go.limits.infinite) return go;
  if (!numbers.empty()) go.errors.push_back({"the side to move has no clock"});
  // A limit that couldn't be read must not become a search without end.
  if (!go.errors.empty()) go.limits.depth = 1;
  return go;
}

}  // namespace misere

#include "protocol/client/evaluation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/eval/evaluate.hpp"

namespace misere::client {
namespace {

std::optional<std::int64_t> reported_number(std::string_view word) {
  if (word.starts_with('+')) word.remove_prefix(1);
  const auto number = parse_integer("", word, -INT32_MAX, INT32_MAX);
  return number ? std::optional(*number) : std::nullopt;
}

std::int64_t reported_nodes(std::string_view word) {
  const auto nodes = parse_integer("", word, 0, INT64_MAX);
  return nodes ? *nodes : 0;
}

std::int64_t mate_in(std::int64_t moves) {
  return (moves > 0 ? Evaluation::kMate + 1 : -Evaluation::kMate) - 2 * moves;
}

bool is_info_key(std::string_view word) {
  constexpr std::array<std::string_view, 16> kKeys = {
      "cpuload", "currline", "currmove", "currmovenumber", "depth", "hashfull", "multipv",
      "nodes",   "nps",      "pv",       "refutation",     "score", "seldepth", "string",
      "tbhits",  "time"};
  return std::count(kKeys.begin(), kKeys.end(), word) > 0;
}

// The words go in pairs. So a bound voids the score only if something follows it, such as `wdl`.
void read_score(Words words, Evaluation& into) {
  Evaluation read{0, false, into.depth, into.nodes, into.move};
  for (; words.size() >= 2; words = words.subspan(2)) {
    const std::int64_t number = reported_number(words[1]).value_or(0);
    if (words[0] == "lowerbound" || words[0] == "upperbound") return;
    if (words[0] != "cp" && words[0] != "mate") continue;
    read.is_mate = words[0] == "mate" && number != 0;
    read.score = read.is_mate ? mate_in(number) : number;
  }
  into = read;
}

}  // namespace

void Evaluation::add_info(Words words) {
  if (words.size() < 2 || words[0] != "info" || words[1] == "string") return;
  Evaluation merged = *this;
  for (auto key = words.begin(), next = key; key != words.end(); key = next) {
    next = std::find_if(key + 1, words.end(), is_info_key);
    const Words values(key + 1, next);
    if (values.empty()) continue;
    const std::int64_t number = reported_number(values[0]).value_or(0);
    if (*key == "multipv" && number > 1) return;
    if (*key == "depth" && number != 0) merged.depth = number;
    if (*key == "nodes") merged.nodes = reported_nodes(values[0]);
    if (*key == "pv") merged.move = values[0];
    if (*key == "score") read_score(values, merged);
  }
  *this = merged;
}

std::optional<Evaluation> Evaluation::of_thinking(Words words) {
  const auto is_digit = [](char symbol) { return symbol >= '0' && symbol <= '9'; };
  if (words.size() < 5 || !is_digit(words[0][0]) || words[0].find('.') != std::string_view::npos)
    return std::nullopt;
  // A sign such as + or & may follow the depth.
  const std::string_view depth =
      words[0].substr(0, words[0].size() - (is_digit(words[0].back()) ? 0 : 1));
  Evaluation read{reported_number(words[1]), false, reported_number(depth).value_or(0),
                  reported_nodes(words[3])};
  // A move number may come first.
  const auto move = std::find_if(words.begin() + 4, words.end(), [](std::string_view word) {
    return word.find_first_not_of("0123456789.") != std::string_view::npos;
  });
  if (move != words.end()) read.move = *move;
  const std::int64_t size = std::abs(read.score.value_or(0));
  const std::int64_t sign = read.score < 0 ? -1 : 1;
  // The protocol counts the moves up from 100,000. Older engines count the plies down from some
  // thousand of their own.
  constexpr std::int64_t kProtocolsMate = 100'000;
  const bool counts_moves = size > kProtocolsMate && size <= kProtocolsMate + 900;
  read.is_mate = counts_moves || (size > 9900 && size % 1000 > 900);
  if (read.is_mate)
    read.score = counts_moves ? mate_in(sign * (size - kProtocolsMate))
                              : sign * (kMate - 1000 + size % 1000);
  return read;
}

std::string Evaluation::text() const {
  if (!score || depth <= 0) return {};
  if (!is_mate) return fmt::format("{}/{}", pawns_text(static_cast<Score>(*score)), depth);
  return fmt::format("{}M{}/{}", *score < 0 ? '-' : '+', (kMate + 1 - std::abs(*score)) / 2, depth);
}

}  // namespace misere::client

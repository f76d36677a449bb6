#include "engine/pgn/fics.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"

namespace misere::pgn {
namespace {

Result<std::int64_t> leading_number(std::string_view word) {
  return parse_integer("", word.substr(0, word.find_first_not_of("0123456789")), 0, 9999);
}

// Anna (1700) vs. Bea (UNR) --- Sat Mar  9, 18:00 CET 2024
std::optional<Tags> fics_players_and_date(Words words) {
  constexpr std::string_view kMonths = "JanFebMarAprMayJunJulAugSepOctNovDec";
  const auto dashes = std::find(words.begin(), words.end(), "---");
  const auto versus = std::find(words.begin(), dashes, "vs.");
  if (versus == dashes || dashes == words.end() || versus == words.begin() || versus + 1 == dashes)
    return std::nullopt;
  Tags tags;
  for (const auto& [side, player] : {std::pair("White", Words(words.begin(), versus)),
                                     std::pair("Black", Words(versus + 1, dashes))}) {
    tags.emplace_back(side, player.front());
    const std::string_view last = player.back();
    if (const auto rating = leading_number(last.substr(last.find('(') + 1));
        rating && player.size() > 1 && *rating > 0)
      tags.emplace_back(std::string(side) + "Elo", std::to_string(*rating));
  }
  const Words when(dashes + 1, words.end());
  if (when.size() < 4) return tags;
  const std::size_t month = kMonths.find(when[1]);
  const auto day = leading_number(when[2]);
  const auto year = leading_number(when.back());
  if (month != std::string_view::npos && day && year && *year > 1900)
    tags.emplace_back("Date", fmt::format("{:04}.{:02}.{:02}", *year, month / 3 + 1, *day));
  return tags;
}

// Rated suicide match, initial time: 3 minutes, increment: 0 seconds.
Tags fics_kind_and_clock(Words words) {
  Tags tags = {{"Event", fmt::format("{} {} match", words[0], words[1])},
               {"Variant", std::string(words[1])},
               {"Notation", "en"}};
  const auto number_after = [words](std::string_view label) {
    const auto found = std::find(words.begin(), words.end() - 1, label);
    return leading_number(found == words.end() - 1 ? "" : found[1]);
  };
  const auto minutes = number_after("time:");
  const auto increment = number_after("increment:");
  if (minutes && increment)
    tags.emplace_back("TimeControl", fmt::format("{}+{}", 60 * *minutes, *increment));
  return tags;
}

}  // namespace

std::optional<Tags> tags_of_fics_line(std::string_view line) {
  const bool names_kind = line.starts_with("Rated") || line.starts_with("Unrated");
  if (!names_kind && !line.starts_with("Move") && line.find("---") == std::string_view::npos)
    return std::nullopt;
  const std::vector<std::string_view> words = split_words(line);
  // Its columns stand wide apart, unlike the words of a sentence.
  const bool heads_columns = words.size() == 3 && (words[0] == "Move" || words[0] == "----") &&
                             words[1].data() > words[0].data() + words[0].size() + 1;
  if (heads_columns || words[0] == "Movelist") return Tags();
  if (names_kind && words.size() > 3 && words[2] == "match," && words[3] == "initial")
    return fics_kind_and_clock(words);
  return fics_players_and_date(words);
}

}  // namespace misere::pgn

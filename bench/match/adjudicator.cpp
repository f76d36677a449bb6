#include "bench/match/adjudicator.hpp"

#include <fmt/format.h>

#include "bench/match/fields.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere::match {
namespace {

constexpr std::int64_t kLargestThreshold = 1'000'000'000;

Decision adjudged(std::optional<Color> winner, std::string_view detail = {}) {
  const std::string verdict = winner ? fmt::format("{} wins", color_name(*winner)) : "Draw";
  return {std::string(result_text(winner)), fmt::format("{} by adjudication{}", verdict, detail)};
}

Status read_numbers(const Result<Fields>& fields,
                    std::initializer_list<std::pair<const char*, std::int64_t*>> numbers) {
  if (!fields) return fields.error();
  for (const auto& [key, number] : numbers) {
    if (Status read = assign(*number, parse_integer(key, fields->at(key), 0, kLargestThreshold));
        !read)
      return read;
  }
  return {};
}

}  // namespace

Result<Adjudication> Adjudication::from(const Arguments& arguments, const Settings& settings) {
  Adjudication rules;
  rules.most_moves_needs_depth = arguments.has("cutechess");
  Status read = assign(rules.most_moves, arguments.integer("maxmoves", 0, kLargestThreshold, 0));
  if (const auto text = arguments.value("draw"); text && read) {
    read = read_numbers(fields_of("draw", split(*text, ','), "movenumber movecount score"),
                        {{"movenumber", &rules.draw_move_number},
                         {"movecount", &rules.draw_move_count},
                         {"score", &rules.draw_score}});
  }
  if (const auto text = arguments.value("resign"); text && read) {
    const Result<Fields> fields =
        fields_of("resign", split(*text, ','), "movecount score twosided=false");
    read = read_numbers(fields,
                        {{"movecount", &rules.resign_move_count}, {"score", &rules.resign_score}});
    rules.winner_must_agree = read && fields->at("twosided") == "true";
    if (read && !rules.winner_must_agree && fields->at("twosided") != "false")
      read = Error{"twosided must be true or false, not " + quote(fields->at("twosided"))};
  }
  if (const auto path = arguments.value("tb"); path && read)
    read = assign(rules.tablebase,
                  Tablebase::open(std::string(*path), settings.tablebase_cache_megabytes));
  return read ? Result<Adjudication>(rules) : read.error();
}

std::optional<Decision> Adjudicator::by_tables(const GameRecord& game) const {
  const auto* position = std::get_if<LosingPosition>(&game.position());
  // The tables know nothing of repetitions.
  if (!rules_.tablebase || position == nullptr ||
      popcount(position->board().occupied()) > rules_.tablebase->most_men() ||
      !game.keys_seen_twice().empty())
    return std::nullopt;
  const Result<TableMove> best = rules_.tablebase->best_move(*position);
  if (!best) return std::nullopt;
  const int wdl = best->value.with_clock(position->halfmove_clock()).wdl;
  const Color mover = game.side_to_move();
  return adjudged(
      std::abs(wdl) == TableValue::kWin ? std::optional(wdl > 0 ? mover : ~mover) : std::nullopt,
      ": endgame tables");
}

std::optional<Decision> Adjudicator::by_scores(const GameRecord& game, std::int64_t score) {
  const Color mover = ~game.side_to_move();
  const auto count = [](std::int64_t& run, bool goes_on) { run = goes_on ? run + 1 : 0; };
  count(level_plies_, std::abs(score) <= rules_.draw_score);
  count(losing_moves_[mover], score <= -rules_.resign_score);
  count(winning_moves_[mover], score >= rules_.resign_score);
  const auto moves = static_cast<std::int64_t>(game.moves().size() / 2);
  if (rules_.draw_move_number > 0 && moves >= rules_.draw_move_number &&
      level_plies_ >= 2 * rules_.draw_move_count)
    return adjudged(std::nullopt);
  const std::int64_t needed = rules_.resign_move_count;
  if (needed > 0 && losing_moves_[mover] >= needed &&
      (!rules_.winner_must_agree || winning_moves_[~mover] >= needed))
    return adjudged(~mover);
  return std::nullopt;
}

std::optional<Decision> Adjudicator::after_move(const GameRecord& game,
                                                const client::Evaluation& evaluation) {
  if (std::optional<Decision> decision = by_tables(game)) return decision;
  if (game.setup().halfmove_clock == 0) level_plies_ = 0;
  if (evaluation.depth > 0) {
    // As in Cute Chess, a depth without a score disputes a draw and its own loss, but not its win.
    const std::int64_t score = evaluation.score.value_or(kLargestThreshold + 1);
    if (std::optional<Decision> decision = by_scores(game, score)) return decision;
  } else {
    level_plies_ = losing_moves_[~game.side_to_move()] = winning_moves_[~game.side_to_move()] = 0;
    if (rules_.most_moves_needs_depth) return std::nullopt;
  }
  if (rules_.most_moves == 0 ||
      static_cast<std::int64_t>(game.moves().size()) < 2 * rules_.most_moves)
    return std::nullopt;
  return adjudged(std::nullopt, ": maximal game length");
}

}  // namespace misere::match

#include "web/bridge/record_json.hpp"

#include "engine/messages/page.hpp"
#include "engine/messages/reading.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/pgn/scanner.hpp"
#include "engine/pgn/words.hpp"
#include "web/bridge/board_game.hpp"

namespace misere::page {
namespace {

Result<pgn::Line> line_of(const Fields& fields, AnyPosition position, Rules rules, int depth) {
  constexpr int kLargestGlyph = 255;
  if (depth > pgn::kDeepestNesting)
    return Error{say::kNestedTooDeep(Language::kEnglish, pgn::kDeepestNesting)};
  pgn::Line line{fields.texts("comments"), {}, fields.texts("afterword")};
  for (const Fields& each : fields.objects("moves")) {
    const std::string text = each.text("move");
    const Result<Move> move = text == "--" && depth > 0 ? Move{} : parse_move(position, text);
    if (!move) return move.error();
    pgn::AnnotatedMove annotated{*move, each.numbers("glyphs", 0, kLargestGlyph),
                                 each.texts("comments")};
    for (const Fields& variation : each.objects("variations")) {
      const Status read = assign(annotated.variations.emplace_back(),
                                 line_of(variation, position, rules, depth + 1));
      if (!read) return read.error();
    }
    line.moves.push_back(std::move(annotated));
    position = pgn::after(position, *move, rules);
  }
  return line;
}

Json annotated_json(const pgn::Line& line, AnyPosition position, std::int64_t halves, Rules rules,
                    std::optional<Language> language) {
  Json moves = Json::array();
  for (const pgn::AnnotatedMove& each : line.moves) {
    Json move = language ? move_json(position, each.move, halves, *language)
                         : Json{{"move", each.move ? move_text(each.move) : "--"}};
    if (!each.glyphs.empty()) move["glyphs"] = each.glyphs;
    if (!each.comments.empty()) move["comments"] = each.comments;
    for (const pgn::Line& variation : each.variations)
      move["variations"].push_back(annotated_json(variation, position, halves, rules, language));
    moves.push_back(std::move(move));
    position = pgn::after(position, each.move, rules);
    ++halves;
  }
  Json object = {{"comments", line.comments}, {"moves", std::move(moves)}};
  if (!line.afterword.empty()) object["afterword"] = line.afterword;
  return object;
}

}  // namespace

Result<pgn::Game> record_of(const Fields& start, const Fields& record, Language language) {
  const Result<GameRecord> begun = board_game(start, language);
  if (!begun) return begun.error();
  pgn::Game game{begun->rules(), begun->setup()};
  for (const Fields& tag : record.objects("tags"))
    game.tags.emplace_back(tag.text("name"), tag.text("value"));
  if (const Status read =
          assign(game.line, line_of(record["line"], begun->position(), game.rules, 0));
      !read)
    return read.error();
  if (game.line.moves.size() > kMostPlies) return Error{say::kTooManyMoves(language, kMostPlies)};
  const std::string result = record.text("result");
  if (!pgn::result_of_word(result).empty()) game.result = pgn::result_of_word(result);
  return game;
}

Json record_json(const pgn::Game& game, std::optional<Language> language) {
  const GameRecord start = *GameRecord::start(game.start, game.rules);
  Json tags = Json::array();
  for (const auto& [name, value] : game.tags) tags.push_back({{"name", name}, {"value", value}});
  const std::int64_t halves = 2 * std::int64_t{game.start.move_number} + game.start.side_to_move;
  return {{"game", game_json(start)},
          {"tags", std::move(tags)},
          {"result", game.result},
          {"line", annotated_json(game.line, start.position(), halves, game.rules, language)}};
}

}  // namespace misere::page

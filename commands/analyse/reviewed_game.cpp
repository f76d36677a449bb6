#include "commands/analyse/reviewed_game.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "commands/common/command_line.hpp"
#include "commands/common/console.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/epd.hpp"
#include "engine/pgn/game.hpp"
#include "protocol/protocol.hpp"

namespace misere {
namespace {

using Tally = std::array<int, kJudgementNames.size()>;

Tally tally_of(const ReviewedGame& reviewed, Color side) {
  Tally tally{};
  for (std::size_t ply = 0; ply < reviewed.moves.size(); ++ply) {
    if (reviewed.mover(ply) == side)
      ++tally[static_cast<std::size_t>(reviewed.moves[ply].judgement)];
  }
  return tally;
}

int glyph_of(Judgement judgement) {
  if (judgement == Judgement::kInaccuracy) return 6;
  return judgement == Judgement::kMistake ? 2 : 4;
}

void put_score(Json& object, const std::string& prefix, Score score) {
  if (is_decided(score)) {
    object[prefix + "mate"] = moves_to_end(score);
  } else {
    object[prefix + "score"] = score;
  }
}

// An earlier analysis's evaluations would contradict the new ones.
void drop_evaluations(std::vector<std::string>& comments) {
  for (std::string& comment : comments) {
    const std::size_t start = comment.find("[%eval ");
    const std::size_t end = comment.find(']', start);
    if (end != std::string::npos) comment.erase(start, end + 1 - start);
  }
}

}  // namespace

std::string line_text(AnyPosition position, const std::vector<Move>& line) {
  std::vector<std::string> texts;
  for (const Move move : line) {
    texts.push_back(to_san(position, move));
    position = position_after(position, move);
  }
  return join(texts);
}

Score ReviewedGame::score_after(std::size_t ply) const {
  Score score = moves[ply].score;
  if (is_decided(score)) score += is_win(score) ? 1 : -1;
  return mover(ply) == kWhite ? score : -score;
}

std::string ReviewedGame::player(Color side) const {
  const std::string_view name = pgn::tag_value(game.tags, color_name(side));
  return name.empty() || name == "?" ? color_name(side) : std::string(name);
}

std::string ReviewedGame::summary(Color side) const {
  const Tally tally = tally_of(*this, side);
  std::vector<std::string> parts;
  for (std::size_t kind = 0; kind < tally.size(); ++kind)
    parts.push_back(fmt::format("{} {}", kJudgementNames[kind], tally[kind]));
  return player(side) + ": " + join(parts, ", ");
}

std::string ReviewedGame::annotated_pgn() const {
  pgn::Game annotated = game;
  std::erase_if(annotated.tags, [](const auto& tag) { return tag.first == "Annotator"; });
  annotated.tags.emplace_back("Annotator", name_and_version());
  for (const Color side : {kWhite, kBlack}) {
    if (marked[side]) annotated.line.comments.push_back(summary(side));
  }
  for (std::size_t ply = 0; ply < moves.size(); ++ply) {
    const ReviewedMove& review = moves[ply];
    pgn::AnnotatedMove& move = annotated.line.moves[ply];
    drop_evaluations(move.comments);
    if (plies_to_end(score_after(ply)) > 0)
      move.comments.push_back(fmt::format("[%eval {}]", score_text(score_after(ply))));
    if (is_marked(ply)) {
      std::erase_if(move.glyphs, [](int glyph) { return glyph <= 6; });
      move.glyphs.insert(move.glyphs.begin(), glyph_of(review.judgement));
      move.comments.emplace_back(judgement_name(review.judgement));
    }
    if (!marked[mover(ply)] || review.best_line.front() == review.move) continue;
    pgn::Line& best = move.variations.emplace_back();
    for (const Move each : review.best_line) best.moves.push_back({each});
    best.moves.back().comments = {
        score_text(mover(ply) == kWhite ? review.best_score : -review.best_score)};
  }
  return pgn::to_text(annotated);
}

std::string ReviewedGame::json() const {
  Json object = {{"game", number},
                 {"variant", variant_info(game.rules.variant).name},
                 {"white", player(kWhite)},
                 {"black", player(kBlack)},
                 {"result", game.result}};
  object["moves"] = Json::array();
  for (const ReviewedMove& review : moves) {
    Json move = {{"move", move_text(review.move)}};
    put_score(move, "", review.score);
    move["best"] = move_text(review.best_line.front());
    put_score(move, "best_", review.best_score);
    for (const Move each : review.best_line) move["line"].push_back(move_text(each));
    move["judgement"] = judgement_name(review.judgement);
    object["moves"].push_back(std::move(move));
  }
  for (const Color side : {kWhite, kBlack}) {
    const Tally tally = tally_of(*this, side);
    for (std::size_t kind = 0; kind < tally.size(); ++kind) {
      object["summary"][to_lower(color_name(side))][std::string(kJudgementNames[kind])] =
          tally[kind];
    }
  }
  return json_text(object) + '\n';
}

std::string ReviewedGame::puzzles() const {
  std::string text;
  GameRecord record = *GameRecord::start(game.start, game.rules);
  for (std::size_t ply = 0; ply < moves.size(); record.play(moves[ply++].move)) {
    const ReviewedMove& review = moves[ply];
    if (!is_marked(ply) || review.judgement != Judgement::kMissedWin) continue;
    Epd epd{record.setup(), {{"bm", {to_san(record.position(), review.best_line.front())}}}};
    if (is_win(review.best_score))
      epd.operations.push_back({"dm", {std::to_string(moves_to_end(review.best_score))}});
    epd.operations.push_back({"id",
                              {fmt::format("game {}: {} - {}", number, printable(player(kWhite)),
                                           printable(player(kBlack)))}});
    epd.operations.push_back({"c0", {line_text(record.position(), review.best_line)}});
    epd.operations.push_back({"variant", {std::string(variant_info(game.rules.variant).name)}});
    text += to_epd(epd) + '\n';
  }
  return text;
}

}  // namespace misere

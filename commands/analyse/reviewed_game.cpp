#include "commands/analyse/reviewed_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "engine/eval/evaluate.hpp"
#include "engine/messages/board.hpp"
#include "engine/messages/book.hpp"
#include "engine/messages/review.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/epd.hpp"
#include "engine/pgn/position.hpp"

namespace misere {
namespace {

using Tally = std::array<int, kJudgementNames.size()>;

Tally tally_of(const ReviewedGame& reviewed, Color side) {
  Tally tally{};
  for (std::size_t ply = 0; ply < reviewed.moves.size(); ++ply) {
    if (reviewed.mover(ply) == side)
      ++tally[static_cast<std::size_t>(reviewed.moves[ply].judgement)];
  }
  for (const ReviewedGame& variation : reviewed.variations) {
    const Tally more = tally_of(variation, side);
    for (std::size_t kind = 0; kind < tally.size(); ++kind) tally[kind] += more[kind];
  }
  return tally;
}

void put_score(Json& object, const std::string& prefix, Score score) {
  if (is_decided(score)) {
    object[prefix + "mate"] = moves_to_end(score);
  } else {
    object[prefix + "score"] = score;
  }
}

Json proven_json(std::optional<Verdict> verdict) {
  if (!verdict || verdict == Verdict::kDrawn) return {};
  return verdict == Verdict::kWon ? "win" : "loss";
}

void put_line(Json& object, const ReviewedGame& reviewed) {
  object["moves"] = Json::array();
  for (std::size_t ply = 0; ply < reviewed.moves.size(); ++ply) {
    const ReviewedMove& review = reviewed.moves[ply];
    Json move = {{"move", move_text(review.move)}};
    put_score(move, "", review.score);
    move["best"] = move_text(review.best_line.front());
    put_score(move, "best_", review.best_score);
    for (const Move each : review.best_line) move["line"].push_back(move_text(each));
    if (const std::string note = reviewed.note_on_best_line(ply, Language::kEnglish); !note.empty())
      move["line_note"] = note;
    move["judgement"] = judgement_name(review.judgement);
    move["best_proven"] = proven_json(review.best_proven);
    move["proven"] = proven_json(review.proven);
    object["moves"].push_back(std::move(move));
  }
  for (const ReviewedGame& variation : reviewed.variations) {
    Json line = {{"ply", variation.branch_ply + 1}};
    put_line(line, variation);
    object["variations"].push_back(std::move(line));
  }
}

}  // namespace

const Message& judgement_word(Judgement judgement) {
  static constexpr std::array kWords = {say::kForcedMove, say::kGoodMove, say::kInaccuracy,
                                        say::kMistake,    say::kBlunder,  say::kMissedWin};
  return kWords[static_cast<std::size_t>(judgement)];
}

std::string shown_score(Score score, Language language) {
  if (!is_certain(score) || (is_decided(score) && plies_to_end(score) > 0))
    return score_text(score);
  return say::kProvenWinFor(language, (score > 0 ? say::kWhite : say::kBlack)(language));
}

std::string numbered_move(const GameRecord& game, Move move, Language language) {
  return fmt::format("{}{} {}", game.setup().move_number,
                     game.side_to_move() == kWhite ? "." : "...",
                     to_san(game.position(), move, notation_of(language)));
}

void ReviewedGame::take_variations() {
  const GameRecord record = game.record();
  for (std::size_t ply = 0; ply < game.line.moves.size(); ++ply) {
    const std::vector<pgn::Line>& others = game.line.moves[ply].variations;
    for (std::size_t place = 0; place < others.size(); ++place) {
      const std::vector<pgn::AnnotatedMove>& line = others[place].moves;
      if (std::any_of(line.begin(), line.end(),
                      [](const pgn::AnnotatedMove& each) { return !each.move; }))
        continue;
      variations.push_back({.number = number,
                            .game = {game.rules, record.setup_at(ply), game.tags, others[place]},
                            .marked = marked,
                            .language = language,
                            .branch_ply = ply,
                            .branch_place = place});
      variations.back().take_variations();
    }
  }
}

std::vector<ReviewedGame*> ReviewedGame::lines() {
  std::vector<ReviewedGame*> all = {this};
  for (std::size_t at = 0; at < all.size(); ++at) {
    for (ReviewedGame& variation : all[at]->variations) all.push_back(&variation);
  }
  return all;
}

std::string ReviewedGame::note_on_book_exit() const {
  const GameRecord there =
      *GameRecord::start(game.record().setup_at(book_exit.value().ply), game.rules);
  return say::kLeavesTheBook(language, numbered_move(there, book_exit.value().book_move, language));
}

Score ReviewedGame::score_after(std::size_t ply) const {
  Score score = moves[ply].score;
  if (is_decided(score)) score += is_win(score) ? 1 : -1;
  return mover(ply) == kWhite ? score : -score;
}

std::string ReviewedGame::proof_text(std::size_t ply) const {
  const std::optional<Verdict> verdict = moves[ply].proven;
  if (!verdict) return say::kNotProven(language);
  if (verdict == Verdict::kDrawn) return say::kProvenDraw(language);
  return shown_score(score_after(ply) > 0 ? kProvenWin : -kProvenWin, language);
}

std::string ReviewedGame::note_on_best_line(std::size_t ply, Language wanted) const {
  const ReviewedMove& review = moves[ply];
  if (!is_certain(review.best_score)) return {};
  GameRecord record = *GameRecord::start(game.start, game.rules);
  for (std::size_t before = 0; before < ply; ++before) record.play(moves[before].move);
  for (const Move move : review.best_line) record.play(move);
  if (!record.outcome()) return say::kLineIsCut(wanted);
  if (!is_decided(review.best_score)) return {};
  const int shown = (static_cast<int>(review.best_line.size()) + 1) / 2;
  const int promised = std::abs(moves_to_end(review.best_score));
  if (shown == promised) return {};
  return (shown < promised ? say::kLineIsShorter : say::kLineIsLonger)(wanted);
}

std::string ReviewedGame::player(Color side) const {
  const std::string_view name = pgn::tag_value(game.tags, color_name(side));
  return name.empty() || name == "?" ? color_name(side) : std::string(name);
}

std::string ReviewedGame::summary(Color side) const {
  const Tally tally = tally_of(*this, side);
  std::vector<std::string> parts;
  for (std::size_t kind = 0; kind < tally.size(); ++kind)
    parts.push_back(
        fmt::format("{} {}", judgement_word(static_cast<Judgement>(kind))(language), tally[kind]));
  return player(side) + ": " + join(parts, ", ");
}

Json ReviewedGame::json() const {
  Json object = {{"game", number},
                 {"variant", variant_info(game.rules.variant).name},
                 {"white", player(kWhite)},
                 {"black", player(kBlack)},
                 {"result", game.result}};
  object["left_book"] = book_exit ? Json(book_exit->ply + 1) : Json();
  object["book_move"] = book_exit ? Json(move_text(book_exit->book_move)) : Json();
  put_line(object, *this);
  for (const Color side : {kWhite, kBlack}) {
    const Tally tally = tally_of(*this, side);
    for (std::size_t kind = 0; kind < tally.size(); ++kind) {
      object["summary"][to_lower(color_name(side))][std::string(kJudgementNames[kind])] =
          tally[kind];
    }
  }
  return object;
}

std::string ReviewedGame::puzzles() const {
  std::string text;
  GameRecord record = *GameRecord::start(game.start, game.rules);
  for (std::size_t ply = 0; ply < moves.size(); record.play(moves[ply++].move)) {
    const ReviewedMove& review = moves[ply];
    if (!is_marked(ply) || review.judgement != Judgement::kMissedWin) continue;
    Epd epd{record.setup(), {{"bm", {}}}};
    for (const Move move : review.winning_moves)
      epd.operations[0].operands.push_back(to_san(record.position(), move));
    if (is_win(review.best_score))
      epd.operations.push_back({"dm", {std::to_string(moves_to_end(review.best_score))}});
    epd.operations.push_back({"id",
                              {fmt::format("game {}: {} - {}", number, printable(player(kWhite)),
                                           printable(player(kBlack)))}});
    epd.operations.push_back({"c0", {line_text(record.position(), review.best_line)}});
    for (const EpdOperation& rule : pgn::operations_of(game.rules)) epd.operations.push_back(rule);
    text += to_epd(epd) + '\n';
  }
  for (const ReviewedGame& variation : variations) text += variation.puzzles();
  return text;
}

}  // namespace misere

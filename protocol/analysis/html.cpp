#include "protocol/analysis/html.hpp"

#include <fmt/core.h>

#include "engine/notation/san.hpp"
#include "protocol/play/board_view.hpp"

namespace misere::html {
namespace {

constexpr std::string_view kPageStart = R"(<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Misère analysis</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; max-width: 56rem; margin: 1rem auto; padding: 0 1rem; color: #222; background: #fafaf7 }
section { margin-bottom: 3rem; overflow-wrap: anywhere }
h2, p { margin: .3rem 0 }
label { cursor: pointer }
.graph { display: flex; height: 5rem; margin: .8rem 0; background: #444; border: 1px solid #888; position: relative }
.graph::after { content: ""; position: absolute; inset: 50% 0 auto; border-top: 1px solid #888 }
.graph label { flex: 1; display: flex; align-items: flex-end; color: #fff }
.graph i { flex: 1; background: currentColor }
.moves { position: relative; min-height: 36rem; padding-left: 27rem }
.moves > input { position: fixed; top: 0; opacity: 0; pointer-events: none }
.moves > label { display: inline-block; padding: 0 .3rem; border-radius: .2rem }
.moves > :checked + label { background: #2a6fb0; color: #fff }
.moves > :focus-visible + label { outline: 2px solid #222 }
.panel { display: none; position: absolute; top: 0; left: 0; width: min(26rem, 100%); max-height: 36rem; overflow: auto }
:checked + label + .panel { display: block }
nav { display: flex; gap: .5rem }
nav label { flex: 1; padding: .3rem; text-align: center; background: #e2e2dc; border-radius: .3rem; user-select: none }
svg { font-size: 9px; text-anchor: middle }
svg .w { fill: #fff; stroke: #000; stroke-width: .5; paint-order: stroke }
.moves .f2, .graph .f2 { color: #b8860b } .moves .f3, .graph .f3 { color: #d2691e }
.moves .f4, .graph .f4 { color: #c62828 } .moves .f5, .graph .f5 { color: #8e24aa }
@media (max-width: 44rem) { .moves { padding: 36rem 0 0 } }
</style>
<h1>Misère analysis</h1>
<p>Click a move or the graph, then use the arrow keys. Scores are from White's side.</p>
)";

std::string escaped(std::string_view text) {
  std::string result;
  for (const char symbol : text) {
    const bool is_special = std::string_view("<>&\"'").find(symbol) != std::string_view::npos;
    result += is_special ? fmt::format("&#{};", static_cast<int>(symbol)) : std::string(1, symbol);
  }
  return result;
}

std::string board(const GameRecord& record) {
  std::string svg =
      R"(<svg viewBox="0 0 80 80" role="img" aria-label="board"><path fill="#b58863" d="M0 0h80v80H0z"/>)"
      R"(<path stroke="#f0d9b5" stroke-width="10" stroke-dasharray="10" )"
      R"(d="M0 5h80M10 15h70M0 25h80M10 35h70M0 45h80M10 55h70M0 65h80M10 75h70"/>)";
  for (const Square square : SquaresOf(~Bitboard{0})) {
    const int x = 10 * file_of(square);
    const int y = 70 - 10 * rank_of(square);
    if (contains(last_move_squares(record), square)) {
      svg += fmt::format(R"(<path fill="#9bc70070" d="M{} {}h10v10h-10z"/>)", x, y);
    }
    if (const char letter = letter_at(record.position(), square); letter != Setup::kEmpty) {
      svg += fmt::format(R"(<text x="{}" y="{}"{}>{}</text>)", x + 5, y + 8,
                         color_of_letter(letter) == kWhite ? R"( class="w")" : "",
                         figurine(letter, record.rules().variant));
    }
  }
  return svg + "</svg>";
}

// One step of the game: its button, its entry in the move list, and what it shows.
std::string step(const ReviewedGame& reviewed, const GameRecord& record, const std::string& label,
                 const std::string& note) {
  const std::size_t ply = record.moves().size();
  return fmt::format(
      R"(<input type="radio" name="g{0}" id="g{0}-{1}"{2}>{3}<div class="panel">{4}<nav><label for="g{0}-{5}">back</label>)"
      R"(<label for="g{0}-{6}">forward</label></nav>{7}</div> )"
      "\n",
      reviewed.number, ply, ply == 0 ? " checked" : "", label, board(record),
      ply == 0 ? 0 : ply - 1, std::min(ply + 1, reviewed.moves.size()), note);
}

}  // namespace

std::string_view page_start() { return kPageStart; }
std::string_view page_end() { return "</html>\n"; }

std::string section(const ReviewedGame& reviewed) {
  GameRecord record = *GameRecord::start(reviewed.game.start, reviewed.game.rules);
  std::string graph;
  std::string steps = step(reviewed, record,
                           fmt::format(R"(<label for="g{}-0">start</label>)", reviewed.number), "");
  for (std::size_t ply = 0; ply < reviewed.moves.size(); ++ply) {
    constexpr std::array<std::string_view, 6> kMarks = {"", "", "?!", "?", "??", "??"};
    const ReviewedMove& review = reviewed.moves[ply];
    const auto kind =
        static_cast<std::size_t>(reviewed.is_marked(ply) ? review.judgement : Judgement::kGood);
    const bool is_white = reviewed.mover(ply) == kWhite;
    const std::string move =
        fmt::format("{}{}{}{}", record.setup().move_number, is_white ? ". " : "… ",
                    to_san(record.position(), review.move), kMarks[kind]);
    const std::string score = score_text(reviewed.score_after(ply));
    std::string note = fmt::format("<p><b>{}</b> {}, {}</p><p>Best: {} ({})</p>", move, score,
                                   judgement_name(review.judgement),
                                   line_text(record.position(), review.best_line),
                                   score_text(is_white ? review.best_score : -review.best_score));
    for (const std::string& comment : reviewed.game.line.moves[ply].comments)
      note += "<p><i>" + escaped(comment) + "</i></p>";
    const std::string opening =
        fmt::format(R"(<label for="g{}-{}" class="f{}")", reviewed.number, ply + 1, kind);
    graph += fmt::format(R"({} title="{} {}"><i style="height:{:.0f}%"></i></label>)", opening,
                         move, score, 2 + 96 * expected_result(reviewed.score_after(ply)));
    record.play(review.move);
    steps += step(reviewed, record, fmt::format("{}>{}</label>", opening, move), note);
  }
  std::string text = fmt::format("<section><h2>{} – {}, {}</h2>", escaped(reviewed.player(kWhite)),
                                 escaped(reviewed.player(kBlack)), reviewed.game.result);
  for (const Color side : {kWhite, kBlack}) {
    if (reviewed.marked[side]) text += "<p>" + escaped(reviewed.summary(side)) + "</p>";
  }
  return fmt::format(
      "{}\n<div class=\"graph\">{}</div>\n<div class=\"moves\">\n{}</div></section>\n", text, graph,
      steps);
}

}  // namespace misere::html

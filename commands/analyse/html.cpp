#include <fmt/format.h>

#include "commands/analyse/reviewed_game.hpp"
#include "commands/common/board_view.hpp"
#include "engine/notation/san.hpp"

namespace misere {
namespace {

std::string escaped(std::string_view text) {
  std::string result;
  for (const char symbol : text) {
    const bool is_special = std::string_view("<>&\"'").find(symbol) != std::string_view::npos;
    result += is_special ? fmt::format("&#{};", static_cast<int>(symbol)) : std::string(1, symbol);
  }
  return result;
}

// One step of the game: its button, its entry in the move list, and what it shows.
std::string step(const ReviewedGame& reviewed, const GameRecord& record, const std::string& label,
                 const std::string& note) {
  const std::size_t ply = record.moves().size();
  return fmt::format(
      R"(<input type="radio" name="g{0}" id="g{0}-{1}"{2}>{3}<div class="panel">{4}<nav><label for="g{0}-{5}">back</label>)"
      R"(<label for="g{0}-{6}">forward</label></nav>{7}</div> )"
      "\n",
      reviewed.number, ply, ply == 0 ? " checked" : "", label, svg_board(record),
      ply == 0 ? 0 : ply - 1, std::min(ply + 1, reviewed.moves.size()), note);
}

}  // namespace

std::string html_section(const ReviewedGame& reviewed) {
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

}  // namespace misere

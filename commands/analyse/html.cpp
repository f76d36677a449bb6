#include "commands/analyse/html.hpp"

#include <fmt/format.h>

#include "engine/messages/review.hpp"
#include "engine/notation/html.hpp"

namespace misere {
namespace {

std::string step_id(std::size_t game, std::size_t ply) { return fmt::format("g{}-{}", game, ply); }

// A radio button, its label, and what it shows while it is checked.
std::string choice(const std::string& group, const std::string& id, bool is_checked,
                   std::string_view kind, const std::string& label, const std::string& shown) {
  return fmt::format(
      R"(<input type="radio" name="{0}" id="{1}"{2}><label for="{1}" class="{3}">{4}</label>{5} )",
      group, id, is_checked ? " checked" : "", kind, label, shown);
}

// After a fault, each move of the best line puts its own board over the game's.
std::string best_line(const ReviewedGame& reviewed, GameRecord record) {
  const std::size_t ply = record.moves().size();
  const std::vector<Move>& line = reviewed.moves[ply].best_line;
  if (!reviewed.is_marked(ply))
    return line_text(record.position(), line, notation_of(reviewed.language));
  const std::string group = step_id(reviewed.number, ply + 1) + "-line";
  std::string text =
      choice(group, group, true, "aside", say::kReviewAsPlayed(reviewed.language), "");
  for (const Move move : line) {
    const std::string label = to_san(record.position(), move, notation_of(reviewed.language));
    record.play(move);
    text += choice(group, fmt::format("{}{}", group, record.moves().size()), false, "aside", label,
                   svg_board(record));
  }
  return text;
}

std::string note_on_next_move(const ReviewedGame& reviewed, const GameRecord& record,
                              const std::string& move) {
  const std::size_t ply = record.moves().size();
  const Language language = reviewed.language;
  const std::string score = shown_score(reviewed.score_after(ply), language);
  const std::string proof = reviewed.proof_text(ply);
  std::string best_score = shown_score(reviewed.best_score(ply), language);
  if (const std::string why = reviewed.note_on_best_line(ply, language); !why.empty())
    best_score += ", " + why;
  std::string note =
      fmt::format(R"(<p><b>{}</b> {}, {}{}</p><div class="best">{} {}</div>)", move,
                  judgement_word(reviewed.moves[ply].judgement)(language), score,
                  score == proof ? "" : ", " + proof, say::kReviewBest(language, best_score),
                  best_line(reviewed, record));
  const pgn::AnnotatedMove& played = reviewed.game.line.moves[ply];
  const auto add = [&note](const std::vector<std::string>& comments) {
    for (const std::string& comment : comments)
      note += "<p><i>" + html_escaped(comment) + "</i></p>";
  };
  add(played.comments);
  for (const pgn::Line& variation : played.variations) add(variation.afterword);
  return note;
}

std::string panel(const ReviewedGame& reviewed, const GameRecord& record, Move arrow,
                  const std::string& note) {
  const std::size_t ply = record.moves().size();
  return fmt::format(
      R"(<div class="panel" tabindex="-1">{}<nav><label for="{}">{}</label><label for="{}">{}</label></nav><div class="note">{}</div></div>)"
      "\n",
      svg_board(record, arrow), step_id(reviewed.number, ply == 0 ? 0 : ply - 1),
      say::kReviewBack(reviewed.language),
      step_id(reviewed.number, std::min(ply + 1, reviewed.moves.size())),
      say::kReviewForward(reviewed.language), note);
}

}  // namespace

std::string html_start(Language language) {
  const std::string title = say::kReviewTitle(language);
  return fmt::format("{}{}<header><h1>{}</h1><p>{}</p></header>\n",
                     html_head(title, html_style(), language), svg_definitions(), title,
                     say::kReviewHelp(language));
}

std::string html_section(const ReviewedGame& reviewed) {
  GameRecord record = *GameRecord::start(reviewed.game.start, reviewed.game.rules);
  const std::string group = fmt::format("g{}", reviewed.number);
  std::string graph;
  std::string steps = choice(group, step_id(reviewed.number, 0), true, "f0",
                             say::kReviewStart(reviewed.language), panel(reviewed, record, {}, ""));
  for (std::size_t ply = 0; ply < reviewed.moves.size(); ++ply) {
    constexpr std::array<std::string_view, 6> kMarks = {"", "", "?!", "?", "??", "??"};
    const ReviewedMove& review = reviewed.moves[ply];
    const auto kind =
        static_cast<std::size_t>(reviewed.is_marked(ply) ? review.judgement : Judgement::kGood);
    const std::string move =
        numbered_move(record, review.move, reviewed.language).append(kMarks[kind]);
    const std::string id = step_id(reviewed.number, ply + 1);
    const Score score = reviewed.score_after(ply);
    graph += fmt::format(
        R"(<label for="{}" class="f{}" title="{} {}"><i style="height:{:.0f}%"></i></label>)", id,
        kind, move, shown_score(score, reviewed.language), 2 + 96 * expected_result(score));
    const std::string note = note_on_next_move(reviewed, record, move);
    const Move best = review.best_line.front();
    record.play(review.move);
    steps += choice(group, id, false, fmt::format("f{}", kind), move,
                    panel(reviewed, record, best == review.move ? Move{} : best, note));
  }
  std::string text = fmt::format("<section><h2>{}. {} – {}, {}</h2>", reviewed.number,
                                 html_escaped(reviewed.player(kWhite)),
                                 html_escaped(reviewed.player(kBlack)), reviewed.game.result);
  for (const Color side : {kWhite, kBlack}) {
    if (reviewed.marked[side]) text += "<p>" + html_escaped(reviewed.summary(side)) + "</p>";
  }
  if (reviewed.book_exit) {
    GameRecord game = reviewed.game.record();
    while (game.moves().size() > reviewed.book_exit->ply) game.undo();
    const std::string move =
        numbered_move(game, reviewed.moves[game.moves().size()].move, reviewed.language);
    text += "<p>" + html_escaped(move + ' ' + reviewed.note_on_book_exit()) + "</p>";
  }
  return fmt::format(
      "{}\n<div class=\"graph\">{}</div>\n<div class=\"game\"><div "
      "class=\"moves\">\n{}</div></div></section>\n",
      text, graph, steps);
}

std::string html_overview(const Overview& overview, Language language) {
  std::string text = "<section class=\"overview\"><h2>" + say::kOverview(language) + "</h2>\n";
  std::string_view state = " open";
  for (const std::vector<Overview::Row>& player : overview.rows()) {
    text += fmt::format("<details{}><summary>{}</summary><ul>", std::exchange(state, ""),
                        html_escaped(player.front().text));
    for (const Overview::Row& row : std::span(player).subspan(1)) {
      std::vector<std::string> links;
      for (const Overview::Fault& fault : row.faults) {
        links.push_back(fmt::format(R"(<a href="#{}">{}</a>)", step_id(fault.game, fault.ply),
                                    say::kMoveOfGame(language, fault.game, fault.move)));
      }
      text += fmt::format("<li>{}: {}", html_escaped(row.text), join(links, "; "));
    }
    text += "</ul></details>\n";
  }
  return text + "</section>\n";
}

}  // namespace misere

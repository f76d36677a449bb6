#include "engine/exercises/worksheet.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numbers>

#include "engine/core/text.hpp"
#include "engine/exercises/words.hpp"
#include "engine/messages/exercises.hpp"
#include "engine/messages/page.hpp"
#include "engine/notation/html.hpp"

namespace misere::exercises {
namespace {

struct Item {
  std::string diagram;
  std::string task;
  std::string answer;
};

std::string framed(const std::string& board) {
  std::string files;
  std::string ranks;
  for (int line = 0; line < 8; ++line) {
    files += fmt::format("<i>{}</i>", static_cast<char>('a' + line));
    ranks += fmt::format("<i>{}</i>", 8 - line);
  }
  return fmt::format(
      R"(<div class="board"><div class="ranks">{}</div>{}<div class="files">{}</div></div>)", ranks,
      board, files);
}

std::string heaps_diagram(const nim::Position& heaps, Language language) {
  constexpr nim::Count kMostDrawn = 120;
  std::string text = R"(<div class="heaps">)";
  for (std::size_t heap = 0; heap < heaps.size(); ++heap) {
    const std::string name = heaps.size() > 1 ? say::kHeap(language, heap + 1) + ": " : "";
    text += fmt::format("<div><span>{}<b>{}</b></span><div>", name, heaps[heap]);
    for (nim::Count counter = 0; counter < heaps[heap] && heaps[heap] <= kMostDrawn; ++counter)
      text += "<i></i>";
    text += "</div></div>";
  }
  return text + "</div>";
}

std::string ring_diagram(const nim::Position& ring) {
  constexpr double kRadius = 340;
  const double step = 2 * std::numbers::pi / static_cast<double>(ring.size());
  const std::int64_t size = std::lround(std::min(55.0, 0.45 * kRadius * step));
  std::string text = R"(<svg class="ring" viewBox="-400 -400 800 800">)";
  for (std::size_t place = 0; place < ring.size(); ++place) {
    const std::int64_t x = std::lround(kRadius * std::sin(step * static_cast<double>(place)));
    const std::int64_t y = std::lround(-kRadius * std::cos(step * static_cast<double>(place)));
    text +=
        ring[place] == 0
            ? fmt::format(R"(<circle cx="{}" cy="{}" r="5"/>)", x, y)
            : fmt::format(
                  R"(<circle class="counter" cx="{0}" cy="{1}" r="{2}"/><text x="{0}" y="{1}" font-size="{2}">{3}</text>)",
                  x, y, size, place + 1);
  }
  return text + "</svg>";
}

Item item_of(const NimExercise& exercise) {
  const Language language = exercise.rules.language;
  Item item{heaps_diagram(exercise.position, language), say::kYouToWin(language),
            answer_text(exercise)};
  if (exercise.rules.kind == nim::Kind::kCircle) item.diagram = ring_diagram(exercise.position);
  if (exercise.rules.counts_up()) {
    item.diagram = fmt::format(R"(<div class="count"><b>{}</b>{}</div>)",
                               say::kCount(language, exercise.position[0]),
                               nim::make_game(exercise.rules)->rules_text());
  }
  return item;
}

std::string pages(const std::vector<Item>& items, const std::string& game, const std::string& rules,
                  const SheetHeading& heading) {
  constexpr std::size_t kItemsOnAPage = 6;
  const Language language = heading.language;
  const std::string title =
      heading.knows_level ? say::kSheetHeading(language, game, heading.level) : game;
  const std::string set = heading.knows_seed ? say::kSheetSeed(language, heading.seed) : "";
  std::string text;
  for (std::size_t first = 0; first < items.size(); first += kItemsOnAPage) {
    text += fmt::format(
        R"(<section class="sheet"><header><h1>{}</h1><span>{}</span></header><p>{}</p><div class="items">)"
        "\n",
        title, say::kPupilName(language), rules);
    for (std::size_t index = first; index < std::min(first + kItemsOnAPage, items.size());
         ++index) {
      text += fmt::format("<figure>{}<figcaption><b>{}.</b> {}</figcaption></figure>\n",
                          items[index].diagram, index + 1, items[index].task);
    }
    text += fmt::format("</div><footer>{}</footer></section>\n", set);
  }
  text += fmt::format(R"(<section class="key"><h1>{}</h1><p>{}. {}</p><ol>)"
                      "\n",
                      say::kAnswerKey(language), title, set);
  for (const Item& item : items) text += "<li>" + item.answer + "</li>\n";
  return text + "</ol></section>\n";
}

}  // namespace

std::string worksheet(std::span<const BoardExercise> exercises, const SheetHeading& heading) {
  const Language language = heading.language;
  std::vector<Item> items;
  for (const BoardExercise& each : exercises)
    items.push_back(
        {framed(svg_board(each.game)), task_text(each, language), answer_text(each, language)});
  const Rules rules = exercises.front().game.rules();
  return svg_definitions() + pages(items, game_title(rules.variant, language),
                                   join(rules_text(rules, language)), heading);
}

std::string worksheet(std::span<const NimExercise> exercises, const SheetHeading& heading) {
  std::vector<Item> items;
  for (const NimExercise& each : exercises) items.push_back(item_of(each));
  const nim::Rules& rules = exercises.front().rules;
  // Where the last number may differ, each diagram states its own rules.
  return pages(items, game_title(rules.kind, heading.language),
               rules.counts_up() ? "" : nim::make_game(rules)->rules_text(), heading);
}

}  // namespace misere::exercises

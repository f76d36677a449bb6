#include "engine/notation/html.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "engine/core/text.hpp"

namespace misere {
namespace {

// Without floating point, whose formatting would add much to the page.
std::string svg_arrow(Move move) {
  const double right = file_of(move.to()) - file_of(move.from());
  const double down = rank_of(move.from()) - rank_of(move.to());
  return fmt::format(
      R"svg(<path fill="#15781bb0" transform="translate({} {}) rotate({})" d="M0-8H{}v-17l40 25-40 25V8H0z"/>)svg",
      100 * file_of(move.from()) + 50, 750 - 100 * rank_of(move.from()),
      std::lround(std::atan2(down, right) * 180 / std::numbers::pi),
      std::lround(100 * std::hypot(right, down) - 40));
}

std::string svg_man(char letter, Square square, Variant variant) {
  const bool is_white = color_of_letter(letter) == kWhite;
  std::string drawing = to_lower(std::string(1, letter));
  if (variant == Variant::kRabbit) drawing = is_white ? "rabbit" : "hound";
  return fmt::format(R"(<use href="#{}" x="{}" y="{}"{}/>)", drawing, 100 * file_of(square),
                     700 - 100 * rank_of(square),
                     is_white || variant == Variant::kRabbit ? "" : R"( class="b")");
}

}  // namespace

std::string svg_definitions() {
  return R"(<style>
use { --marks: var(--ink, #33284d); fill: #fff; stroke: var(--ink, #33284d); stroke-width: 4; stroke-linejoin: round; stroke-linecap: round }
use.b { --marks: #fff; fill: var(--black, #54447f) }
.mark { fill: var(--marks); stroke: none }
path.line { fill: none; stroke: var(--marks); stroke-width: 2.8 }
.trim { fill: var(--trim, #ffc53d) }
.dark { fill: var(--dark, #b58863) }
.light { stroke: var(--light, #f0d9b5) }
</style>
)" + std::string(men_svg_file());
}

std::string svg_board(const GameRecord& record, Move arrow) {
  std::string svg =
      R"(<svg viewBox="0 0 800 800" role="img" aria-label="board"><path class="dark" d="M0 0h800v800H0z"/>)"
      R"(<path class="light" stroke-width="100" stroke-dasharray="100" )"
      R"(d="M0 50h800M100 150h700M0 250h800M100 350h700M0 450h800M100 550h700M0 650h800M100 750h700"/>)";
  if (!record.moves().empty()) {
    for (const Square square : {record.moves().back().from(), record.moves().back().to()}) {
      svg += fmt::format(R"(<path fill="#9bc70070" d="M{} {}h100v100h-100z"/>)",
                         100 * file_of(square), 700 - 100 * rank_of(square));
    }
  }
  for (const Square square : SquaresOf(~Bitboard{0})) {
    if (const char letter = letter_at(record.position(), square); letter != Setup::kEmpty)
      svg += svg_man(letter, square, record.rules().variant);
  }
  return svg + (arrow ? svg_arrow(arrow) : "") + "</svg>";
}

std::string html_escaped(std::string_view text) {
  std::string result;
  for (const char symbol : text) {
    const bool is_special = std::string_view("<>&\"'").find(symbol) != std::string_view::npos;
    result += is_special ? fmt::format("&#{};", static_cast<int>(symbol)) : std::string(1, symbol);
  }
  return result;
}

std::string html_head(std::string_view title, std::string_view style, Language language) {
  return fmt::format(R"(<!DOCTYPE html>
<html lang="{}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{}</title>
<style>
{}</style>
)",
                     language == Language::kHungarian ? "hu" : "en", html_escaped(title), style);
}

}  // namespace misere

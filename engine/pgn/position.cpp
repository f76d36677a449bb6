#include "engine/pgn/position.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>

#include "engine/core/text.hpp"
#include "engine/messages/reading.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/san.hpp"
#include "engine/pgn/words.hpp"

namespace misere::pgn {
namespace {

constexpr std::string_view kUsualStart = "startpos";

std::string_view first_word_of(std::string_view text) {
  const auto ends_word = [](char symbol) {
    return symbol == ' ' || symbol == '\t' || symbol == '\n' || symbol == ';';
  };
  return text.substr(0, static_cast<std::size_t>(std::find_if(text.begin(), text.end(), ends_word) -
                                                 text.begin()));
}

// Without what stands around a position that was copied from a PGN, a log or a spreadsheet.
std::string_view unwrapped(std::string_view text) {
  constexpr std::array<std::string_view, 6> kLabels = {
      "position", "fen", "fen:", "epd", "epd:", "setboard"};
  text = trim(text);
  if (text.starts_with("[FEN ") && text.ends_with(']')) text = text.substr(1, text.size() - 2);
  for (const std::string_view label : kLabels) {
    if (text.size() > label.size() && equal_ignoring_case(text.substr(0, label.size()), label) &&
        (label.ends_with(':') || text[label.size()] == ' ' || text[label.size()] == '\t'))
      text = trim(text.substr(label.size()));
  }
  if (text.size() > 1 && text.front() == '"' && text.back() == '"')
    text = trim(text.substr(1, text.size() - 2));
  return text;
}

// A link has an underscore, a plus or %20 for each space.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    unsigned char byte = 0;
    const char* digits = text.data() + at + 1;
    const bool is_escape = text[at] == '%' && at + 2 < text.size() &&
                           std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2;
    plain += is_escape ? static_cast<char>(byte) : text[at] == '+' ? ' ' : text[at];
    if (is_escape) at += 2;
  }
  std::replace(plain.begin(), plain.end(), '_', ' ');
  return plain;
}

bool is_link(std::string_view word) {
  return word.starts_with("https://") || word.starts_with("http://") ||
         word.starts_with("lichess.org/") || word.starts_with("www.");
}

// A position before it is read.
struct PositionParts {
  std::string record;  // a FEN or "startpos", and any operations
  std::string variant{};
};

// Such as lichess.org/analysis/antichess/FEN or lichess.org/editor?fen=FEN&variant=antichess.
std::optional<PositionParts> parts_of_link(std::string_view link) {
  link = link.substr(0, link.find('#'));
  const std::size_t query = std::min(link.find('?'), link.size());
  const std::vector<std::string_view> path = split(link.substr(0, query), '/');
  const auto board = std::find_if(path.begin(), path.end(), [](std::string_view name) {
    return name == "analysis" || name == "editor";
  });
  if (board == path.end()) return std::nullopt;
  Words rest = Words(path).subspan(static_cast<std::size_t>(board - path.begin()) + 1);
  while (!rest.empty() && rest.back().empty()) rest = rest.first(rest.size() - 1);
  constexpr std::size_t kRanks = 8;
  PositionParts parts{std::string(kUsualStart)};
  const bool has_moves = rest.size() > 1 && rest[rest.size() - 2] == "pgn";
  if (rest.size() == 1 || rest.size() == (has_moves ? 3 : kRanks + 1)) {
    parts.variant = rest[0];
    rest = rest.subspan(1);
  }
  if (has_moves) parts.record += " moves " + unescaped(rest.back());
  if (!has_moves && !rest.empty()) parts.record = unescaped(join(rest, "/"));
  for (const std::string_view field : split(link.substr(std::min(query + 1, link.size())), '&')) {
    if (field.starts_with("fen=")) parts.record = unescaped(field.substr(field.find('=') + 1));
    if (field.starts_with("variant=")) parts.variant = field.substr(field.find('=') + 1);
  }
  // The editor says these of any position.
  if (parts.variant == "standard" || parts.variant == "fromPosition") parts.variant.clear();
  return parts;
}

Result<PositionParts> parts_of(std::string_view text) {
  text = unwrapped(text);
  const std::string_view first = first_word_of(text);
  std::optional<PositionParts> parts =
      is_link(first) ? parts_of_link(first) : PositionParts{unescaped(first)};
  if (!parts) return Error{say::kLinkWithoutPosition.with(quote(first))};
  parts->record += text.substr(first.size());
  return *std::move(parts);
}

// Takes the operation out, and gives its operands.
std::string take_operation(std::vector<EpdOperation>& operations, std::string_view opcode) {
  std::vector<std::string> operands;
  std::erase_if(operations, [&](const EpdOperation& operation) {
    if (operation.opcode != opcode) return false;
    operands.insert(operands.end(), operation.operands.begin(), operation.operands.end());
    return true;
  });
  return join(operands);
}

}  // namespace

Result<WrittenPosition> read_position(std::string_view text, Rules rules) {
  Result<PositionParts> parts = parts_of(text);
  if (!parts) return parts.error();
  const bool is_usual_start = first_word_of(parts->record) == kUsualStart;
  if (is_usual_start)
    parts->record.replace(0, kUsualStart.size(), variant_info(rules.variant).start_fen);
  Result<Epd> epd = parse_epd(parts->record);
  if (!epd) return epd.error();
  for (const std::string& variant : {parts->variant, take_operation(epd->operations, "variant")}) {
    const Status known = variant.empty() ? Status() : assign(rules.variant, parse_variant(variant));
    if (!known) return known.error();
  }
  for (const RuleSwitch& rule : rule_switches()) {
    const std::string value = take_operation(epd->operations, rule.name);
    if (const Status set = value.empty() ? Status() : rule.parse(rules, value); !set)
      return set.error();
  }
  Result<GameRecord> game = is_usual_start ? new_game(rules) : game_from_setup(epd->setup, rules);
  if (!game) return game.error();
  const Status played = play_written_moves(*game, take_operation(epd->operations, "moves"));
  if (!played) return played.error();
  return WrittenPosition{*std::move(game), std::move(epd->operations)};
}

std::vector<EpdOperation> operations_of(Rules rules) {
  std::vector<EpdOperation> operations = {
      {"variant", {std::string(variant_info(rules.variant).name)}}};
  for (const auto& [name, value] : changed_switches(rules)) operations.push_back({name, {value}});
  return operations;
}

Status check_rules_of_position(Rules named, Rules settled) {
  const auto words = [](Rules rules) {
    std::string text(variant_info(rules.variant).name);
    for (const auto& [name, value] : changed_switches(rules))
      text += fmt::format(" {}={}", name, value);
    return text;
  };
  if (named == settled) return {};
  return Error{say::kPositionOfOtherVariant.with(words(named), words(settled))};
}

Result<GameRecord> read_position_of_variant(std::string_view text, Rules rules) {
  Result<WrittenPosition> read = read_position(text, rules);
  if (!read) return read.error();
  const Status same = check_rules_of_position(read->game.rules(), rules);
  return same ? Result<GameRecord>(std::move(read->game)) : same.error();
}

bool looks_like_a_position(std::string_view line) {
  const std::string_view first = first_word_of(unwrapped(line));
  if (is_link(first)) return parts_of_link(first).has_value();
  const auto slashes = std::count(first.begin(), first.end(), '/');
  if (slashes == 0) return first == kUsualStart;
  // Dates, results, paths and FICS's moves have slashes too.
  if (slashes >= 5) return first.find_first_of(".:{") == std::string_view::npos;
  const std::vector<std::string_view> ranks = split(first, '/');
  return static_cast<bool>(parse_fen(fmt::format("{}/{}/8/8/8/8/8/8", ranks[0], ranks[1])));
}

bool is_blank_or_comment(std::string_view line) {
  const std::string_view text = trim(line);
  return text.empty() || text[0] == '#' || text[0] == '%';
}

bool is_title(std::string_view line) {
  return !looks_like_a_position(line) && std::count(line.begin(), line.end(), '/') < 7;
}

Status play_written_moves(GameRecord& game, std::string_view text) {
  std::vector<std::string_view> moves;
  Notation notation = Notation::kEnglish;
  for (const std::string_view word : split_words(text)) {
    const std::string_view move = split_off_signs(without_move_number(word)).move;
    if (move.empty() || !result_of_word(word).empty()) continue;
    moves.push_back(move);
    if (!spelt_move(move) && move.find_first_of("VFH") != std::string_view::npos)
      notation = Notation::kHungarian;
  }
  return play_moves(game, moves, [notation](const AnyPosition& position, std::string_view move) {
    if (spelt_move(move)) return parse_move(position, move);
    const Result<WrittenMove> read = parse_san(position, plain_move(move), notation);
    return read ? Result<Move>(read->move) : read.error();
  });
}

}  // namespace misere::pgn

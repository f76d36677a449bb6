#include "engine/notation/epd.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "engine/core/text.hpp"
#include "engine/messages/reading.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/san.hpp"

namespace misere {
namespace {

constexpr std::size_t kPositionFields = 4;

bool starts_comment(std::string_view word) { return word[0] == '#' || word[0] == '%'; }

// Without a semicolon, any other word after a FEN is likelier a slip than an operation.
bool is_known_opcode(std::string_view word) {
  constexpr std::array<std::string_view, 15> kOpcodes = {"acd", "acn",   "acs", "am",   "bm",
                                                         "ce",  "dm",    "eco", "fmvn", "hmvc",
                                                         "id",  "moves", "pm",  "pv",   "variant"};
  return std::count(kOpcodes.begin(), kOpcodes.end(), word) > 0;
}

// A comment from c0 to c9, or a perft count such as D5. Some of them spell a pawn's move too.
bool is_numbered_opcode(std::string_view word, std::string_view operand) {
  return word.size() > 1 && word.find_first_of("cdD") == 0 &&
         word.find_first_not_of("0123456789", 1) == std::string_view::npos && !operand.empty() &&
         (word == "c0" || !looks_like_a_move(operand));
}

// The length of the FEN that starts the line. It takes in what can't be an operation, so that the
// FEN's reader refuses that.
std::size_t fen_length(std::string_view line) {
  const std::size_t semicolon = line.find(';');
  const std::vector<std::string_view> words = split_words(line.substr(0, semicolon));
  const auto starts_operations = [&](std::size_t at) {
    const std::string_view word = words[at];
    if (starts_comment(word) || is_known_opcode(word)) return true;
    if (at < kPositionFields) return false;
    if (is_numbered_opcode(word, at + 1 < words.size() ? words[at + 1] : "")) return true;
    return semicolon != std::string_view::npos && word[0] > '9' && !looks_like_a_move(word);
  };
  std::size_t count = std::min<std::size_t>(words.size(), 1);
  while (count < words.size() && !starts_operations(count)) ++count;
  if (count == 0) return 0;
  return static_cast<std::size_t>(words[count - 1].data() - line.data()) + words[count - 1].size();
}

// Takes one word or quoted string off the front of `text`.
Result<std::string> take_token(std::string_view& text) {
  if (!text.starts_with('"')) {
    const std::string_view word = split_words(text.substr(0, text.find_first_of("; \t"))).front();
    text.remove_prefix(word.size());
    return std::string(word);
  }
  std::string token;
  for (std::size_t at = 1; at < text.size(); ++at) {
    if (text[at] == '"') {
      text.remove_prefix(at + 1);
      return token;
    }
    if (text[at] == '\\' && at + 1 < text.size()) ++at;
    token += text[at];
  }
  return Error{say::kStringNotClosed.with(quote(text))};
}

Result<std::vector<EpdOperation>> parse_operations(std::string_view text) {
  std::vector<EpdOperation> operations;
  bool starts_operation = true;
  for (text = trim(text); !text.empty() && !starts_comment(text); text = trim(text)) {
    if (text.starts_with(';')) {
      text.remove_prefix(1);
      starts_operation = true;
      continue;
    }
    Result<std::string> token = take_token(text);
    if (!token) return token.error();
    if (std::exchange(starts_operation, false)) {
      operations.push_back({*std::move(token), {}});
    } else {
      operations.back().operands.push_back(*std::move(token));
    }
  }
  return operations;
}

std::string operand_text(const EpdOperation& operation, const std::string& operand) {
  // Other readers take any other bare word for a move.
  constexpr std::array<std::string_view, 6> kTakeMoves = {"am", "bm", "pm",
                                                          "pv", "sm", "refutation"};
  const bool takes_moves = std::count(kTakeMoves.begin(), kTakeMoves.end(), operation.opcode) > 0;
  const bool takes_string =
      operation.opcode == "id" ||
      (operation.opcode.size() == 2 && operation.opcode[0] == 'c' && operation.opcode[1] <= '9');
  const bool is_bare = takes_moves ? operand.find_first_of(" \t\r\n;\"\\") == std::string::npos
                                   : !takes_string && operand.find_first_not_of("0123456789+-.") ==
                                                          std::string::npos;
  if (is_bare && !operand.empty()) return operand;
  std::string text = "\"";
  for (const char symbol : operand) {
    if (symbol == '"' || symbol == '\\') text += '\\';
    text += symbol == '\n' || symbol == '\r' ? ' ' : symbol;
  }
  return text + '"';
}

}  // namespace

Result<Epd> parse_epd(std::string_view line) {
  const std::size_t length = fen_length(line);
  Epd epd;
  if (const Status read = assign(epd.setup, parse_fen(line.substr(0, length))); !read) {
    return read.error();
  }
  Result<std::vector<EpdOperation>> operations = parse_operations(line.substr(length));
  if (!operations) return operations.error();
  for (EpdOperation& operation : *operations) {
    const bool is_clock = operation.opcode == "hmvc";
    if (!is_clock && operation.opcode != "fmvn") {
      epd.operations.push_back(std::move(operation));
      continue;
    }
    const Status read = assign(is_clock ? epd.setup.halfmove_clock : epd.setup.move_number,
                               parse_integer(operation.opcode, join(operation.operands),
                                             is_clock ? 0 : 1, Setup::kLargestCounter));
    if (!read) return Error{say::kBadEpd.with(read.error().phrase)};
  }
  return epd;
}

std::string operations_text(const std::vector<EpdOperation>& operations) {
  std::string text;
  for (const EpdOperation& operation : operations) {
    text.append(text.empty() ? "" : " ").append(operation.opcode);
    for (const std::string& operand : operation.operands)
      text += ' ' + operand_text(operation, operand);
    text += ';';
  }
  return text;
}

std::string to_epd(const Epd& epd) {
  const std::string fen = to_fen(epd.setup);
  std::string text = join(Words(split_words(fen)).first(kPositionFields));
  if (epd.setup.halfmove_clock != 0) text += fmt::format(" hmvc {};", epd.setup.halfmove_clock);
  if (epd.setup.move_number != 1) text += fmt::format(" fmvn {};", epd.setup.move_number);
  return epd.operations.empty() ? text : text + ' ' + operations_text(epd.operations);
}

}  // namespace misere

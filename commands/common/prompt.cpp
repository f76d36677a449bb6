#include "commands/common/prompt.hpp"

#include <algorithm>
#include <clocale>
#include <cstdio>
#include <cstdlib>
#include <memory>

#include "commands/common/console.hpp"
#include "engine/core/text.hpp"

#ifdef MISERE_LIBEDIT
#include <editline/readline.h>
#endif

namespace misere {
namespace {

std::optional<std::string> read_plain_line(std::string_view question) {
  constexpr std::size_t kLongestAnswer = 10'000;
  print_buffered(question);
  std::fflush(stdout);
  std::string line;
  int symbol = standard_input().sbumpc();
  if (symbol == EOF) return std::nullopt;
  for (; symbol != EOF && symbol != '\n'; symbol = standard_input().sbumpc()) {
    if (line.size() < kLongestAnswer) line += static_cast<char>(symbol);
  }
  return line;
}

// The Windows console edits lines by itself.
std::optional<std::string> read_edited_line(std::string_view question) {
#ifdef MISERE_LIBEDIT
  // All our text is UTF-8, and libedit drops what the locale can't spell.
  std::setlocale(LC_CTYPE, "C.UTF-8");  // NOLINT(concurrency-mt-unsafe): no search is running
  const std::unique_ptr<char, decltype(&std::free)> line(readline(std::string(question).c_str()),
                                                         std::free);
  if (!line) return std::nullopt;
  if (*line != '\0') add_history(line.get());
  return line.get();
#else
  return read_plain_line(question);
#endif
}

}  // namespace

std::optional<std::string> prompt(std::string_view question) {
  const bool is_edited = is_typed_input() && is_shown_output();
  std::optional<std::string> line =
      is_edited ? read_edited_line(question) : read_plain_line(question);
  if (line) line = std::string(trim(*line));
  // A terminal has shown the answer already; a transcript should too.
  if (!line || !is_typed_input()) print_line(printable(line.value_or("")));
  return line;
}

bool is_word(std::string_view typed, const Message& words) {
  const std::string all = words(Language::kEnglish) + ' ' + words(Language::kHungarian);
  const std::vector<std::string_view> each = split_words(all);
  return std::any_of(each.begin(), each.end(), [plain = simplified(typed)](std::string_view word) {
    return simplified(word) == plain;
  });
}

}  // namespace misere

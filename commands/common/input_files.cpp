#include "commands/common/input_files.hpp"

#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "engine/messages/reading.hpp"
#include "engine/messages/review.hpp"
#include "engine/messages/translation.hpp"

namespace misere {

Result<TextFile> open_text(const std::string& path, const Arguments& arguments) {
  const TextFile::Encoding encoding = arguments.value(kEncodingFlag.name);
  Result<TextFile> file = path == "-" ? TextFile::over(stdin, "standard input", encoding)
                                      : TextFile::open(path, encoding);
  if (!file) return file;
  file->on_latin2 = [](const TextFile& text) {
    print_error(
        fmt::format("{}: warning: line {} is not UTF-8, so it is read as Latin-2; if its accents "
                    "come out wrong, give --encoding, such as windows-1252",
                    printable(text.name()), text.line_number()));
  };
  return file;
}

Result<std::optional<Notation>> notation_from(const Arguments& arguments, std::string_view flag) {
  const std::optional<std::string_view> name = arguments.value(flag);
  if (!name) return std::optional<Notation>();
  const std::optional<Language> language = language_of(*name);
  if (!language) return Error{fmt::format("--{} must be en or hu, not {}", flag, quote(*name))};
  return std::optional(notation_of(*language));
}

Status for_each_entry(TextFile& file, Rules rules, std::optional<Notation> notation,
                      const std::function<Status(pgn::Entry&)>& visit) {
  pgn::Reader reader([&file](std::string& line) { return file.read_line(line); }, rules, notation);
  // A game that a failed read has cut short must not pass for a whole one.
  for (auto entry = reader.next(); entry && file.status(); entry = reader.next()) {
    if (Status visited = visit(*entry); !visited) return visited;
  }
  return file.status();
}

Result<ExitStatus> for_each_game(const Arguments& arguments, Rules rules,
                                 const GameVisitor& visit) {
  if (arguments.operands().size() != 1)
    return Error{"name one file, or - for standard input; try --help"};
  return for_each_game(arguments.operands()[0], arguments, rules, visit);
}

Result<ExitStatus> for_each_game(const std::string& path, const Arguments& arguments, Rules rules,
                                 const GameVisitor& visit) {
  const auto notation = notation_from(arguments, kNotationFlag.name);
  if (!notation) return notation.error();
  const Result<Language> language = asked_language(arguments);
  if (!language) return language.error();
  Result<TextFile> file = open_text(path, arguments);
  if (!file) return file.error();
  const std::string name = printable(file->name());
  std::size_t games = 0;
  std::size_t skipped = 0;
  ExitStatus status = kDone;
  const Status read = for_each_entry(*file, rules, *notation, [&](pgn::Entry& entry) {
    ++games;
    for (const std::string& warning : entry.warnings)
      print_error(say::kFileWarning(*language, name, translated(warning, *language)));
    if (entry.game) return visit(entry.number, *entry.game);
    if (entry.is_other_variant()) {
      ++skipped;
    } else {
      print_error(
          say::kFileError(*language, name, translated(entry.game.error().message, *language)));
      status = kCheckFailed;
    }
    return Status();
  });
  if (!read) return read.error();
  if (games == 0) return Error{say::kHoldsNoGames(*language, name)};
  if (skipped > 0) print_error(say::kSkippedGames(*language, name, skipped, games));
  return status;
}

Result<GameRecord> first_game_of(const std::string& path, const Arguments& arguments, Rules rules) {
  const auto notation = notation_from(arguments, kNotationFlag.name);
  if (!notation) return notation.error();
  Result<TextFile> file = open_text(path, arguments);
  if (!file) return file.error();
  pgn::Reader reader([&file](std::string& line) { return file->read_line(line); }, rules,
                     *notation);
  const std::optional<pgn::Entry> entry = reader.next();
  if (!file->status()) return file->status().error();
  const std::string name = printable(file->name());
  if (!entry) return Error{say::kHoldsNoGames(Language::kEnglish, name)};
  if (!entry->game) return Error{name + ": " + entry->game.error().message};
  return entry->game->record();
}

Result<ExitStatus> answer_each_position(
    TextFile& file, bool as_json,
    const std::function<Result<std::string>(std::string_view line)>& answer) {
  ExitStatus status = kDone;
  bool has_position = false;
  for (std::string line; !is_interrupted() && file.read_line(line);) {
    if (trim(line).empty() || trim(line).starts_with('#')) continue;
    has_position = true;
    const Result<std::string> text = answer(trim(line));
    if (text) {
      print_line(*text);
      continue;
    }
    print_error(fmt::format("{}: line {}: {}", printable(file.name()), file.line_number(),
                            text.error().message));
    print_line(as_json ? json_text({{"error", text.error().message}}) : "unknown");
    status = kBadUsage;
  }
  if (!file.status()) return file.status().error();
  // Not an error, since the step before in a pipeline may have found none.
  if (!has_position && !is_interrupted())
    print_warnings({{printable(file.name()) + " holds no positions"}});
  return status;
}

}  // namespace misere

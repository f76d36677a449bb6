#include "commands/common/input_files.hpp"

#include <fmt/format.h>

#include "commands/common/console.hpp"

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

Result<ExitStatus> for_each_game(
    const Arguments& arguments, Rules rules,
    const std::function<Status(std::size_t number, pgn::Game&)>& visit) {
  if (arguments.operands().size() != 1)
    return Error{"name one file, or - for standard input; try --help"};
  const auto notation = notation_from(arguments, kNotationFlag.name);
  if (!notation) return notation.error();
  Result<TextFile> file = open_text(arguments.operands()[0], arguments);
  if (!file) return file.error();
  const std::string name = printable(file->name());
  std::size_t games = 0;
  std::size_t skipped = 0;
  ExitStatus status = kDone;
  const Status read = for_each_entry(*file, rules, *notation, [&](pgn::Entry& entry) {
    ++games;
    for (const std::string& warning : entry.warnings)
      print_error(fmt::format("{}: warning: {}", name, warning));
    if (entry.game) return visit(entry.number, *entry.game);
    if (entry.is_other_variant()) {
      ++skipped;
    } else {
      print_error(fmt::format("{}: error: {}", name, entry.game.error().message));
      status = kCheckFailed;
    }
    return Status();
  });
  if (!read) return read.error();
  if (games == 0) return Error{name + " holds no games"};
  if (skipped > 0)
    print_error(fmt::format("{}: skipped {} of {} games, which are of other variants", name,
                            skipped, games));
  return status;
}

}  // namespace misere

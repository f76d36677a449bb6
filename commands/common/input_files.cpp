#include "commands/common/input_files.hpp"

#include <fmt/format.h>

#include <filesystem>
#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "commands/common/console.hpp"
#include "commands/common/flags.hpp"
#include "engine/messages/reading.hpp"
#include "engine/messages/review.hpp"
#include "engine/pgn/position.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"

namespace misere {
namespace {

// Tells the user what is wrong with the games of some files.
class GameReport {
 public:
  explicit GameReport(Language language) : language_(language) {}

  std::size_t games() const { return games_; }
  ExitStatus status() const { return status_; }

  void start_file(std::string name) {
    name_ = std::move(name);
    games_before_ = games_;
    skipped_ = 0;
    other_variants_.clear();
  }

  // Gives the entry its number among all files. It fails if the file is no record at all.
  Status note(pgn::Entry& entry) {
    constexpr std::size_t kMostVariantsNamed = 10;
    entry.number = ++games_;
    for (const Phrase& warning : entry.warnings)
      print_error(say::kFileWarning(language_, name_, warning.in(language_)));
    if (entry.is_other_variant()) {
      ++skipped_;
      if (other_variants_.size() < kMostVariantsNamed)
        other_variants_.insert(quote(entry.other_variant));
    }
    if (!entry.is_broken()) return {};
    const std::string fault = entry.game.error().message(language_);
    if (entry.game.error().kind == Error::Kind::kOtherFormat) return Error{name_ + ", " + fault};
    print_error(say::kFileError(language_, name_, fault));
    status_ = kCheckFailed;
    return {};
  }

  Status end_file() const {
    if (games_ == games_before_) return Error{say::kHoldsNoGames(language_, name_)};
    if (skipped_ > 0) {
      print_error(say::kSkippedByTag(
          language_, say::kSkippedGames(language_, name_, skipped_, games_ - games_before_),
          join(other_variants_, ", ")));
    }
    return {};
  }

 private:
  Language language_;
  std::string name_;
  std::size_t games_ = 0;
  std::size_t games_before_ = 0;
  std::size_t skipped_ = 0;
  std::set<std::string> other_variants_;
  ExitStatus status_ = kDone;
};

}  // namespace

Result<TextFile> open_text(const std::string& path, const Arguments& arguments) {
  const TextFile::Encoding encoding = arguments.value(kEncodingFlag.name);
  return path == "-" ? TextFile::over(stdin, "standard input", encoding)
                     : TextFile::open(path, encoding);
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
  for (auto entry = reader.next(); entry && (file.status() || entry->has_its_end);
       entry = reader.next()) {
    if (Status visited = visit(*entry); !visited) return visited;
  }
  return file.status();
}

Result<ExitStatus> for_each_game(const std::vector<std::string>& paths, const Arguments& arguments,
                                 Rules rules, const GameVisitor& visit) {
  if (paths.empty()) return Error{"name a file, or - for standard input; try --help"};
  const auto notation = notation_from(arguments, kNotationFlag.name);
  if (!notation) return notation.error();
  const Result<Language> language = asked_language(arguments);
  if (!language) return language.error();
  // A misspelt name is refused before the work on the files in front of it.
  for (const std::string& path : paths) {
    if (path != "-" && !path_exists(path)) return size_of_file(path).error();
  }
  GameReport report(*language);
  for (const std::string& path : paths) {
    Result<TextFile> file = open_text(path, arguments);
    if (!file) return file.error();
    report.start_file(printable(file->name()));
    const Status read = for_each_entry(*file, rules, *notation, [&](pgn::Entry& entry) {
      const Status noted = report.note(entry);
      return noted && entry.game ? visit(entry) : noted;
    });
    if (!read) return read.error();
    const Status has_games = report.end_file();
    if (!has_games && report.games() == 0 && &path == &paths.back()) return has_games.error();
    if (!has_games) print_warnings({has_games.error()});
  }
  return report.status();
}

Result<GameRecord> first_game_of(const std::string& path, const Arguments& arguments, Rules rules) {
  const auto notation = notation_from(arguments, kNotationFlag.name);
  if (!notation) return notation.error();
  Result<TextFile> file = open_text(path, arguments);
  if (!file) return file.error();
  pgn::Reader reader([&file](std::string& line) { return file->read_line(line); }, rules,
                     *notation);
  const std::optional<pgn::Entry> entry = reader.next();
  if (!file->status() && !(entry && entry->has_its_end)) return file->status().error();
  const std::string name = printable(file->name());
  if (!entry) return Error{say::kHoldsNoGames(Language::kEnglish, name)};
  if (!entry->game) return Error{name + ": " + entry->game.error().message()};
  return entry->game->record();
}

Result<ExitStatus> answer_each_position(
    TextFile& file, Rules rules, bool as_json,
    const std::function<Result<std::string>(const pgn::WrittenPosition&)>& answer) {
  constexpr std::size_t kMostTitleLines = 100;
  ExitStatus status = kDone;
  bool has_position = false;
  const auto answer_line = [&](std::size_t number, const std::string& line) {
    has_position = true;
    const Result<pgn::WrittenPosition> position = pgn::read_position(line, rules);
    const Result<std::string> text = position ? answer(*position) : position.error();
    if (text) return print_line(*text);
    print_error(
        fmt::format("{}: line {}: {}", printable(file.name()), number, text.error().message()));
    print_line(as_json ? json_text({{"error", text.error().message()}}) : "unknown");
    status = kBadUsage;
  };
  // They are a title only if a position follows.
  std::map<std::size_t, std::string> titles;
  for (std::string line;
       !is_interrupted() && titles.size() < kMostTitleLines && file.read_line(line);) {
    if (pgn::is_blank_or_comment(line)) continue;
    if (!has_position && pgn::is_title(line)) {
      titles.emplace(file.line_number(), line);
    } else {
      titles.clear();
      answer_line(file.line_number(), line);
    }
  }
  for (const auto& [number, line] : titles) answer_line(number, line);
  if (!file.status()) return file.status().error();
  // Not an error, since the step before in a pipeline may have found none.
  if (!has_position && !is_interrupted())
    print_warnings({{printable(file.name()) + " holds no positions"}});
  return status;
}

}  // namespace misere

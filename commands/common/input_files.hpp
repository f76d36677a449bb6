#pragma once

#include <functional>

#include "commands/common/command_line.hpp"
#include "engine/pgn/position.hpp"
#include "engine/pgn/reader.hpp"
#include "engine/platform/text_file.hpp"

namespace misere {

inline constexpr Flag kNotationFlag{"notation", "en|hu",
                                    "The record's piece letters (default: work them out)"};

inline constexpr Flag kEncodingFlag{
    "encoding", "NAME", "Of the text that is read, such as windows-1252 (default: UTF-8)"};

// Applies --encoding. The path "-" is standard input.
Result<TextFile> open_text(const std::string& path, const Arguments& arguments);

// Nothing if the flag is absent.
Result<std::optional<Notation>> notation_from(const Arguments& arguments, std::string_view flag);

// Reads every game of a file, and stops if `visit` fails.
Status for_each_entry(TextFile& file, Rules rules, std::optional<Notation> notation,
                      const std::function<Status(pgn::Entry&)>& visit);

// Warnings, errors and the games of other variants go to standard error, and an error makes the
// status kCheckFailed. The entries have games, which are numbered on through all the files.
using GameVisitor = std::function<Status(pgn::Entry&)>;
Result<ExitStatus> for_each_game(const std::vector<std::string>& paths, const Arguments& arguments,
                                 Rules rules, const GameVisitor& visit);

// Played to its end. `rules` are for a game without tags that say otherwise.
Result<GameRecord> first_game_of(const std::string& path, const Arguments& arguments, Rules rules);

// Prints a line for each position of a file. One that fails gets a line too, so that the
// answers stay beside their questions, and makes the status kBadUsage.
Result<ExitStatus> answer_each_position(
    TextFile& file, Rules rules, bool as_json,
    const std::function<Result<std::string>(const pgn::WrittenPosition&)>& answer);

}  // namespace misere

#pragma once

#include "commands/common/command_line.hpp"
#include "protocol/dispatcher.hpp"

namespace misere {

// Each takes the words after its name, and returns the exit status.
int analyse_command(Words words);
int bench_command(Words words);
int book_command(Words words);
int demo_command(Words words);
int explore_command(Words words);
int openings_command(Words words);
int pgn_command(Words words);
int play_command(Words words);
int project_command(Words words);
int proof_command(Words words);
int puzzles_command(Words words);
int repertoire_command(Words words);
int solve_command(Words words);
int suite_command(Words words);
int tb_command(Words words);
int tree_command(Words words);
int verify_command(Words words);

// What the program does without a subcommand.
Result<ExitStatus> run_engine(const Arguments& arguments);
// These subcommands are also commands of that engine, as is `nim`.
Result<Task> bench_job(std::string_view text);
Result<Task> solve_job(const Session& session, Words words);

}  // namespace misere

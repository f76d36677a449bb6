#pragma once

#include "engine/core/text.hpp"

// Each takes the words after its name, and returns the exit status.
namespace misere {

int bench_command(Words words);
int book_command(Words words);
int nim_command(Words words);
int analyse_command(Words words);
int pgn_command(Words words);
int play_command(Words words);
int solve_command(Words words);
int tb_command(Words words);
int verify_command(Words words);
int demo_command(Words words);

}  // namespace misere

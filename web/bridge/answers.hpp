#pragma once

#include "web/bridge/request.hpp"

// What the page can ask. src/engine/questions.ts gives the fields of each request and answer.
namespace misere::page {

// board_view.cpp
Answer view_board(const Request& request);
Answer try_board_move(const Request& request);

// board_thinking.cpp
Answer choose_board_move(const Request& request);
Answer analyse_board(const Request& request);
Answer solve_board(const Request& request);
Answer count_moves(const Request& request);
Answer count_bench(const Request& request);

// endings.cpp
Answer probe_tables(const Request& request);

// records.cpp
Answer read_record_text(const Request& request);
Answer complete_record(const Request& request);
Answer write_record_text(const Request& request);

// openings.cpp
Answer keep_games(const Request& request);
Answer keep_proof(const Request& request);
Answer explore_position(const Request& request);
Answer write_repertoire(const Request& request);

// repertoire_graph.cpp
Answer read_repertoire(const Request& request);

// practice.cpp
Answer make_board_exercises(const Request& request);
Answer make_ending_exercises(const Request& request);
Answer make_nim_exercises(const Request& request);
Answer write_board_sheet(const Request& request);
Answer write_nim_sheet(const Request& request);
Answer can_win_on_board(const Request& request);
Answer can_win_nim(const Request& request);
Answer judge_board_move(const Request& request);
Answer judge_nim_move(const Request& request);

// nim_view.cpp
Answer view_nim(const Request& request);
Answer try_nim_move(const Request& request);
Answer choose_nim_move(const Request& request);

// nim_why.cpp
Answer explain_nim(const Request& request);

}  // namespace misere::page

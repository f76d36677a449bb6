if(MISERE_FUZZ OR NOT MISERE_SANITIZE)
  add_subdirectory(fuzz)
endif()

# Apart, because it needs the optimiser.
add_library(misere_forward_solver STATIC support/forward_solver.cpp)
target_link_libraries(misere_forward_solver PRIVATE misere_engine)
misere_optimise_for_sanitizers(support/forward_solver.cpp)

add_executable(misere-tests
  book/proven_openings_test.cpp
  book/study_test.cpp
  book/tree_test.cpp
  commands/analyse_test.cpp
  commands/commands_test.cpp
  commands/manual_test.cpp
  commands/nim_test.cpp
  commands/outputs_test.cpp
  commands/positions_test.cpp
  commands/records_test.cpp
  commands/small_games_test.cpp
  commands/solve_test.cpp
  commands/suites_test.cpp
  core/attacks_test.cpp
  core/messages_test.cpp
  core/text_test.cpp
  eval/eval_test.cpp
  eval/network_test.cpp
  exercises/exercises_test.cpp
  games/conformance_test.cpp
  games/losing_test.cpp
  games/small_games_test.cpp
  layers_test.cpp
  match/match_test.cpp
  match/resume_test.cpp
  match/rulings_test.cpp
  match/statistics_test.cpp
  match/test_suite_test.cpp
  match/tournament_test.cpp
  nim/nim_test.cpp
  notation/fen_test.cpp
  notation/moves_test.cpp
  perft/perft_test.cpp
  perft/program_test.cpp
  pgn/pgn_test.cpp
  pgn/position_test.cpp
  platform/platform_test.cpp
  project/commands_test.cpp
  project/project_test.cpp
  proof/verifier_test.cpp
  proof/watkins_test.cpp
  protocol/uci_test.cpp
  protocol/xboard_test.cpp
  search/losing_search_test.cpp
  search/parts_test.cpp
  search/skill_test.cpp
  search/variety_test.cpp
  session/session_test.cpp
  solver/losing_test.cpp
  solver/pawn_war_test.cpp
  solver/proof_tools_test.cpp
  solver/rabbit_test.cpp
  storage/record_test.cpp
  storage/released_formats_test.cpp
  support/engine.cpp
  support/files.cpp
  support/games.cpp
  support/plain_game.cpp
  support/program.cpp
  support/workspace.cpp
  tablebase/commands_test.cpp
  tablebase/on_demand_test.cpp
  tablebase/tables_test.cpp
  train/train_test.cpp
)
add_dependencies(misere-tests ${MISERE_PROGRAMS} misere-check)
target_link_libraries(misere-tests PRIVATE misere_training misere_client misere_project misere_forward_solver
  GTest::gmock_main)
string(COMPARE NOTEQUAL "${MISERE_SANITIZE}" "" sanitized)
target_compile_definitions(misere-tests PRIVATE
  MISERE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  MISERE_BINARY_DIR="$<TARGET_FILE_DIR:misere>"
  MISERE_SANITIZED=${sanitized})
misere_in_batches(27 misere-tests)
# Google Test's macros take far longer to optimise than the tests take to run.
target_compile_options(misere-tests PRIVATE -O0)

include(GoogleTest)
gtest_discover_tests(misere-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 PROPERTIES TIMEOUT 300)

if(MISERE_SANITIZE)
  return()
endif()

# These need other programs.
function(misere_script_test name script)
  add_test(NAME ${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/scripts/${script} ${ARGN})
  # Two xvfb-run commands at once can pick the same display.
  set_tests_properties(${name} PROPERTIES ${MISERE_SKIPPING} TIMEOUT 300 RESOURCE_LOCK scripts
    ENVIRONMENT XDG_DATA_HOME=/dev/null)
endfunction()

set(engine $<TARGET_FILE:misere>)
misere_script_test(RealXBoard.Giveaway xboard_match.sh giveaway ${engine} fairy-stockfish)
misere_script_test(RealXBoard.Suicide xboard_match.sh suicide ${engine} ${engine})
misere_script_test(RealXBoard.Antichess xboard_match.sh antichess ${engine} ${engine})
# The lowest level blunders into every kind of ending.
set(careless "${engine} --option SkillLevel=0")
misere_script_test(RealXBoard.Rabbit xboard_match.sh rabbit ${careless} ${engine} -mg 6)
foreach(stuck loses draws)
  set(player "${careless} --option Stuck=${stuck}")
  misere_script_test(RealXBoard.PawnWarStuck_${stuck} xboard_match.sh pawnwar ${player} ${player} -mg 6)
endforeach()
misere_script_test(Terminal.EditsLinesAndRecallsThem line_editing.sh ${engine})
find_package(Python3 COMPONENTS Interpreter QUIET)
if(Python3_FOUND)
  add_test(NAME PythonChess.SeesTheSameComments
    COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/scripts/same_comments.py ${engine})
  add_test(NAME PythonChess.RandomGamesFindPlantedFaults
    COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/scripts/planted_faults.py $<TARGET_FILE:misere-perft>)
  add_test(NAME PythonChess.TheAuthorsPageRuns
    COMMAND ${Python3_EXECUTABLE} ${CMAKE_CURRENT_SOURCE_DIR}/scripts/authors_page.py $<TARGET_FILE_DIR:misere>)
  set_tests_properties(PythonChess.SeesTheSameComments PythonChess.RandomGamesFindPlantedFaults
    PythonChess.TheAuthorsPageRuns PROPERTIES ${MISERE_SKIPPING} TIMEOUT 300)
endif()
if(MISERE_FAST_PATHS AND NOT MISERE_NATIVE)
  misere_script_test(OldCpu.RunsThePortablePath old_cpu.sh $<TARGET_FILE_DIR:misere>)
endif()
if(TARGET misere-solve-mpi)
  misere_script_test(Cluster.ThreeRanksProveAndResume cluster.sh $<TARGET_FILE_DIR:misere>)
endif()
if(TARGET misere-bench)
  add_test(NAME Benchmarks.Run COMMAND misere-bench --benchmark_filter=portable --benchmark_min_time=0.01)
endif()

# What every program's command line shares.
add_library(misere_cli STATIC
  common/board_view.cpp
  common/command_line.cpp
  common/console.cpp
  common/engine_list.cpp
  common/engine_settings.cpp
  common/flags.cpp
  common/input_files.cpp
  common/output.cpp
  common/ranks.cpp
  common/test_record.cpp
)
target_link_libraries(misere_cli
  PUBLIC misere_protocol nlohmann_json::nlohmann_json
  PRIVATE cxxopts::cxxopts)
# Its regular expressions would cost start-up time, and overflow the stack on a long argument.
target_compile_definitions(misere_cli PRIVATE CXXOPTS_NO_REGEX)

add_library(misere_commands STATIC
  analyse/analyse.cpp
  analyse/annotation.cpp
  analyse/html.cpp
  analyse/journal.cpp
  analyse/overview.cpp
  analyse/reviewed_game.cpp
  bench.cpp
  book/book.cpp
  book/explore.cpp
  book/games_flags.cpp
  book/repertoire.cpp
  book/tree.cpp
  common/prompt.cpp
  common/study_files.cpp
  demo.cpp
  engine.cpp
  nim/engine_command.cpp
  nim/nim.cpp
  nim/report.cpp
  nim/request.cpp
  nim/terminal_game.cpp
  openings.cpp
  pgn.cpp
  play.cpp
  project/jobs.cpp
  project/project.cpp
  project/project_flags.cpp
  project/status.cpp
  puzzles.cpp
  solve/epd.cpp
  solve/proof.cpp
  solve/proof_files.cpp
  solve/report.cpp
  solve/solve.cpp
  solve/stored_search.cpp
  suite.cpp
  tb.cpp
  solve/verify.cpp
)
misere_embed(misere_commands html_style ${CMAKE_CURRENT_SOURCE_DIR}/analyse/page.css)
target_link_libraries(misere_commands PUBLIC misere_cli PRIVATE misere_libedit misere_project)
misere_in_batches(21 misere_cli misere_commands)
misere_optimise_lightly(misere_cli misere_commands)

add_executable(misere main.cpp)
target_link_libraries(misere PRIVATE misere_commands)

# A second opinion on proofs, so it links nothing of ours.
add_executable(misere-check check/check_proof.cpp)
target_link_libraries(misere-check PRIVATE misere_zstd misere_xxhash)

# A program of its own, so that the engine needs no MPI library to start.
set(MISERE_MPI AUTO CACHE STRING "Solve on a cluster: ON, OFF, or AUTO if MPI is installed")
if(MISERE_MPI AND NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
  set(MPI_CXX_SKIP_MPICXX ON)
  if(MISERE_MPI STREQUAL "AUTO")
    find_package(MPI COMPONENTS CXX QUIET)
  else()
    find_package(MPI COMPONENTS CXX REQUIRED)
  endif()
  if(MPI_CXX_FOUND)
    add_executable(misere-solve-mpi solve/mpi_main.cpp)
    target_link_libraries(misere-solve-mpi PRIVATE misere_commands MPI::MPI_CXX)
    add_dependencies(misere misere-solve-mpi)
    install(TARGETS misere-solve-mpi)
  endif()
endif()

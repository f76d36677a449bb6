# What every program's command line shares.
add_library(misere_cli STATIC
  cli/command_line.cpp
  cli/console.cpp
  cli/game_flags.cpp
  cli/game_file.cpp
  cli/subcommand.cpp
)
target_link_libraries(misere_cli
  PUBLIC misere_engine nlohmann_json::nlohmann_json
  PRIVATE cxxopts::cxxopts)
# Its regular expressions would cost start-up time, and overflow the stack on a long argument.
target_compile_definitions(misere_cli PRIVATE CXXOPTS_NO_REGEX MISERE_VERSION="${PROJECT_VERSION}")

add_library(misere_protocol STATIC
  analysis/html.cpp
  analysis/reviewed_game.cpp
  engine_loop.cpp
  extra_commands.cpp
  inbox.cpp
  job_queue.cpp
  nim/engine_command.cpp
  nim/report.cpp
  nim/request.cpp
  nim/terminal_game.cpp
  play/board_view.cpp
  play/terminal_game.cpp
  solve/launch.cpp
  solve/report.cpp
  subcommands/analyse.cpp
  subcommands/bench.cpp
  subcommands/book.cpp
  subcommands/demo.cpp
  subcommands/nim.cpp
  subcommands/pgn.cpp
  subcommands/play.cpp
  subcommands/solve.cpp
  subcommands/tb.cpp
  subcommands/verify.cpp
  uci/go.cpp
  uci/uci.cpp
  xboard/messages.cpp
  xboard/time_control.cpp
  xboard/xboard.cpp
)
target_link_libraries(misere_protocol PUBLIC misere_cli)

add_executable(misere main.cpp)
target_link_libraries(misere PRIVATE misere_protocol)
misere_in_batches(16 misere_cli misere_protocol)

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
    target_link_libraries(misere-solve-mpi PRIVATE misere_protocol MPI::MPI_CXX)
    add_dependencies(misere misere-solve-mpi)
    install(TARGETS misere-solve-mpi)
  endif()
endif()

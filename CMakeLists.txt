cmake_minimum_required(VERSION 3.20)
project(Misere VERSION 0.1.0 DESCRIPTION "A losing-chess engine" LANGUAGES CXX)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
endif()

set(MISERE_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO if Google Test is installed")
set(MISERE_BENCHMARKS AUTO CACHE STRING
  "Build misere-bench: ON, OFF, or AUTO if Google Benchmark is installed")
set(MISERE_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")
option(MISERE_WERROR "Treat warnings as errors" OFF)
option(MISERE_FUZZ "Build the libFuzzer programs; needs Clang" OFF)
option(MISERE_NATIVE "Build for this CPU only" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(GNUInstallDirs)
include(cmake/Dependencies.cmake)
include(cmake/CompilerFlags.cmake)
include(cmake/CpuPaths.cmake)

add_subdirectory(engine)
add_subdirectory(protocol)
add_subdirectory(perft)
add_subdirectory(bench)
if(TARGET GTest::gmock_main)
  enable_testing()
  add_subdirectory(tests)
endif()

install(TARGETS misere misere-match misere-perft)
install(FILES README.md LICENSE DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/misere)
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DATADIR}/doc/misere)

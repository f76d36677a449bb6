cmake_minimum_required(VERSION 3.20)
project(Misere VERSION 0.1.0 DESCRIPTION "A losing-chess engine" LANGUAGES CXX)

if(MSVC)
  message(FATAL_ERROR "Misere needs GCC or Clang; on Windows, use mingw-w64")
endif()

# Inside another project only the library is built, and nothing of the parent's is changed.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" MISERE_IS_TOP_LEVEL)

set(MISERE_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined or thread")
option(MISERE_WERROR "Treat warnings as errors" OFF)
option(MISERE_PORTABLE "Build the portable CPU path only" OFF)
option(MISERE_NATIVE "Build for this CPU only" OFF)

if(MISERE_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The build type" FORCE)
  endif()
  set(MISERE_TESTS AUTO CACHE STRING "Build the tests: ON, OFF, or AUTO if Google Test is installed")
  set(MISERE_BENCHMARKS AUTO CACHE STRING
    "Build misere-bench: ON, OFF, or AUTO if Google Benchmark is installed")
  option(MISERE_FUZZ "Build the libFuzzer programs; needs Clang" OFF)
  option(MISERE_STATIC "Link the programs statically" ${MINGW})
  option(MISERE_PACKAGE "Build for a package, with the web page and the licence notices" OFF)
  set(MISERE_PROFILE "" CACHE STRING "The pass of a profile-guided build: generate or use")

  include(GNUInstallDirs)
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
else()
  # A parent without a build type would get an engine that is many times slower.
  add_compile_options($<$<CONFIG:>:-O3>)
  add_compile_definitions($<$<CONFIG:>:NDEBUG>)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF) # which would undo the batches

include(cmake/Dependencies.cmake)
include(cmake/CompilerFlags.cmake)
include(cmake/Profile.cmake)
include(cmake/CpuPaths.cmake)
include(cmake/Batches.cmake)
include(cmake/Embed.cmake)

add_subdirectory(engine)
add_subdirectory(engine/platform)
add_subdirectory(engine/api)
if(NOT MISERE_IS_TOP_LEVEL)
  return()
endif()

add_subdirectory(engine/project)
add_subdirectory(protocol)
add_subdirectory(commands)
add_subdirectory(perft)
add_subdirectory(bench)
add_subdirectory(train)
set(MISERE_PROGRAMS misere misere-match misere-perft misere-train)
include(cmake/Programs.cmake)
if(NOT MISERE_SANITIZE)
  add_subdirectory(cmake/packaging)
endif()

if(TARGET GTest::gmock_main)
  enable_testing()
  # A test whose tools are missing exits with 77. That is a skip, but under CI a failure.
  if(NOT "$ENV{CI}")
    set(MISERE_SKIPPING SKIP_RETURN_CODE 77)
  endif()
  add_subdirectory(tests)
  add_subdirectory(tests/api)
  if(NOT MISERE_SANITIZE)
    add_subdirectory(tests/package)
  endif()
endif()

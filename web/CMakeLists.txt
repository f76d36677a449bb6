# The engine and its bridge as WebAssembly. Configured without Emscripten it builds only the bridge,
# for the linter.
cmake_minimum_required(VERSION 3.20)
project(MiserePage LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
get_filename_component(root .. ABSOLUTE)
include(${root}/cmake/CompilerFlags.cmake)
include(${root}/cmake/Batches.cmake)
include(${root}/cmake/Embed.cmake)
include_directories(${root})

file(GLOB bridge_sources CONFIGURE_DEPENDS bridge/*.cpp)
add_library(bridge OBJECT ${bridge_sources})
misere_in_batches(0 bridge)
target_compile_options(bridge PRIVATE -Werror)
if(NOT EMSCRIPTEN)
  return()
endif()

# The host's include folder also holds its C library, so only these header-only libraries are linked in.
set(headers ${CMAKE_CURRENT_BINARY_DIR}/include)
file(MAKE_DIRECTORY ${headers})
foreach(header fmt/format.h nlohmann/json.hpp xxhash.h)
  string(REGEX REPLACE "/.*" "" name ${header})
  find_path(${name}_DIR ${header} PATHS /usr/include /usr/local/include /opt/homebrew/include
    NO_CMAKE_FIND_ROOT_PATH REQUIRED)
  file(CREATE_LINK ${${name}_DIR}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
include_directories(SYSTEM ${headers})
add_compile_definitions(FMT_HEADER_ONLY NDEBUG)
# Here size_t has 32 bits, and the engine indexes its tables with bitboards that are known to be small.
add_compile_options(-msimd128 -Wno-shorten-64-to-32)

file(GLOB_RECURSE engine_sources CONFIGURE_DEPENDS ${root}/engine/*.cpp)
# A page needs no installed library, other programs or table files, and the bridge does the unpacking.
list(FILTER engine_sources EXCLUDE REGEX
  "/engine/(api/|project/|platform/(child_|text_|windows/)|storage/compression|tablebase/(generation|verification))")

# The sources that the native build compiles for each CPU path are the ones whose speed matters.
file(READ ${root}/engine/CMakeLists.txt engine_list)
string(REGEX MATCH "misere_hot_sources\\([^)]*\\)" hot_sources "${engine_list}")
string(REGEX MATCHALL "[a-z_/]+\\.cpp" hot_sources "${hot_sources}")
list(APPEND hot_sources tablebase/exits.cpp tablebase/layout.cpp tablebase/retrograde.cpp
  tablebase/slice.cpp tablebase/solved_slice.cpp)
list(TRANSFORM hot_sources PREPEND ${root}/engine/)
list(REMOVE_ITEM engine_sources ${hot_sources})

add_library(hot OBJECT ${hot_sources})
misere_embed_engine_files(hot)
add_library(cold OBJECT ${engine_sources})
misere_in_batches(40 cold)
target_compile_options(hot PRIVATE -O3)
target_compile_options(cold PRIVATE -O1)
target_compile_options(bridge PRIVATE -O1 -Wno-shorten-64-to-32)

add_executable(engine)
# Of the copies of an inline function the linker keeps the first, so the most optimised goes first.
target_link_libraries(engine PRIVATE hot cold bridge)
set_target_properties(engine PROPERTIES LINK_DEPENDS ${CMAKE_CURRENT_SOURCE_DIR}/bridge/host.js)
target_link_options(engine PRIVATE -O1 -g0 -msimd128 --no-entry
  --js-library=${CMAKE_CURRENT_SOURCE_DIR}/bridge/host.js
  -sMODULARIZE -sENVIRONMENT=worker -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB
  -sASSERTIONS=0 -sDYNAMIC_EXECUTION=0 -sEXPORTED_FUNCTIONS=_misere_ask)

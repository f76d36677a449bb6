include(FetchContent)

# Takes the library that a parent project has, or the installed one, or else fetches the given
# commit. `wanted` is ON, OFF, or AUTO for a library that is never fetched.
macro(misere_dependency wanted name target version repository commit)
  if(NOT TARGET ${target} AND ("${wanted}" STREQUAL "AUTO" OR "${wanted}"))
    find_package(${name} ${version} CONFIG QUIET)
    if(${name}_FOUND)
      message(STATUS "Using the installed ${name} ${${name}_VERSION}")
    elseif("${wanted}" STREQUAL "AUTO")
      message(STATUS "${name} is not installed; leaving out what needs it")
    else()
      misere_fetch(${name} ${repository} ${commit})
    endif()
  endif()
endmacro()

macro(misere_fetch name repository commit)
  message(STATUS "${name} is not installed; fetching it")
  FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository} GIT_TAG ${commit}
    ${ARGN})
  FetchContent_MakeAvailable(${name})
endmacro()

# Makes `target` of this machine's copy of a header-only library, if it has one. The file or folder
# is copied, because the C library's headers beside it must stay hidden from a cross compiler.
function(misere_borrow_headers target header)
  string(REGEX REPLACE "/.*" "" entry ${header})
  find_path(MISERE_HOST_${entry} ${header} PATHS /usr/local/include /usr/include
    NO_CMAKE_FIND_ROOT_PATH)
  mark_as_advanced(MISERE_HOST_${entry})
  if(MISERE_HOST_${entry} AND NOT TARGET ${target})
    message(STATUS "Using the headers in ${MISERE_HOST_${entry}}/${entry}")
    file(COPY ${MISERE_HOST_${entry}}/${entry} DESTINATION ${PROJECT_BINARY_DIR}/borrowed)
    add_library(${target} INTERFACE IMPORTED)
    target_include_directories(${target} INTERFACE ${PROJECT_BINARY_DIR}/borrowed)
    target_compile_definitions(${target} INTERFACE ${ARGN})
  endif()
endfunction()

# A fetched library goes inside ours, and should add nothing to our tests or to what we install.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
foreach(switch BUILD_SHARED_LIBS FMT_INSTALL FMT_MODULE JSON_Install CXXOPTS_ENABLE_INSTALL INSTALL_GTEST
    BENCHMARK_ENABLE_INSTALL BENCHMARK_ENABLE_TESTING BENCHMARK_ENABLE_WERROR)
  set(${switch} OFF)
endforeach()
set(FMT_SYSTEM_HEADERS ON)
set(JSON_SystemInclude ON)

find_package(Threads REQUIRED)
if(NOT WIN32)
  find_package(Iconv REQUIRED)
endif()

# Each release of a distribution has another libfmt, so a package can't depend on one.
if(CMAKE_CROSSCOMPILING OR MISERE_PACKAGE OR MISERE_STATIC)
  misere_borrow_headers(fmt::fmt fmt/format.h FMT_HEADER_ONLY)
endif()
if(CMAKE_CROSSCOMPILING)
  misere_borrow_headers(cxxopts::cxxopts cxxopts.hpp)
  misere_borrow_headers(nlohmann_json::nlohmann_json nlohmann/json.hpp)
  misere_borrow_headers(misere_xxhash xxhash.h)
endif()

misere_dependency(ON fmt fmt::fmt 8 fmtlib/fmt 1be298e1bd68957e4cd352e1f676f00e07dcfb57) # 12.2.0
if(DEFINED fmt_POPULATED AND TARGET fmt)
  set_target_properties(fmt PROPERTIES POSITION_INDEPENDENT_CODE ON)
endif()
if(MISERE_IS_TOP_LEVEL)
  misere_dependency(ON cxxopts cxxopts::cxxopts 3 jarro2783/cxxopts
    44380e5a44706ab7347f400698c703eb2a196202) # 3.3.1
  misere_dependency(ON nlohmann_json nlohmann_json::nlohmann_json 3.10 nlohmann/json
    9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03) # 3.11.3
  misere_dependency(${MISERE_TESTS} GTest GTest::gmock_main 1.11 google/googletest
    f8d7d77c06936315286eb55f8de22cd23c188571) # 1.14.0
  misere_dependency(${MISERE_BENCHMARKS} benchmark benchmark::benchmark 1.6 google/benchmark
    344117638c8ff7e239044fd0fa7085839fc03021) # 1.8.3
endif()

# These two are not always installed with a CMake package, so their files are looked for.
if(NOT TARGET misere_xxhash)
  find_path(XXHASH_INCLUDE_DIR xxhash.h)
  if(NOT XXHASH_INCLUDE_DIR)
    misere_fetch(xxhash Cyan4973/xxHash bbb27a5efb85b92a0486cf361a8635715a53f6ba) # 0.8.2
    set(XXHASH_INCLUDE_DIR ${xxhash_SOURCE_DIR})
  endif()
  add_library(misere_xxhash INTERFACE)
  target_include_directories(misere_xxhash SYSTEM INTERFACE ${XXHASH_INCLUDE_DIR})
endif()

# For editing lines in the terminal. The games do without it.
add_library(misere_libedit INTERFACE)
find_path(EDIT_INCLUDE_DIR editline/readline.h)
find_library(EDIT_LIBRARY edit)
if(EDIT_INCLUDE_DIR AND EDIT_LIBRARY)
  if(MISERE_STATIC)
    set(EDIT_LIBRARY -l:libedit.a -l:libtinfo.a -l:libbsd.a -l:libmd.a)
  endif()
  target_include_directories(misere_libedit SYSTEM INTERFACE ${EDIT_INCLUDE_DIR})
  target_link_libraries(misere_libedit INTERFACE ${EDIT_LIBRARY})
  target_compile_definitions(misere_libedit INTERFACE MISERE_LIBEDIT)
endif()

find_path(ZSTD_INCLUDE_DIR zstd.h)
find_library(ZSTD_LIBRARY zstd)
if(ZSTD_INCLUDE_DIR AND ZSTD_LIBRARY)
  add_library(misere_zstd INTERFACE)
  target_include_directories(misere_zstd SYSTEM INTERFACE ${ZSTD_INCLUDE_DIR})
  if(MISERE_STATIC)
    find_library(ZSTD_ARCHIVE libzstd.a REQUIRED)
    set(is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
    set(ZSTD_LIBRARY "$<IF:${is_program},${ZSTD_ARCHIVE},${ZSTD_LIBRARY}>")
  endif()
  target_link_libraries(misere_zstd INTERFACE ${ZSTD_LIBRARY})
else()
  misere_fetch(zstd facebook/zstd 794ea1b0afca0f020f4e57b6732332231fb23c70) # 1.5.6
  # Its own CMake files would set a parent's build type, and need a C compiler and an assembler.
  set(zstd ${zstd_SOURCE_DIR}/lib)
  file(GLOB zstd_sources ${zstd}/common/*.c ${zstd}/compress/*.c ${zstd}/decompress/*.c)
  set_source_files_properties(${zstd_sources} PROPERTIES LANGUAGE CXX)
  add_library(misere_zstd STATIC ${zstd_sources})
  set_target_properties(misere_zstd PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_options(misere_zstd PRIVATE -w $<$<NOT:$<CONFIG:None>>:-O2>)
  target_compile_definitions(misere_zstd PRIVATE ZSTD_DISABLE_ASM ZSTD_TRACE=0)
  target_include_directories(misere_zstd SYSTEM INTERFACE ${zstd})
endif()

if(MISERE_IS_TOP_LEVEL)
  add_library(misere_libuv INTERFACE)
  find_path(UV_INCLUDE_DIR uv.h)
  find_library(UV_LIBRARY uv)
  find_library(UV_ARCHIVE NAMES libuv_a.a libuv.a)
  set(uv $<IF:$<BOOL:${MISERE_STATIC}>,${UV_ARCHIVE},${UV_LIBRARY}>)
  if(NOT UV_INCLUDE_DIR OR NOT UV_LIBRARY)
    enable_language(C)
    # Added by hand, so that nothing of it is installed.
    misere_fetch(libuv libuv/libuv e9f29cb984231524e3931aa0ae2c5dae1a32884e SOURCE_SUBDIR none) # 1.48.0
    add_subdirectory(${libuv_SOURCE_DIR} ${libuv_BINARY_DIR} EXCLUDE_FROM_ALL)
    set(UV_INCLUDE_DIR ${libuv_SOURCE_DIR}/include)
    target_compile_options(uv_a PRIVATE -w)
    set(uv uv_a)
  endif()
  target_include_directories(misere_libuv SYSTEM INTERFACE ${UV_INCLUDE_DIR})
  target_link_libraries(misere_libuv INTERFACE ${uv})

  find_path(SQLITE_INCLUDE_DIR sqlite3.h)
  find_library(SQLITE_LIBRARY sqlite3)
  find_library(SQLITE_ARCHIVE libsqlite3.a)
  if(SQLITE_INCLUDE_DIR AND SQLITE_LIBRARY)
    add_library(misere_sqlite INTERFACE)
    target_include_directories(misere_sqlite SYSTEM INTERFACE ${SQLITE_INCLUDE_DIR})
    target_link_libraries(misere_sqlite INTERFACE
      $<IF:$<BOOL:${MISERE_STATIC}>,${SQLITE_ARCHIVE},${SQLITE_LIBRARY}> ${CMAKE_DL_LIBS})
  else()
    enable_language(C)
    message(STATUS "sqlite is not installed; fetching it")
    set(CMAKE_POLICY_DEFAULT_CMP0135 NEW)
    # Its repository has only the pieces of this one file.
    FetchContent_Declare(sqlite URL https://www.sqlite.org/2024/sqlite-amalgamation-3450100.zip
      URL_HASH SHA256=5592243caf28b2cdef41e6ab58d25d653dfc53deded8450eb66072c929f030c4)
    FetchContent_MakeAvailable(sqlite)
    add_library(misere_sqlite STATIC ${sqlite_SOURCE_DIR}/sqlite3.c)
    target_compile_options(misere_sqlite PRIVATE -w $<$<NOT:$<CONFIG:None>>:-O1>)
    target_compile_definitions(misere_sqlite PRIVATE SQLITE_OMIT_LOAD_EXTENSION)
    target_include_directories(misere_sqlite SYSTEM INTERFACE ${sqlite_SOURCE_DIR})
    target_link_libraries(misere_sqlite PRIVATE Threads::Threads)
  endif()
endif()

include(FetchContent)

# Takes the installed library, or else fetches the given commit. `wanted` is ON, OFF, or AUTO for
# a library that is never fetched.
macro(misere_dependency wanted name version repository commit)
  if("${wanted}" STREQUAL "AUTO" OR "${wanted}")
    find_package(${name} ${version} CONFIG QUIET)
    if(${name}_FOUND)
      message(STATUS "Using the installed ${name} ${${name}_VERSION}")
    elseif("${wanted}" STREQUAL "AUTO")
      message(STATUS "${name} is not installed; leaving out what needs it")
    else()
      message(STATUS "${name} is not installed; fetching it")
      FetchContent_Declare(${name} GIT_REPOSITORY https://github.com/${repository} GIT_TAG ${commit})
      FetchContent_MakeAvailable(${name})
    endif()
  endif()
endmacro()

# A fetched library should add nothing to our tests or to what we install.
set(CMAKE_POLICY_DEFAULT_CMP0077 NEW)
foreach(switch FMT_INSTALL JSON_Install CXXOPTS_ENABLE_INSTALL INSTALL_GTEST
    BENCHMARK_ENABLE_INSTALL BENCHMARK_ENABLE_TESTING BENCHMARK_ENABLE_WERROR)
  set(${switch} OFF)
endforeach()
set(FMT_SYSTEM_HEADERS ON)
set(JSON_SystemInclude ON)

find_package(Threads REQUIRED)
misere_dependency(ON fmt 8 fmtlib/fmt e69e5f977d458f2650bb346dadf2ad30c5320281) # 10.2.1
misere_dependency(ON cxxopts 3 jarro2783/cxxopts eb787304d67ec22f7c3a184ee8b4c481d04357fd) # 3.1.1
misere_dependency(ON nlohmann_json 3.10 nlohmann/json
  9cca280a4d0ccf0c08f47a99aa71d1b0e52f8d03) # 3.11.3
misere_dependency(${MISERE_TESTS} GTest 1.11 google/googletest
  f8d7d77c06936315286eb55f8de22cd23c188571) # 1.14.0
misere_dependency(${MISERE_BENCHMARKS} benchmark 1.6 google/benchmark
  344117638c8ff7e239044fd0fa7085839fc03021) # 1.8.3

# These two are not always installed with a CMake package, so their files are looked for.
add_library(misere_xxhash INTERFACE)
find_path(XXHASH_INCLUDE_DIR xxhash.h)
if(NOT XXHASH_INCLUDE_DIR)
  message(STATUS "xxHash is not installed; fetching it")
  FetchContent_Declare(xxhash GIT_REPOSITORY https://github.com/Cyan4973/xxHash
    GIT_TAG bbb27a5efb85b92a0486cf361a8635715a53f6ba) # 0.8.2
  FetchContent_MakeAvailable(xxhash)
  set(XXHASH_INCLUDE_DIR ${xxhash_SOURCE_DIR})
endif()
target_include_directories(misere_xxhash SYSTEM INTERFACE ${XXHASH_INCLUDE_DIR})

add_library(misere_zstd INTERFACE)
find_path(ZSTD_INCLUDE_DIR zstd.h)
find_library(ZSTD_LIBRARY zstd)
if(NOT ZSTD_INCLUDE_DIR OR NOT ZSTD_LIBRARY)
  message(STATUS "zstd is not installed; fetching it")
  FetchContent_Declare(zstd GIT_REPOSITORY https://github.com/facebook/zstd
    GIT_TAG 794ea1b0afca0f020f4e57b6732332231fb23c70) # 1.5.6
  FetchContent_MakeAvailable(zstd)
  foreach(switch ZSTD_BUILD_PROGRAMS ZSTD_BUILD_SHARED ZSTD_BUILD_TESTS ZSTD_LEGACY_SUPPORT)
    set(${switch} OFF)
  endforeach()
  add_subdirectory(${zstd_SOURCE_DIR}/build/cmake ${zstd_BINARY_DIR} EXCLUDE_FROM_ALL)
  set(ZSTD_INCLUDE_DIR ${zstd_SOURCE_DIR}/lib)
  set(ZSTD_LIBRARY libzstd_static)
endif()
target_include_directories(misere_zstd SYSTEM INTERFACE ${ZSTD_INCLUDE_DIR})
target_link_libraries(misere_zstd INTERFACE ${ZSTD_LIBRARY})

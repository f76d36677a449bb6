# A user's project that fetches Misere, and fails if anything of its own is changed by that.
cmake_minimum_required(VERSION 3.20)
project(Parent LANGUAGES CXX)
enable_testing()
set(CMAKE_CXX_STANDARD 17)

function(describe_settings result)
  get_directory_property(options COMPILE_OPTIONS)
  get_directory_property(definitions COMPILE_DEFINITIONS)
  set(${result} "${options}|${definitions}|${CMAKE_BUILD_TYPE}|${CMAKE_CXX_FLAGS}|\
${CMAKE_CXX_STANDARD}|${BUILD_SHARED_LIBS}|${CMAKE_RUNTIME_OUTPUT_DIRECTORY}" PARENT_SCOPE)
endfunction()

describe_settings(before)
include(FetchContent)
FetchContent_Declare(Misere GIT_REPOSITORY ${URL} GIT_TAG ${COMMIT})
FetchContent_MakeAvailable(Misere)
describe_settings(after)
if(NOT before STREQUAL after OR TARGET misere OR TARGET misere-tests)
  message(FATAL_ERROR "Misere has leaked into its parent: ${before} became ${after}")
endif()

add_executable(self-play ${misere_SOURCE_DIR}/engine/api/example/self_play.cpp)
target_link_libraries(self-play PRIVATE Misere::misere)
install(TARGETS self-play)

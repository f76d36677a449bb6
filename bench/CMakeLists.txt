# Apart, so that the tests can link it.
add_library(misere_statistics STATIC statistics/elo.cpp statistics/ratings.cpp)
target_include_directories(misere_statistics PUBLIC ${PROJECT_SOURCE_DIR})

add_executable(misere-match
  match/adjudicator.cpp
  match/appending.cpp
  match/config.cpp
  match/cutechess.cpp
  match/engine_files.cpp
  match/journal.cpp
  match/main.cpp
  match/openings.cpp
  match/referee.cpp
  match/schedule.cpp
  match/scoreboard.cpp
  match/start_up.cpp
  match/test_suite.cpp
  match/transcript.cpp
)
misere_embed(misere-match built_in_test_suite ${CMAKE_CURRENT_SOURCE_DIR}/wins.epd)
target_link_libraries(misere-match PRIVATE misere_cli misere_client misere_statistics)
misere_in_batches(14 misere-match)
misere_optimise_lightly(misere-match)

if(TARGET benchmark::benchmark)
  add_executable(misere-bench main.cpp solvers.cpp)
  misere_hot_sources(misere-bench kernels.cpp)
  target_link_libraries(misere-bench PRIVATE misere_cli benchmark::benchmark)
  misere_in_batches(10 misere-bench)
endif()

# Apart, so that the tests can link it.
add_library(misere_statistics STATIC match/statistics.cpp)
target_include_directories(misere_statistics PUBLIC ${PROJECT_SOURCE_DIR})

add_executable(misere-match
  match/config.cpp
  match/connection.cpp
  match/journal.cpp
  match/main.cpp
  match/openings.cpp
  match/referee.cpp
  match/scoreboard.cpp
  match/tournament.cpp
  match/uci_driver.cpp
  match/xboard_driver.cpp
)
target_link_libraries(misere-match PRIVATE misere_cli misere_statistics)

add_library(misere_training STATIC
  train/dataset.cpp
  train/duel.cpp
  train/fit.cpp
  train/model.cpp
  train/play.cpp
  train/quick_search.cpp
  train/sample.cpp
  train/sample_file.cpp
  train/self_play.cpp
  train/win_model.cpp
)
misere_hot_sources(misere_training train/gradient.cpp)
misere_optimise_for_sanitizers(train/gradient.cpp)
# Or a square root could not be vectorised.
target_compile_options(misere_training PRIVATE -fno-math-errno -fno-trapping-math)
target_link_libraries(misere_training PUBLIC misere_cli misere_statistics)

add_executable(misere-train train/flags.cpp train/generation.cpp train/main.cpp train/reports.cpp)
target_link_libraries(misere-train PRIVATE misere_training)

misere_in_batches(12 misere-match misere_training misere-train)
misere_optimise_lightly(misere-match misere-train)

if(TARGET benchmark::benchmark)
  add_executable(misere-bench main.cpp solvers.cpp tables.cpp)
  misere_hot_sources(misere-bench kernels.cpp)
  target_link_libraries(misere-bench PRIVATE misere_cli benchmark::benchmark)
  misere_in_batches(10 misere-bench)
endif()

add_library(misere_engine STATIC
  core/attacks.cpp
  core/text.cpp
  core/unicode.cpp
  core/zobrist.cpp
  eval/evaluate.cpp
  eval/losing_weights.cpp
  games/game_record.cpp
  games/losing/position.cpp
  games/outcome.cpp
  games/variants.cpp
  notation/coordinates.cpp
  notation/diagram.cpp
  notation/epd.cpp
  notation/fen.cpp
  notation/move_advice.cpp
  notation/san.cpp
  perft/perft.cpp
  platform/child_process.cpp
  platform/cpu.cpp
  platform/memory.cpp
  platform/text_file.cpp
  platform/thread.cpp
  search/control.cpp
  search/deepening.cpp
  search/pace.cpp
  search/player.cpp
  search/skill.cpp
  search/time_budget.cpp
  search/transposition_table.cpp
  search/tree_search.cpp
  session/bench.cpp
  session/options.cpp
  session/session.cpp
)
misere_hot_sources(misere_engine
  perft/leaf_counter.cpp
  search/losing/search.cpp
)
target_include_directories(misere_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(misere_engine PUBLIC fmt::fmt Threads::Threads)
if(MISERE_FAST_PATHS)
  target_compile_definitions(misere_engine PUBLIC MISERE_X86_PATHS)
endif()

add_executable(misere-perft
  compare.cpp
  main.cpp
  move_kind.cpp
  rare_games.cpp
  suite.cpp
)
misere_embed(misere-perft hard_perft_suite ${CMAKE_CURRENT_SOURCE_DIR}/hard.epd)
target_link_libraries(misere-perft PRIVATE misere_cli misere_client)
misere_in_batches(10 misere-perft)
misere_optimise_lightly(misere-perft)

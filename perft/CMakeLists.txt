add_executable(misere-perft
  compare.cpp
  main.cpp
  suite.cpp
)
target_link_libraries(misere-perft PRIVATE misere_cli misere_client)
misere_in_batches(10 misere-perft)
misere_optimise_lightly(misere-perft)

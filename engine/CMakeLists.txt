add_library(misere_engine STATIC
  core/attacks.cpp
  core/text.cpp
  core/zobrist.cpp
  eval/chances.cpp
  eval/evaluate.cpp
  eval/network/network.cpp
  exercises/board_exercises.cpp
  exercises/examiner.cpp
  exercises/nim_exercises.cpp
  exercises/words.cpp
  exercises/worksheet.cpp
  games/game_record.cpp
  games/losing/position.cpp
  games/outcome.cpp
  games/pawn_war/position.cpp
  games/rabbit/position.cpp
  games/rules.cpp
  games/variants.cpp
  messages/translation.cpp
  nim/advice.cpp
  nim/candy.cpp
  nim/circle.cpp
  nim/counting.cpp
  nim/game.cpp
  nim/grundy.cpp
  nim/grundy_values.cpp
  nim/heaps.cpp
  nim/match.cpp
  nim/misere_sums.cpp
  nim/numbers.cpp
  nim/sums.cpp
  notation/coordinates.cpp
  notation/epd.cpp
  notation/fen.cpp
  notation/html.cpp
  notation/move_advice.cpp
  notation/san.cpp
  perft/perft.cpp
  pgn/game.cpp
  pgn/reader.cpp
  pgn/scanner.cpp
  pgn/words.cpp
  pgn/writer.cpp
  platform/child_process.cpp
  platform/cpu.cpp
  platform/input_file.cpp
  platform/memory.cpp
  platform/output_file.cpp
  platform/text_file.cpp
  platform/thread.cpp
  proof/opening_book.cpp
  proof/proof.cpp
  proof/proof_book.cpp
  proof/proof_file.cpp
  proof/stored_game.cpp
  proof/verifier.cpp
  search/control.cpp
  search/iterative_deepening.cpp
  search/losing/book_builder.cpp
  search/losing/lookahead.cpp
  search/losing/proof_root.cpp
  search/losing/published_moves.cpp
  search/losing/tablebase_root.cpp
  search/pawn_war/book.cpp
  search/pawn_war/proofs.cpp
  search/player.cpp
  search/quick_search.cpp
  search/rabbit/search.cpp
  search/skill.cpp
  search/time_manager.cpp
  search/transposition_table.cpp
  search/tree_search.cpp
  session/bench.cpp
  session/book_listing.cpp
  session/options.cpp
  session/review.cpp
  session/session.cpp
  solver/losing/built_positions.cpp
  solver/losing/checkpoint.cpp
  solver/losing/coordinator.cpp
  solver/losing/fortress.cpp
  solver/losing/oracles.cpp
  solver/losing/pgn_export.cpp
  solver/losing/proof_builder.cpp
  solver/losing/proof_merger.cpp
  solver/losing/proof_number_table.cpp
  solver/losing/proof_rebuilding.cpp
  solver/losing/proof_shortener.cpp
  solver/losing/repertoire.cpp
  solver/losing/solve.cpp
  solver/losing/study_tree.cpp
  solver/losing/subtree.cpp
  solver/losing/thread_pool.cpp
  solver/losing/two_sided_search.cpp
  solver/losing/worker.cpp
  solver/pawn_war_solver.cpp
  solver/rabbit_table.cpp
  solver/solve.cpp
  storage/compression.cpp
  storage/record.cpp
  tablebase/exits.cpp
  tablebase/generation.cpp
  tablebase/layout.cpp
  tablebase/material.cpp
  tablebase/retrograde.cpp
  tablebase/table_file.cpp
  tablebase/tablebase.cpp
  tablebase/verification.cpp
)
misere_embed(misere_engine built_in_network_file ${CMAKE_CURRENT_SOURCE_DIR}/eval/network/default.nnue)
misere_embed(misere_engine built_in_cost_network_file ${CMAKE_CURRENT_SOURCE_DIR}/eval/network/costs.nnue)
misere_embed(misere_engine built_in_book_file ${CMAKE_CURRENT_SOURCE_DIR}/proof/default.book)
misere_embed(misere_engine men_svg_file ${CMAKE_CURRENT_SOURCE_DIR}/notation/men.svg)
misere_embed(misere_engine worksheet_style ${CMAKE_CURRENT_SOURCE_DIR}/exercises/worksheet.css)
misere_hot_sources(misere_engine
  perft/leaf_counter.cpp
  search/losing/search.cpp
  search/pawn_war/search.cpp
  solver/losing/dfpn.cpp
  solver/pawn_war_proof.cpp
)
misere_optimise_for_sanitizers(eval/evaluate.cpp eval/network/network.cpp search/losing/search.cpp
  solver/losing/dfpn.cpp)
if(MISERE_SANITIZE MATCHES "address")
  misere_optimise_for_sanitizers(core/attacks.cpp perft/leaf_counter.cpp solver/pawn_war_proof.cpp
    solver/rabbit_table.cpp tablebase/retrograde.cpp)
endif()
target_include_directories(misere_engine PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(misere_engine PUBLIC fmt::fmt Threads::Threads PRIVATE misere_zstd misere_xxhash
  $<TARGET_NAME_IF_EXISTS:Iconv::Iconv>)
if(MISERE_FAST_PATHS)
  target_compile_definitions(misere_engine PUBLIC MISERE_X86_PATHS)
endif()
misere_in_batches(19 misere_engine)

# The lint always reads them, so that they keep up with the code. MISERE_FUZZ builds them, with Clang,
# and makes a test of a short run from a fixed seed.
function(misere_fuzzer name runs)
  add_library(fuzz_${name}_code OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(fuzz_${name}_code PUBLIC misere_protocol)
  if(NOT MISERE_FUZZ)
    return()
  endif()
  add_executable(fuzz-${name} $<TARGET_OBJECTS:fuzz_${name}_code>)
  target_link_libraries(fuzz-${name} PRIVATE misere_protocol)
  target_link_options(fuzz-${name} PRIVATE -fsanitize=fuzzer)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/tests/)
  list(JOIN ARGN , seeds)
  # The entropic schedule would take half of so short a run.
  add_test(NAME Fuzz.${name}
    COMMAND fuzz-${name} -seed=1 -runs=${runs} -entropic=0 -seed_inputs=${seeds})
endfunction()

misere_fuzzer(fen 3000 fuzz/seeds/fen)
misere_fuzzer(pgn 1500 data/mori-fontana.txt data/records/signs.pgn data/records/joined.pgn)
misere_fuzzer(proof 3000 data/formats/v1.proof)
misere_fuzzer(protocol 150 fuzz/seeds/uci fuzz/seeds/xboard)

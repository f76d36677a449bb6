# One program runs on any x86-64 CPU: the hot sources are compiled once for each path, and the
# path is chosen at start-up. Other processors take the portable one.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64|amd64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8
   AND NOT EMSCRIPTEN AND NOT MISERE_PORTABLE)
  set(MISERE_FAST_PATHS avx2 pext avx512)
endif()
set(MISERE_FLAGS_avx2 -mavx2 -mpopcnt -mbmi -mbmi2)
set(MISERE_FLAGS_pext ${MISERE_FLAGS_avx2} -DMISERE_USE_PEXT)
# AVX-512 brings fused multiply-add, which would round differently from the other paths.
# With its generic tuning, GCC keeps the evaluation's integers in the extra vector registers.
set(MISERE_FLAGS_avx512 ${MISERE_FLAGS_pext} -mavx512bw -mavx512vl -mavx512vnni
  -mprefer-vector-width=256 -mtune=skylake-avx512 -ffp-contract=off -DMISERE_USE_AVX512)

# Adds sources to `target` once for each path. Call it after the target's other sources: of the
# copies of a shared inline function the linker keeps the first, which must be a portable one.
function(misere_hot_sources target)
  target_sources(${target} PRIVATE ${ARGN})
  # Alone they are optimised better. The linter is quicker with fewer batches.
  if(MISERE_SANITIZE OR NOT CMAKE_BUILD_TYPE STREQUAL "None")
    set_source_files_properties(${ARGN} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  endif()
  foreach(path IN LISTS MISERE_FAST_PATHS)
    foreach(source IN LISTS ARGN)
      set(copy ${CMAKE_CURRENT_BINARY_DIR}/${path}/${source})
      file(CONFIGURE OUTPUT ${copy} CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${source}\"\n")
      set_source_files_properties(${copy} PROPERTIES
        COMPILE_OPTIONS "${MISERE_FLAGS_${path}};-DMISERE_PATH=${path}")
      target_sources(${target} PRIVATE ${copy})
    endforeach()
  endforeach()
endfunction()

# Set here, after the dependencies, so that they apply to our own code only.
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
  -Wold-style-cast -Wnon-virtual-dtor)
if(MINGW AND CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_SYSTEM_PROCESSOR MATCHES "64$")
  # This GCC can't align the stack for AVX registers, yet stores them there as if it had.
  add_compile_options(-Wa,-muse-unaligned-vector-move)
endif()
if(MISERE_WERROR)
  add_compile_options(-Werror)
endif()
if(MISERE_NATIVE)
  add_compile_options(-march=native)
endif()
if(MISERE_FUZZ)
  # Tracing comparisons would halve the speed of the tests that share this build.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp,indirect-calls,stack-depth)
endif()
if(MISERE_SANITIZE)
  add_compile_options(-fsanitize=${MISERE_SANITIZE} -fno-sanitize-recover=all
    -fno-omit-frame-pointer -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=${MISERE_SANITIZE})
  if(CMAKE_CXX_COMPILER_ID MATCHES "Clang")
    set(ignored ${CMAKE_CURRENT_LIST_DIR}/sanitizer-ignorelist.txt)
    add_compile_options(-fsanitize-ignorelist=${ignored}
      $<$<BOOL:${MISERE_FUZZ}>:-fsanitize-coverage-ignorelist=${ignored}>)
  endif()
endif()

# A sanitized build is quickest without the optimiser, but for the sources that tests spend their time in.
function(misere_optimise_for_sanitizers)
  if(MISERE_SANITIZE)
    set_source_files_properties(${ARGN} PROPERTIES COMPILE_OPTIONS -O1)
  endif()
endfunction()

# For targets that only wait for others, where the full optimiser costs build time and gains nothing.
function(misere_optimise_lightly)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
endfunction()
# An unoptimised batch has more sections than the usual object format holds, and binutils takes
# minutes over them. -Og inlines most of them away.
if(MINGW)
  add_compile_options(-Wa,-mbig-obj $<$<CONFIG:None>:-Og>)
endif()

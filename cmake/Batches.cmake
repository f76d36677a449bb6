# Most of a build is spent reading the same library headers. So a target's sources are compiled in
# batches, and a helper's name must be unique in its target even in an unnamed namespace.
function(misere_in_batches size)
  # Nobody edits and rebuilds under the linter or a sanitizer, where larger batches are quicker.
  if(CMAKE_BUILD_TYPE STREQUAL "None")
    math(EXPR size "${size} * 3")
  endif()
  set_target_properties(${ARGN} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${size})
endfunction()

# Keeps sources that include <windows.h> out of the batches, where its macros would reach the others.
function(misere_windows_sources target)
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES
    SKIP_UNITY_BUILD_INCLUSION ON COMPILE_DEFINITIONS WIN32_LEAN_AND_MEAN)
endfunction()

# The two passes of a profile-guided build, which optimised-build.sh runs.
set(profile ${PROJECT_BINARY_DIR}/profile)
if(MISERE_PROFILE STREQUAL "generate")
  add_compile_options(-fprofile-generate=${profile})
  add_link_options(-fprofile-generate=${profile})
elseif(MISERE_PROFILE STREQUAL "use")
  set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # What never ran, such as the path of a newer CPU, is still optimised for speed. Threads
    # race on the counts, which need correcting.
    add_compile_options(-fprofile-use=${profile} -fprofile-partial-training -fprofile-correction
      -Wno-missing-profile)
    # At link time GCC takes a long string for one that is held inside its object.
    add_link_options(-Wno-stringop-overflow -Wno-stringop-overread)
  else()
    execute_process(COMMAND ${CMAKE_CXX_COMPILER} -print-prog-name=llvm-profdata
      OUTPUT_VARIABLE profdata OUTPUT_STRIP_TRAILING_WHITESPACE)
    file(GLOB counts ${profile}/*.profraw)
    execute_process(COMMAND ${profdata} merge -o ${profile}/default.profdata ${counts}
      COMMAND_ERROR_IS_FATAL ANY)
    add_compile_options(-fprofile-use=${profile} -Wno-backend-plugin)
  endif()
elseif(MISERE_PROFILE)
  message(FATAL_ERROR "MISERE_PROFILE is '${MISERE_PROFILE}'; choose generate or use")
endif()

# A manual page for each program and subcommand, made from its --help.
find_program(MISERE_HELP2MAN help2man)
execute_process(COMMAND sed --version OUTPUT_VARIABLE sed ERROR_QUIET)
if(MISERE_PACKAGE AND NOT MISERE_HELP2MAN)
  message(FATAL_ERROR "A package needs help2man for its manual pages")
elseif(NOT MISERE_HELP2MAN OR NOT sed MATCHES "[(]GNU sed" OR CMAKE_CROSSCOMPILING)
  message(STATUS "Leaving out the manual pages, which need help2man, GNU sed and a native build")
  return()
endif()

set(pages ${CMAKE_CURRENT_BINARY_DIR}/man6)
set(script ${CMAKE_CURRENT_SOURCE_DIR}/manual-pages.sh)
list(TRANSFORM MISERE_PROGRAMS REPLACE ".+" "$<TARGET_FILE:\\0>" OUTPUT_VARIABLE files)
add_custom_command(OUTPUT ${pages}/misere.6.gz
  COMMAND ${script} ${pages} ${files}
  DEPENDS ${MISERE_PROGRAMS} ${script} misere.h2m
  COMMENT "Making the manual pages" VERBATIM)
add_custom_target(misere_manual_pages ALL DEPENDS ${pages}/misere.6.gz)
install(DIRECTORY ${pages} TYPE MAN OPTIONAL)

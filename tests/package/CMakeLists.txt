# The quick checks of what is installed. The slow ones are in all.sh.
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux" OR CMAKE_CROSSCOMPILING OR MISERE_FUZZ)
  return()
endif()

# Only so that the lint sees it; the test builds it against the installed library.
add_executable(misere-example EXCLUDE_FROM_ALL ${PROJECT_SOURCE_DIR}/engine/api/example/self_play.cpp)
target_link_libraries(misere-example PRIVATE Misere::misere)

add_test(NAME Package.TheInstalledLibraryPlaysAGame
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/installed.sh ${PROJECT_BINARY_DIR})
add_test(NAME Package.TheDebHasItsFiles
  COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/deb_contents.sh ${PROJECT_BINARY_DIR})
set_tests_properties(Package.TheInstalledLibraryPlaysAGame Package.TheDebHasItsFiles PROPERTIES
  ${MISERE_SKIPPING} TIMEOUT 300 RESOURCE_LOCK installing ENVIRONMENT CXX=${CMAKE_CXX_COMPILER})

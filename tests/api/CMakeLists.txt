# A program of its own, which like any user's sees only the installed headers. The lint knows tests
# by the end of this name.
add_executable(api-misere-tests engine_test.cpp game_test.cpp nim_test.cpp)
target_link_libraries(api-misere-tests PRIVATE Misere::misere GTest::gmock_main)
target_compile_options(api-misere-tests PRIVATE -O0)
misere_in_batches(10 api-misere-tests)

include(GoogleTest)
gtest_discover_tests(api-misere-tests DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
  PROPERTIES TIMEOUT 300 ENVIRONMENT XDG_DATA_HOME=/dev/null)
add_dependencies(misere-tests api-misere-tests)

# The sources that differ from one system to another.
if(WIN32)
  set(sources windows/iconv.cpp windows/system.cpp)
  target_sources(misere_engine PRIVATE ${sources})
  misere_windows_sources(misere_engine ${sources})
else()
  target_sources(misere_engine PRIVATE posix/system.cpp)
endif()

# Apart, so that the engine and its library need no libuv.
if(MISERE_IS_TOP_LEVEL)
  add_library(misere_child_process STATIC child_process.cpp)
  target_link_libraries(misere_child_process PUBLIC misere_engine PRIVATE misere_libuv)
endif()

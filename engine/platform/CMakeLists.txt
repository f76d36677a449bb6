# The sources that differ from one system to another.
if(WIN32)
  set(sources windows/child_process.cpp windows/iconv.cpp windows/system.cpp)
  target_sources(misere_engine PRIVATE ${sources})
  misere_windows_sources(misere_engine ${sources})
else()
  target_sources(misere_engine PRIVATE posix/child_process.cpp posix/system.cpp)
endif()

# What the programs need beyond their own folders' lists.
if(MISERE_STATIC)
  # A static glibc would load its iconv converters from a system whose glibc may be another.
  set(static $<IF:$<BOOL:${WIN32}>,-static,-static-libstdc++$<SEMICOLON>-static-libgcc>)
  foreach(program IN LISTS MISERE_PROGRAMS)
    target_link_options(${program} PRIVATE ${static})
  endforeach()
endif()

if(WIN32)
  set(console ${PROJECT_SOURCE_DIR}/commands/common/windows_console.cpp)
  target_sources(misere_cli PRIVATE ${console})
  misere_windows_sources(misere_cli ${console})

  enable_language(RC)
  foreach(program IN LISTS MISERE_PROGRAMS)
    configure_file(cmake/packaging/version.rc.in ${program}.rc @ONLY)
    target_sources(${program} PRIVATE ${PROJECT_BINARY_DIR}/${program}.rc)
    # The main thread searches too, so it gets the stack that the others have.
    target_link_options(${program} PRIVATE LINKER:--stack,8388608)
  endforeach()
endif()

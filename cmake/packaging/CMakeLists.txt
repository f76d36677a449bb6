# What `cmake --install` installs, and how CPack packs it.
set(is_windows_zip OFF)
if(WIN32 AND MISERE_PACKAGE)
  set(is_windows_zip ON)
endif()

if(is_windows_zip)
  # Everything that a player looks for is in the top folder.
  foreach(folder programs documents data)
    set(${folder} .)
  endforeach()
  configure_file(windows-readme.txt "Read me first.txt" NEWLINE_STYLE CRLF)
  install(FILES "${CMAKE_CURRENT_BINARY_DIR}/Read me first.txt" DESTINATION .)
else()
  set(programs ${CMAKE_INSTALL_BINDIR})
  set(documents ${CMAKE_INSTALL_DATADIR}/doc/misere)
  set(data ${CMAKE_INSTALL_DATADIR}/misere)
  include(Library.cmake)
endif()

install(TARGETS ${MISERE_PROGRAMS} DESTINATION ${programs})
install(FILES ${PROJECT_SOURCE_DIR}/README.md ${PROJECT_SOURCE_DIR}/CHANGELOG.md
  ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents})
install(DIRECTORY ${PROJECT_SOURCE_DIR}/docs DESTINATION ${documents})
install(FILES ${PROJECT_SOURCE_DIR}/perft/hard.epd ${PROJECT_SOURCE_DIR}/bench/wins.epd
  DESTINATION ${data}/suites)

# `make web` builds the page. A package must have it; an installation takes it if it is there.
set(page ${PROJECT_SOURCE_DIR}/build-web/misere.html)
if(MISERE_PACKAGE)
  install(FILES ${page} DESTINATION ${data})
  include(Notices.cmake)
else()
  install(FILES ${page} DESTINATION ${data} OPTIONAL)
endif()

if(UNIX)
  include(ManualPages.cmake)
  function(misere_xboard_settings file engine pictures)
    configure_file(xboard/misere.xop.in ${file} @ONLY)
  endfunction()
  misere_xboard_settings(${PROJECT_BINARY_DIR}/misere.xop ${PROJECT_BINARY_DIR}/bin/misere
    ${CMAKE_CURRENT_SOURCE_DIR}/xboard)
  misere_xboard_settings(misere.xop ${CMAKE_INSTALL_FULL_BINDIR}/misere
    ${CMAKE_INSTALL_FULL_DATADIR}/misere/xboard)
  install(FILES ${CMAKE_CURRENT_BINARY_DIR}/misere.xop DESTINATION ${data})
  install(FILES xboard/WhiteDuck.svg xboard/BlackWolf.svg DESTINATION ${data}/xboard)
  # XBoard adds an engine to its list if this file is newer than its own settings.
  set(plugins ${CMAKE_INSTALL_DATADIR}/games/plugins/xboard)
  install(FILES misere.eng DESTINATION ${plugins})
  install(CODE "
    get_filename_component(file \"${plugins}/misere.eng\" ABSOLUTE BASE_DIR \"\${CMAKE_INSTALL_PREFIX}\")
    file(TOUCH_NOCREATE \"\$ENV{DESTDIR}\${file}\")")
endif()

include(Packages.cmake)

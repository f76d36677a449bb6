set(CPACK_PACKAGE_NAME misere)
set(CPACK_PACKAGE_VENDOR "The Misère authors")
set(CPACK_PACKAGE_CONTACT ${CPACK_PACKAGE_VENDOR})
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine for losing chess, pawn war, rabbit and Nim")
set(CPACK_PACKAGE_DESCRIPTION
"Misère plays losing chess (antichess, giveaway and suicide) over UCI and
XBoard, and is a perfect opponent in the small games that children learn
chess with. It comes with a web page to play on, tools for matches, perft
and training, and a C++ library.
Optional: 'misere tb generate' keeps the endgame tables on disk (400 MB).")
string(TOLOWER "misere-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}"
  CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
else()
  set(CPACK_GENERATOR TGZ)
endif()

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "xboard, xdg-utils")
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
file(CONFIGURE OUTPUT shlibs CONTENT
  "libmisere ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR} misere (>= ${PROJECT_VERSION})\n")
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA ${CMAKE_CURRENT_SOURCE_DIR}/debian/postinst
  ${CMAKE_CURRENT_SOURCE_DIR}/debian/triggers ${CMAKE_CURRENT_BINARY_DIR}/shlibs)
# Whatever the builder's umask is.
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ
  GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# These name or need /usr, where only the .deb goes.
if(MISERE_PACKAGE AND CMAKE_INSTALL_PREFIX STREQUAL "/usr")
  install(FILES misere.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES ${PROJECT_SOURCE_DIR}/LICENSE DESTINATION ${documents} RENAME copyright)
endif()

include(CPack)

# The library, its headers, its CMake package and the example.
get_target_property(type misere_library TYPE)
if(NOT type STREQUAL "SHARED_LIBRARY")
  return()
endif()

set(api ${PROJECT_SOURCE_DIR}/engine/api)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Misere)
install(TARGETS misere_library EXPORT Misere INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT Misere FILE MisereTargets.cmake NAMESPACE Misere:: DESTINATION ${package})
install(DIRECTORY ${api}/include/misere TYPE INCLUDE)
install(DIRECTORY ${api}/example DESTINATION ${documents})

include(CMakePackageConfigHelpers)
write_basic_package_version_file(MisereConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES MisereConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/MisereConfigVersion.cmake
  DESTINATION ${package})

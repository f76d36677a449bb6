# The library that other programs use. The one that we install is shared and exports only its own
# names: so it needs no other package's headers, and a program can't be given the AVX2 copy of an
# inline function. Inside another project it is static, and there is no file to ship.
if(MISERE_IS_TOP_LEVEL AND NOT MISERE_SANITIZE AND NOT MISERE_FUZZ AND NOT EMSCRIPTEN)
  set(type SHARED)
else()
  set(type STATIC)
endif()

add_library(misere_library ${type} engine.cpp game.cpp nim.cpp perft.cpp pgn.cpp solve.cpp)
add_library(Misere::misere ALIAS misere_library)
target_include_directories(misere_library PUBLIC
  $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_compile_features(misere_library INTERFACE cxx_std_17)
target_compile_definitions(misere_library PRIVATE
  MISERE_INSIDE_LIBRARY MISERE_VERSION="${PROJECT_VERSION}")
target_link_libraries(misere_library PRIVATE misere_engine)
misere_in_batches(10 misere_library)

# The source interface lasts; but a struct may grow, so the binary one lasts for a minor version.
set_target_properties(misere_library PROPERTIES OUTPUT_NAME misere EXPORT_NAME misere
  POSITION_INDEPENDENT_CODE ON VERSION ${PROJECT_VERSION}
  SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})
set_target_properties(misere_engine PROPERTIES POSITION_INDEPENDENT_CODE ON)
if(NOT WIN32)
  set_target_properties(misere_engine PROPERTIES CXX_VISIBILITY_PRESET hidden)
endif()
if(type STREQUAL "SHARED" AND NOT APPLE)
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(misere_library PRIVATE LINKER:--version-script=${exports})
  set_target_properties(misere_library PROPERTIES LINK_DEPENDS ${exports})
endif()

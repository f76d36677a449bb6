# Gives the target Misere::misere.
include("${CMAKE_CURRENT_LIST_DIR}/MisereTargets.cmake")

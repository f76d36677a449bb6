add_library(misere_client STATIC
  client/connection.cpp
  client/declared_option.cpp
  client/engine_client.cpp
  client/evaluation.cpp
  client/uci_client.cpp
  client/xboard_client.cpp
)
target_link_libraries(misere_client PUBLIC misere_protocol misere_child_process)

add_library(misere_protocol STATIC
  dispatcher.cpp
  engine_loop.cpp
  input.cpp
  uci/go.cpp
  uci/uci.cpp
  xboard/messages.cpp
  xboard/time_control.cpp
  xboard/xboard.cpp
)
target_link_libraries(misere_protocol PUBLIC misere_engine)
target_compile_definitions(misere_protocol PRIVATE MISERE_VERSION="${PROJECT_VERSION}")
misere_in_batches(16 misere_client misere_protocol)
misere_optimise_lightly(misere_client misere_protocol)

# Apart, so that the engine and its library need no SQLite.
add_library(misere_project STATIC
  collector.cpp
  database.cpp
  jobs.cpp
  project.cpp
  project_store.cpp
  project_verifier.cpp
)
target_link_libraries(misere_project PUBLIC misere_engine PRIVATE misere_sqlite)
misere_in_batches(10 misere_project)
misere_optimise_lightly(misere_project)

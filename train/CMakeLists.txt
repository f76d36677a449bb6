add_library(misere_training STATIC
  checkpoint_file.cpp
  cost_labeller.cpp
  cost_training.cpp
  dataset.cpp
  label.cpp
  match.cpp
  model.cpp
  playout.cpp
  recording.cpp
  sample.cpp
  sample_file.cpp
  self_play.cpp
  solved_positions.cpp
  spsa.cpp
  training.cpp
  tuning.cpp
  win_model.cpp
)
misere_hot_sources(misere_training gradient.cpp)
misere_optimise_for_sanitizers(gradient.cpp)
# Or a square root could not be vectorised.
target_compile_options(misere_training PRIVATE -fno-math-errno -fno-trapping-math)
target_link_libraries(misere_training PUBLIC misere_cli misere_statistics PRIVATE misere_project)

add_executable(misere-train command_line.cpp generation.cpp main.cpp)
target_link_libraries(misere-train PRIVATE misere_training)

misere_in_batches(15 misere_training misere-train)
misere_optimise_lightly(misere-train)

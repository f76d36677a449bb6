#pragma once

#include "commands/common/flags.hpp"
#include "engine/project/project.hpp"
#include "engine/solver/distributed/saved_search.hpp"

namespace misere {

// The solver's settings under a stored game's rules, which the flags may repeat but not change.
Result<Settings> settings_for(const GameRecord& stored, const std::string& name,
                              const Arguments& arguments);

// The position that --moves names in a project: by the whole game if that passes through the
// project's root, and otherwise by the moves from there.
Result<GameRecord> game_within(const GameRecord& root, const Arguments& arguments);

// A project with all that the options load.
struct OpenProject {
  static Result<OpenProject> from(const std::string& folder, const Arguments& arguments);

  Result<solver::SavedSearch> search() const;

  Project project;
  Settings settings;
  NetsAndTables nets_and_tables;
};

}  // namespace misere

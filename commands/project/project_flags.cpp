#include "commands/project/project_flags.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "commands/solve/solve.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/pgn/position.hpp"
#include "engine/project/project_store.hpp"
#include "engine/proof/stored_game.hpp"

namespace misere {

Result<Settings> settings_for(const GameRecord& stored, const std::string& name,
                              const Arguments& arguments) {
  Result<Settings> settings = solver_settings_from(arguments, stored.rules());
  if (!settings || losing_rules_text(settings->rules) == losing_rules_text(stored.rules()))
    return settings;
  return Error{fmt::format("{} is for {}, not for {}", quote_path(name),
                           losing_rules_text(stored.rules()), losing_rules_text(settings->rules))};
}

Result<GameRecord> game_within(const GameRecord& root, const Arguments& arguments) {
  const std::string_view text = arguments.value(kMovesFlag.name).value_or("");
  GameRecord whole = *GameRecord::start(root.setup_at(0), root.rules());
  const Status is_whole = pgn::play_written_moves(whole, text);
  const std::vector<Move>& way = root.moves();
  if (is_whole && whole.moves().size() >= way.size() &&
      std::equal(way.begin(), way.end(), whole.moves().begin()))
    return whole;
  GameRecord from_root = root;
  const Status played = pgn::play_written_moves(from_root, text);
  if (played) return from_root;
  if (way.empty()) return played.error();
  return Error{fmt::format("--moves must start with {}, or go on from there: {}", moves_text(way),
                           (is_whole ? played : is_whole).error().message())};
}

Result<OpenProject> OpenProject::from(const std::string& folder, const Arguments& arguments) {
  Result<Project> project = Project::open(folder);
  if (!project) return project.error();
  const Result<Settings> settings = settings_for(project->game(), folder, arguments);
  if (!settings) return settings.error();
  Result<NetsAndTables> loaded = load_nets_and_tables(*settings);
  if (!loaded) return loaded.error();
  return OpenProject{*std::move(project), *settings, *std::move(loaded)};
}

Result<solver::SavedSearch> OpenProject::search() const {
  Result<solver::Checkpoint> saved = project.read();
  if (!saved) return saved.error();
  saved->steering =
      with_published_moves(std::move(saved->steering), settings.rules, nets_and_tables);
  const auto parts = PartFolder::open(project.folder());
  if (!parts) return parts.error();
  return solver::SavedSearch::open(*std::move(saved), nets_and_tables, *parts);
}

}  // namespace misere

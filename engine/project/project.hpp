#pragma once

#include "engine/parts/part_folder.hpp"
#include "engine/project/database.hpp"
#include "engine/solver/distributed/checkpoint.hpp"

namespace misere {

// A folder that keeps the work on one position: a database, and the parts that are proven. Any
// number of processes may change it at once. docs/formats.md has the tables.
class Project {
 public:
  static std::string database_in(const std::string& folder);
  // Whether one was made there. A kill while it is made leaves none.
  static Result<bool> exists(const std::string& folder);
  static Status check_root(const GameRecord& game);
  // The folder must exist, and hold no project.
  static Status create(const std::string& folder, const GameRecord& game);
  static Result<Project> open(const std::string& folder);

  const std::string& folder() const { return folder_; }
  const GameRecord& game() const { return game_; }
  std::string path_of_part(std::uint64_t name) const { return PartFolder::path_in(folder_, name); }
  // Null until the root has its part.
  const Claim* root_among(const Claims& claims) const;

  // With its claims, its steering and all effort so far.
  Result<solver::Checkpoint> read() const;
  Result<Claims> claims() const;

  struct Change {
    solver::Effort effort{};
    // Work from elsewhere, by its checksum. Each counts once, however often it comes.
    std::vector<std::pair<std::uint64_t, solver::Effort>> imports{};
  };
  // Gets what is stored, and whether its top is still the one that this object last read or wrote.
  // It replaces that top. Nobody else writes meanwhile.
  using Update = std::function<Status(solver::Checkpoint& stored, bool is_known)>;
  Status save(const Change& change, const Update& update);
  Result<bool> has_imported(std::uint64_t checksum) const;

  // The part must be verified. One that the project has a better one for is passed over.
  Status add_part(const Claim& claim, std::string_view bytes, solver::Effort effort = {}) const;
  Status forget_parts(const std::vector<std::uint64_t>& names) const;
  // Without `is_preferred`, the move is left to the search again.
  Status steer(const LosingPosition& position, Move move, std::optional<bool> is_preferred) const;

 private:
  Project(std::string folder, Database database, GameRecord game)
      : folder_(std::move(folder)), database_(std::move(database)), game_(std::move(game)) {}

  Result<solver::Checkpoint> read_in_transaction(std::int64_t& revision) const;
  Result<Claim> claim_in(const Database::Row& row) const;
  Result<std::vector<solver::Steer>> steering() const;
  Status add_effort(solver::Effort effort) const;

  std::string folder_;
  Database database_;
  GameRecord game_;
  mutable std::int64_t known_revision_ = -1;
};

}  // namespace misere

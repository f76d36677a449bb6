#pragma once

#include <deque>
#include <memory>
#include <mutex>
#include <set>

#include "engine/parts/part.hpp"

namespace misere {

// The parts in a project's folder, for any number of threads. Each was verified before it was put
// there, so opening only lists their names.
class PartFolder {
 public:
  static constexpr std::string_view kDatabaseName = "project.db";

  // A win that a game has stayed within.
  struct Followed {
    Color winner;
    int plies_to_reset;      // at most
    float size;              // as in a claim
    std::vector<Move> line;  // against the largest defence, to the end of its part
  };

  static bool is_a_project(const std::string& path);
  // Whether this is some project's database, or one of its parts.
  static bool is_a_file_of_one(const std::string& path);
  // Where the parts are, and one of them.
  static std::string path_in(const std::string& project);
  static std::string path_in(const std::string& project, std::uint64_t name);
  static Result<std::shared_ptr<const PartFolder>> open(const std::string& project);

  PartFolder(std::string project, std::set<std::uint64_t> names)
      : project_(std::move(project)), names_(std::move(names)) {}

  const std::set<std::uint64_t>& names() const { return names_; }
  std::string path_of_part(std::uint64_t name) const { return path_in(project_, name); }

  // A part knows a position only by the moves from its root. Nothing if the 50-move rule or a
  // repetition could spoil the win, or if the part is damaged.
  std::optional<Followed> follow(const GameRecord& game) const;

 private:
  struct Loaded {
    std::uint64_t name;
    Part part;
    std::vector<Proof::Extent> extents;
  };

  std::shared_ptr<const Loaded> load(std::uint64_t name) const;
  static std::optional<Followed> follow(const Loaded& loaded, LosingPosition position,
                                        std::span<const Move> moves);

  std::string project_;
  std::set<std::uint64_t> names_;
  mutable std::mutex mutex_;
  mutable std::deque<std::shared_ptr<const Loaded>> loaded_;  // the latest last
};

}  // namespace misere

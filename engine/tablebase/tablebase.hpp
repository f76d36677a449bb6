#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <optional>
#include <set>
#include <string>
#include <unordered_map>
#include <vector>

#include "engine/tablebase/material.hpp"
#include "engine/tablebase/value.hpp"

namespace misere {

class PageCache;

// The endgame tables of some directories, for any number of threads. A table that turns out to be
// unsound is left out from then on, so a probe is either right or fails.
class Tablebase {
 public:
  // Fails if a directory can't be read, or if none has a table.
  static Result<std::shared_ptr<const Tablebase>> open(const std::string& directories,
                                                       std::size_t cache_megabytes);
  ~Tablebase();

  int most_men() const { return most_men_; }
  // Whether a table would be right: none knows castling, or the house rules for pawns.
  static bool suits(const LosingPosition& position) {
    const Rules rules = position.rules();
    return position.castling_rights() == 0 &&
           (position.board().men(kPawn) == 0 ||
            (rules.promotion == Promotion::kAny && rules.blocked_pawn == BlockedPawn::kStays));
  }

  // The result with the 50-move count at zero. This is the quick probe, for a search.
  std::optional<int> wdl(const LosingPosition& position) const;
  // The best move and its worth with the count at zero, or why the tables can't tell.
  Result<TableMove> best_move(const LosingPosition& position) const;
  // What a move is worth to the side that makes it, with the count at zero.
  Result<TableValue> value_of_move(const LosingPosition& position, Move move) const;

  // What has gone wrong with the files since the last call.
  std::vector<Error> take_problems() const;

 private:
  struct Source;

  Tablebase();

  Status add_directory(const std::string& directory);
  Status make_cache(std::size_t megabytes);
  std::set<Material> missing_tables(Variant variant) const;
  void note_missing_tables(Variant variant) const;
  // Keeps a problem for take_problems(), unless it has come up before.
  void note_problem(const Error& problem) const;
  Source* source_of(Material material, Variant variant) const;
  Error why_missing(Material material, Variant variant) const;

  enum class Detail { kResult, kPlies };
  // On a failure it sets `why`, if that is given.
  std::optional<TableValue> probe(const LosingPosition& position, Detail detail, Error* why) const;
  std::optional<TableValue> probe_child(const LosingPosition& child, Error* why) const;
  std::optional<TableValue> probe_if_lost(const LosingPosition& child, Error* why) const;
  std::optional<TableValue> read(Source& source, const LosingPosition& position, Material material,
                                 Detail detail) const;

  std::string first_directory_;
  std::unordered_map<std::uint64_t, std::unique_ptr<Source>> sources_;
  int most_men_ = 0;
  std::unique_ptr<PageCache> cache_;

  mutable std::mutex problems_mutex_;
  mutable std::set<std::string> known_problems_;
  mutable std::vector<Error> new_problems_;
  mutable std::atomic<bool> has_met_other_rules_ = false;  // one warning does for a whole set
};

}  // namespace misere

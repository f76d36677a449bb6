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

// The table files of some directories, for any number of threads. A table that turns out to be
// unsound is left out from then on, so a value is either right or missing.
class TableFolders {
 public:
  // Fails if a directory can't be read.
  static Result<std::unique_ptr<TableFolders>> open(const std::vector<std::string>& directories);
  ~TableFolders();

  bool is_empty() const { return sources_.empty(); }
  int most_men() const { return most_men_; }
  bool has(Material material, Variant variant) const;

  // Must succeed before find(). Returns the megabytes that it has taken.
  Result<std::size_t> make_cache(std::size_t megabytes);
  // Both sides must have men, which make `material`. En passant is ignored.
  std::optional<TableValue> find(const LosingPosition& position, Material material,
                                 TableDetail detail) const;
  // Why find() has failed.
  Error why_not(Material material, Variant variant) const;

  // What has gone wrong with the files since the last call.
  std::vector<Error> take_problems() const;

 private:
  struct Source;

  TableFolders();

  Status add_directory(const std::string& directory);
  std::set<Material> missing_tables(Variant variant) const;
  void note_missing_tables(Variant variant) const;
  // Keeps a problem for take_problems(), unless it has come up before.
  void note_problem(const Error& problem) const;
  Source* source_of(Material material, Variant variant) const;
  Error why_missing(Material material, Variant variant) const;
  std::optional<TableValue> read(Source& source, const LosingPosition& position, Material material,
                                 TableDetail detail) const;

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

#pragma once

#include <atomic>
#include <functional>
#include <string>
#include <vector>

#include "engine/tablebase/table_file.hpp"

namespace misere {

// Makes the tables that a directory lacks. Each thread makes whole tables.
class TableGeneration {
 public:
  // `wanted` has each table after those that it needs. This changes nothing on disk, and fails
  // if the disk or the memory is too small.
  static Result<TableGeneration> plan(const std::string& directory, Variant variant,
                                      const std::vector<Material>& wanted, int threads);

  std::size_t tables_to_make() const { return missing_.size(); }
  // The files that will be made again, and what is wrong with each.
  const std::vector<std::pair<std::string, Error>>& flawed_files() const { return flawed_files_; }
  // Fewer than asked for if more would not fit into memory.
  int threads() const { return threads_; }
  std::uint64_t estimated_disk_bytes() const;
  std::uint64_t estimated_memory_bytes() const { return threads_ * bytes_of_a_thread_; }

  // Returns the bytes written. `on_table` gets the share done, from one thread at a time.
  // Setting `stop` drops the tables in progress, and keeps the finished ones.
  Result<std::uint64_t> run(const std::atomic<bool>& stop,
                            const std::function<void(Material, double)>& on_table = {}) const;

 private:
  TableGeneration(std::string directory, Variant variant)
      : directory_(std::move(directory)), variant_(variant) {}

  Result<std::uint64_t> make(Material material, const std::atomic<bool>& stop) const;

  std::string directory_;
  Variant variant_;
  std::vector<Material> missing_;
  std::vector<std::pair<std::string, Error>> flawed_files_;
  int threads_ = 1;
  std::uint64_t bytes_of_a_thread_ = 0;
};

}  // namespace misere

#include "engine/tablebase/generation.hpp"

#include <fmt/format.h>

#include <condition_variable>
#include <filesystem>
#include <mutex>
#include <set>

#include "engine/core/text.hpp"
#include "engine/platform/memory.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/platform/thread.hpp"
#include "engine/tablebase/retrograde.hpp"

namespace misere {
namespace {

constexpr std::uint64_t kMegabyte = 1 << 20;
// Its stack and its own heap count against a limit on the address space, though they are unused.
constexpr std::uint64_t kAddressSpaceOfAThread = 72 * kMegabyte;

std::uint64_t rows_of(const std::vector<Material>& tables) {
  std::uint64_t rows = 0;
  for (const Material material : tables) rows += Layout(material).rows();
  return rows;
}

std::uint64_t peak_bytes(Material material) {
  constexpr std::uint64_t kBytesOfAFileRow = 32;  // at worst, and while the string grows
  const Layout layout(material);
  return layout.rows() * (sizeof(ResultRow) + kSquareCount + kBytesOfAFileRow) +
         rows_of(material.successors()) * sizeof(ResultRow) + working_bytes(layout) + 4 * kMegabyte;
}

Status check_file(const TableName& name, const std::string& path) {
  Result<TableFile> file = TableFile::open(name, path);
  if (!file) return file.error();
  const Status read = file->read_index();
  return read ? file->check_checksums() : read;
}

// Hands out each table once those that it needs are finished.
class Schedule {
 public:
  explicit Schedule(const std::vector<Material>& tables)
      : waiting_(tables), unfinished_(tables.begin(), tables.end()) {}

  // Nothing when there is no more to do.
  std::optional<Material> take() {
    std::unique_lock lock(mutex_);
    while (!waiting_.empty()) {
      const auto ready = std::find_if(waiting_.begin(), waiting_.end(), [this](Material table) {
        const std::vector<Material> needs = table.successors();
        return std::none_of(needs.begin(), needs.end(),
                            [this](Material need) { return unfinished_.contains(need); });
      });
      if (ready != waiting_.end()) {
        const Material table = *ready;
        waiting_.erase(ready);
        return table;
      }
      changed_.wait(lock);
    }
    return std::nullopt;
  }

  // `report` runs while no other thread's does. A failure ends the whole schedule.
  void finish(Material table, bool succeeded, const std::function<void()>& report) {
    const std::lock_guard lock(mutex_);
    unfinished_.erase(table);
    if (!succeeded) waiting_.clear();
    report();
    changed_.notify_all();
  }

 private:
  std::vector<Material> waiting_;
  std::set<Material> unfinished_;
  std::mutex mutex_;
  std::condition_variable changed_;
};

}  // namespace

Result<TableGeneration> TableGeneration::plan(const std::string& directory, Variant variant,
                                              const std::vector<Material>& wanted, int threads) {
  TableGeneration plan(directory, table_variant(variant));
  for (const Material material : wanted) {
    const TableName name{material, plan.variant_};
    const std::string path = name.path_in(directory);
    if (std::error_code ignored; std::filesystem::exists(path_of(path), ignored)) {
      const Status sound = check_file(name, path);
      if (sound) continue;
      if (TableFile::holds_other_table(name, path)) return sound.error();
      plan.flawed_files_.emplace_back(path, sound.error());
    }
    plan.missing_.push_back(material);
    plan.bytes_of_a_thread_ = std::max(plan.bytes_of_a_thread_, peak_bytes(material));
  }
  const std::optional<std::uint64_t> disk = free_disk_space(directory);
  if (disk && plan.estimated_disk_bytes() > *disk) {
    return Error{fmt::format(
        "not enough disk for {}: the tables need about {} MB, and {} MB is free",
        quote_path(directory), 1 + plan.estimated_disk_bytes() / kMegabyte, *disk / kMegabyte)};
  }
  const std::uint64_t available = available_memory();
  if (plan.bytes_of_a_thread_ > available) {
    return Error{fmt::format("not enough memory: the largest table needs {} MB, and {} MB is free",
                             plan.bytes_of_a_thread_ / kMegabyte, available / kMegabyte)};
  }
  const std::uint64_t fitting = available / (plan.bytes_of_a_thread_ + kAddressSpaceOfAThread);
  plan.threads_ = static_cast<int>(std::clamp<std::uint64_t>(fitting, 1, threads));
  return plan;
}

std::uint64_t TableGeneration::estimated_disk_bytes() const {
  constexpr std::uint64_t kBytesOfARow = 6;  // about the mean of the four-man tables
  return rows_of(missing_) * kBytesOfARow;
}

Result<std::uint64_t> TableGeneration::make(Material material,
                                            const std::atomic<bool>& stop) const {
  const TableName name{material, variant_};
  const std::string path = name.path_in(directory_);
  try {
    Result<std::vector<Table>> successors = read_successors(name, directory_);
    if (!successors) return successors.error();
    Table table(material, true);
    solve_table(table, TableFamily(variant_, table, *std::move(successors)), stop);
    if (stop) return Error{"stopped"};
    return write_table(table, variant_, path);
  } catch (const std::bad_alloc&) {
    return Error{"not enough memory to make " + quote_path(path)};
  }
}

Result<std::uint64_t> TableGeneration::run(
    const std::atomic<bool>& stop, const std::function<void(Material, double)>& on_table) const {
  if (const Status made = make_directory(directory_); !made) return made.error();
  Schedule schedule(missing_);
  const auto all_rows = static_cast<double>(rows_of(missing_));
  std::uint64_t rows_done = 0;
  Result<std::uint64_t> total = std::uint64_t{0};
  run_in_parallel(threads_, [&](int /*thread*/) {
    while (const std::optional<Material> table = schedule.take()) {
      const Result<std::uint64_t> size = make(*table, stop);
      schedule.finish(*table, static_cast<bool>(size), [&] {
        if (total) total = size ? *total + *size : size;
        rows_done += Layout(*table).rows();
        if (total && on_table) on_table(*table, static_cast<double>(rows_done) / all_rows);
      });
    }
  });
  return total;
}

}  // namespace misere

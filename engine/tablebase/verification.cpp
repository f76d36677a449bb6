#include "engine/tablebase/verification.hpp"

#include <fmt/format.h>

#include <atomic>
#include <mutex>

#include "engine/core/text.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/thread.hpp"

namespace misere {
namespace {

// A loss depends on the plies of wins, which aren't stored. So the wins are checked first, and
// their plies noted on the way.
class Verification {
 public:
  Verification(Table& table, const TableFamily& family) : table_(table), family_(family) {}

  void check_rows(bool losses, int threads, const std::function<bool(double)>& on_progress) {
    constexpr std::size_t kRowsAtATime = 256;
    const std::size_t rows = table_.layout.rows();
    std::atomic<std::size_t> next = 0;
    run_in_parallel(threads, [&](int thread) {
      for (std::size_t first = 0;
           !failed_ && !is_stopped_ && (first = next.fetch_add(kRowsAtATime)) < rows;) {
        for (std::size_t row = first; row < std::min(first + kRowsAtATime, rows); ++row) {
          check_row(row, losses);
        }
        if (thread > 0 || !on_progress) continue;
        const double share = static_cast<double>(first) / static_cast<double>(rows);
        if (!on_progress((share + (losses ? 1 : 0)) / 2)) is_stopped_ = true;
      }
    });
  }

  std::uint64_t positions() const { return positions_; }
  bool is_stopped() const { return is_stopped_; }
  const std::string& fault() const { return fault_; }

 private:
  void check_row(std::size_t row, bool losses) {
    std::uint64_t checked = 0;
    family_.for_each_position(row, [&](const LosingPosition& position, Layout::Entry entry) {
      const int wdl = table_.results[row].wdl(entry.lane);
      if ((wdl < 0) != losses) return;
      ++checked;
      const TableValue expected = best_by_successors(position, [&](const LosingPosition& child) {
                                    return value_of(child, losses);
                                  })->value;
      std::uint8_t& plies = table_.plies[Table::index_of(entry)];
      if (!losses) plies = static_cast<std::uint8_t>(expected.plies);
      if (expected != TableValue{wdl, plies}) fail(position, {wdl, plies}, expected);
    });
    positions_ += checked;
  }

  TableValue value_of(const LosingPosition& child, bool knows_wins) const {
    if (child.halfmove_clock() == 0) return {family_.wdl(child)};
    const Layout::Entry entry =
        table_.layout.locate(child.board(), table_.layout.material(), child.side_to_move());
    const int wdl = table_.results[entry.row].wdl(entry.lane);
    return {wdl, wdl < 0 || knows_wins ? table_.plies[Table::index_of(entry)] : 0};
  }

  void fail(const LosingPosition& position, TableValue stored, TableValue expected) {
    if (failed_.exchange(true)) return;
    fault_ = fmt::format("{} has wdl {} in {} plies, but its moves give wdl {} in {}",
                         to_fen(position.to_setup()), stored.wdl, stored.plies, expected.wdl,
                         expected.plies);
  }

  Table& table_;
  const TableFamily& family_;
  std::atomic<std::uint64_t> positions_ = 0;
  std::atomic<bool> failed_ = false;
  std::atomic<bool> is_stopped_ = false;
  std::string fault_;
};

}  // namespace

Result<std::uint64_t> verify_table(const TableName& name, const std::string& directory, int threads,
                                   const std::function<bool(double)>& on_progress) {
  const std::string path = name.path_in(directory);
  Result<Table> table = TableFile::read_whole(name, path, true);
  if (!table) return table.error();
  Result<std::vector<Table>> successors = read_successors(name, directory);
  if (!successors) {
    return Error{
        fmt::format("{} can't be checked: {}", quote_path(path), successors.error().message())};
  }
  const TableFamily family(name.variant, *table, *std::move(successors));
  Verification verification(*table, family);
  for (const bool losses : {false, true}) verification.check_rows(losses, threads, on_progress);
  if (verification.is_stopped()) return Error{"the check was stopped"};
  if (verification.fault().empty()) return verification.positions();
  return Error{fmt::format("{} is wrong: {}", quote_path(path), verification.fault())};
}

}  // namespace misere

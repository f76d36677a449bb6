#pragma once

#include <array>
#include <atomic>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <unordered_map>

#include "engine/tablebase/making_plan.hpp"
#include "engine/tablebase/solved_slice.hpp"

namespace misere {

// Tables that are made in memory, and only as far as a position can reach them. Any number of
// threads may look positions up, while one at a time makes more.
class MadeTables {
 public:
  static constexpr int kMostMen = 4;

  enum class Outcome {
    kMade,      // the position and its moves can be looked up
    kStopped,   // the next call for the same pawns and pieces goes on from there
    kTooLarge,  // for the memory
  };

  // It is asked many times in a millisecond.
  using MayGoOn = std::function<bool()>;

  // They take no more than that, with all that making them needs.
  explicit MadeTables(std::size_t megabytes) : capacity_(std::uint64_t{megabytes} << 20) {}

  // Both sides must have men, which make `material`. En passant is ignored, and a win comes
  // without its plies.
  std::optional<TableValue> find(const LosingPosition& position, Material material) const;

  // The positions below must suit a table, and have men on both sides, kMostMen at most.
  bool knows(const LosingPosition& position) const;
  // The work that make() has left, as Slice::work() counts it, or nothing if that is over `most`
  // or the count was stopped.
  std::optional<std::uint64_t> work_left(const LosingPosition& position, std::uint64_t most,
                                         const MayGoOn& may_go_on) const;
  // The same as if nothing were made yet.
  static std::optional<std::uint64_t> whole_work(const LosingPosition& position, std::uint64_t most,
                                                 const MayGoOn& may_go_on);
  // If there is room, it also makes again what was dropped of the tables that follow.
  Outcome make(const LosingPosition& position, const MayGoOn& may_go_on);

  // Whether the memory holds a table of kMostMen and those that one pawn leads to.
  bool has_room_for_endings() const;
  std::uint64_t work_done() const { return work_done_; }
  // On this machine, so far.
  double work_per_second() const;
  std::uint64_t bytes() const { return bytes_; }

 private:
  struct Kept {
    std::shared_ptr<const SolvedSlice> solved;
    mutable std::uint64_t last_use;  // the work done by then
  };

  struct PartialTable {
    Layout layout;
    std::array<std::unordered_map<std::uint32_t, Kept>, kTableVariants.size()> slices{};
  };

  // Threads seldom ask the same one at once.
  struct Shard {
    mutable std::mutex mutex;
    std::unordered_map<std::uint64_t, PartialTable> tables;  // by the material's code
  };

  static std::size_t shard_of(Material material);
  std::shared_ptr<const SolvedSlice> solved(const Slice& slice) const;
  void keep(const Slice& slice, std::shared_ptr<const SolvedSlice> solved);
  void drop(const Slice& slice);
  bool make_room(std::uint64_t bytes);
  std::optional<Outcome> advance();

  std::atomic<std::uint64_t> capacity_;
  std::array<Shard, 32> shards_;
  std::atomic<std::uint64_t> bytes_ = 0;
  std::atomic<std::uint64_t> work_done_ = 0;
  std::atomic<double> seconds_ = 0;

  std::mutex making_;  // guards the rest
  std::optional<MakingPlan> plan_;
  std::unique_ptr<SliceMaker> maker_;
};

}  // namespace misere

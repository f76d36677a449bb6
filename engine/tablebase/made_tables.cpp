#include "engine/tablebase/made_tables.hpp"

#include <algorithm>
#include <new>
#include <thread>
#include <unordered_set>

#include "engine/platform/clock.hpp"

namespace misere {
namespace {

std::size_t set_of(Variant variant) { return variant == Variant::kSuicide ? 1 : 0; }

// Depth first and the large tables first, so that too much work shows soon.
std::optional<std::uint64_t> work_for(const LosingPosition& position, std::uint64_t most,
                                      const MakingPlan::Has& has,
                                      const MadeTables::MayGoOn& may_go_on) {
  std::vector<Slice> open = Slice::to_probe(position);
  std::unordered_set<Slice, Slice::Hash> seen;
  std::uint64_t work = 0;
  while (!open.empty()) {
    const Slice slice = open.back();
    open.pop_back();
    if (!seen.insert(slice).second || has(slice)) continue;
    if ((work += slice.work()) > most || !may_go_on()) return std::nullopt;
    std::vector<Slice> needs = slice.needs();
    std::stable_sort(needs.begin(), needs.end(), [](const Slice& left, const Slice& right) {
      const auto pieces = [](Material material) { return material.men() - material.pawns(); };
      return pieces(left.material) < pieces(right.material);
    });
    open.insert(open.end(), needs.begin(), needs.end());
  }
  return work;
}

}  // namespace

std::size_t MadeTables::shard_of(Material material) {
  return static_cast<std::size_t>(mix(material.code()) % std::tuple_size_v<decltype(shards_)>);
}

std::optional<TableValue> MadeTables::find(const LosingPosition& position,
                                           Material material) const {
  const Shard& shard = shards_[shard_of(material.of_table())];
  const std::lock_guard lock(shard.mutex);
  const auto table = shard.tables.find(material.of_table().code());
  if (table == shard.tables.end()) return std::nullopt;
  const Slice::Place place =
      Slice::locate(table->second.layout, position.board(), material, position.side_to_move());
  const auto& slices = table->second.slices[set_of(position.rules().variant)];
  const auto kept = slices.find(place.index);
  if (kept == slices.end()) return std::nullopt;
  kept->second.last_use = work_done_.load(std::memory_order_relaxed);
  return kept->second.solved->value(place.row, place.lane);
}

std::shared_ptr<const SolvedSlice> MadeTables::solved(const Slice& slice) const {
  const Shard& shard = shards_[shard_of(slice.material)];
  const std::lock_guard lock(shard.mutex);
  const auto table = shard.tables.find(slice.material.code());
  if (table == shard.tables.end()) return nullptr;
  const auto& slices = table->second.slices[set_of(slice.variant)];
  const auto kept = slices.find(slice.index);
  return kept == slices.end() ? nullptr : kept->second.solved;
}

void MadeTables::keep(const Slice& slice, std::shared_ptr<const SolvedSlice> solved) {
  assert(this->solved(slice) == nullptr);
  Shard& shard = shards_[shard_of(slice.material)];
  const std::size_t bytes = solved->bytes();
  const std::lock_guard lock(shard.mutex);
  PartialTable& table =
      shard.tables.try_emplace(slice.material.code(), PartialTable{Layout(slice.material)})
          .first->second;
  table.slices[set_of(slice.variant)].emplace(slice.index,
                                              Kept{std::move(solved), work_done_ += slice.work()});
  bytes_ += bytes;
}

void MadeTables::drop(const Slice& slice) {
  assert(solved(slice) != nullptr && solved(slice)->bytes() <= bytes_);
  bytes_ -= solved(slice)->bytes();
  Shard& shard = shards_[shard_of(slice.material)];
  const std::lock_guard lock(shard.mutex);
  shard.tables.at(slice.material.code()).slices[set_of(slice.variant)].erase(slice.index);
}

// First go the slices that the position can't reach, the longest unused first. Of the others, those
// with few pawns go first: they are large, far ahead, and quickly made again.
bool MadeTables::make_room(std::uint64_t bytes) {
  if (bytes > capacity_) return false;
  if (bytes_ + bytes <= capacity_) return true;
  struct Victim {
    std::tuple<std::size_t, int, std::uint64_t> worth;
    Slice slice;
  };
  std::vector<Victim> victims;
  for (const Shard& shard : shards_) {
    const std::lock_guard lock(shard.mutex);
    for (const auto& [code, table] : shard.tables) {
      const Material material = table.layout.material();
      const int smallness = material.pawns() + 2 * (kMostMen - material.men());
      for (const Variant variant : kTableVariants) {
        for (const auto& [index, kept] : table.slices[set_of(variant)]) {
          const Slice slice{material, variant, index};
          const std::size_t urgency = plan_->urgency(slice);
          if (urgency == MakingPlan::kIndispensable) continue;
          const int rank = urgency == 0 ? 0 : 1 + 2 * smallness + (urgency > 1 ? 1 : 0);
          victims.push_back({{rank, static_cast<int>(urgency), kept.last_use}, slice});
        }
      }
    }
  }
  const auto is_dearer = [](const Victim& left, const Victim& right) {
    return left.worth > right.worth;
  };
  std::make_heap(victims.begin(), victims.end(), is_dearer);
  // A little more than is asked for, or each small slice would have to come here.
  for (; !victims.empty() && bytes_ + bytes + capacity_ / 64 > capacity_; victims.pop_back()) {
    std::pop_heap(victims.begin(), victims.end(), is_dearer);
    drop(victims.back().slice);
  }
  return bytes_ + bytes <= capacity_;
}

bool MadeTables::knows(const LosingPosition& position) const {
  const std::vector<Slice> slices = Slice::to_probe(position);
  return std::all_of(slices.begin(), slices.end(),
                     [this](const Slice& slice) { return solved(slice) != nullptr; });
}

std::optional<std::uint64_t> MadeTables::work_left(const LosingPosition& position,
                                                   std::uint64_t most,
                                                   const MayGoOn& may_go_on) const {
  return work_for(
      position, most, [this](const Slice& slice) { return solved(slice) != nullptr; }, may_go_on);
}

std::optional<std::uint64_t> MadeTables::whole_work(const LosingPosition& position,
                                                    std::uint64_t most, const MayGoOn& may_go_on) {
  return work_for(
      position, most, [](const Slice& /*slice*/) { return false; }, may_go_on);
}

bool MadeTables::has_room_for_endings() const { return capacity_ >= std::uint64_t{32} << 20; }

double MadeTables::work_per_second() const {
  // A guess, which soon counts for little.
  constexpr double kFirstWork = 20'000;
  constexpr double kFirstSeconds = 0.02;
  return (static_cast<double>(work_done_) + kFirstWork) / (seconds_ + kFirstSeconds);
}

// One short step. Nothing unless it is the last.
std::optional<MadeTables::Outcome> MadeTables::advance() {
  const auto has = [this](const Slice& slice) { return solved(slice) != nullptr; };
  if (plan_->explore()) return std::nullopt;
  if (!plan_->is_chosen()) {
    if (maker_ && !plan_->reaches(maker_->slice())) maker_.reset();
    plan_->choose(has,
                  static_cast<std::size_t>(std::min<std::uint64_t>(capacity_ * 3 / 4, SIZE_MAX)));
  } else if (maker_) {
    if (std::shared_ptr<const SolvedSlice> made = maker_->advance()) {
      const Slice slice = maker_->slice();
      maker_.reset();
      keep(slice, std::move(made));
    }
  } else {
    const std::optional<Slice> slice = plan_->next(has);
    if (!slice) return Outcome::kMade;
    if (!make_room(SliceMaker::bytes(*slice))) return Outcome::kTooLarge;
    SliceMaker::Needs needs;
    for (const Slice& need : slice->needs()) needs.emplace_back(need, solved(need));
    maker_ = std::make_unique<SliceMaker>(*slice, std::move(needs));
  }
  return std::nullopt;
}

MadeTables::Outcome MadeTables::make(const LosingPosition& position, const MayGoOn& may_go_on) {
  std::unique_lock lock(making_, std::try_to_lock);
  for (; !lock; std::ignore = lock.try_lock()) {
    if (!may_go_on()) return Outcome::kStopped;
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
  const Clock::time_point start = Clock::now();
  std::optional<Outcome> outcome;
  try {
    if (std::vector<Slice> goals = Slice::to_probe(position); !plan_ || plan_->goals() != goals)
      plan_.emplace(std::move(goals));
    while (!outcome && may_go_on()) outcome = advance();
  } catch (const std::bad_alloc&) {
    // The system has less than was allowed.
    maker_.reset();
    plan_.reset();
    capacity_ = bytes_.load();
    outcome = Outcome::kTooLarge;
  }
  seconds_ = seconds_ + seconds_since(start);
  return outcome.value_or(Outcome::kStopped);
}

}  // namespace misere

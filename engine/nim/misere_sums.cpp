#include "engine/nim/misere_sums.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "engine/core/random.hpp"

namespace misere::nim {

class MisereSums::Sum {
 public:
  const std::uint8_t* begin() const { return sizes_.data(); }
  const std::uint8_t* end() const { return sizes_.data() + count_; }
  bool empty() const { return count_ == 0; }

  void insert(std::uint8_t size) {
    std::size_t at = count_++;
    for (; at > 0 && sizes_[at - 1] > size; --at) sizes_[at] = sizes_[at - 1];
    sizes_[at] = size;
  }

  void erase(std::size_t at) {
    for (--count_; at < count_; ++at) sizes_[at] = sizes_[at + 1];
  }

  Code code() const {
    Code bits{};
    for (std::size_t index = 0; index < count_; ++index) {
      const std::size_t place = sizes_[index] + index;
      bits[place / 64] |= std::uint64_t{1} << (place % 64);
    }
    return bits;
  }

 private:
  // Heaps of 0 are left out and there is at most one of 1, so the rest hold at least 2 each.
  std::array<std::uint8_t, kMostCounters / 2 + 1> sizes_{};
  std::size_t count_ = 0;
};

MisereSums::MisereSums(Count most_counters, const std::function<std::vector<Parts>(Count)>& options)
    : codes_(1 << 10), results_(codes_.size()) {
  for (Count size = 0; size <= most_counters; ++size) classify(size, options(size));
}

void MisereSums::classify(Count size, const std::vector<Parts>& options) {
  Heap heap{.stand_in = static_cast<std::uint8_t>(size), .options = {}};
  std::uint64_t values = 0;
  bool only_nim_heaps = true;
  for (const auto& [first, second] : options) {
    const Heap& a = heaps_[first];
    const Heap& b = heaps_[second];
    heap.options.push_back({std::min(a.stand_in, b.stand_in), std::max(a.stand_in, b.stand_in)});
    values |= std::uint64_t{1} << (a.normal_value ^ b.normal_value);
    // Two Nim heaps make one only if one of them is 0 or 1.
    const int smaller = std::min(a.nim_size, b.nim_size);
    only_nim_heaps = only_nim_heaps && (smaller == 0 || smaller == 1);
  }
  std::sort(heap.options.begin(), heap.options.end());
  heap.options.erase(std::unique(heap.options.begin(), heap.options.end()), heap.options.end());
  heap.normal_value = std::countr_one(values);
  if (options.empty() || (only_nim_heaps && (values & 3) != 0)) {
    heap.nim_size = heap.normal_value;
    const auto same = std::find_if(heaps_.begin(), heaps_.end(), [&heap](const Heap& other) {
      return other.nim_size == heap.nim_size;
    });
    heap.stand_in = static_cast<std::uint8_t>(same - heaps_.begin());
  }
  heaps_.push_back(std::move(heap));
}

void MisereSums::add(Sum& sum, std::uint8_t heap) const {
  if (heap == 0) return;
  // The stand-in for a Nim heap of 1 is the smallest heap with a move, so it sorts first.
  if (heaps_[heap].nim_size == 1 && !sum.empty() && *sum.begin() == heap) {
    sum.erase(0);
  } else {
    sum.insert(heap);
  }
}

bool MisereSums::wins(std::span<const Count> heaps) {
  Sum sum;
  for (const Count heap : heaps) add(sum, heaps_[heap].stand_in);
  return search(sum);
}

// Calls `visit(make_option, its normal-play value)` for each move, until that is true.
template <class Visit>
bool MisereSums::any_option(const Sum& sum, Visit visit) const {
  int value = 0;
  for (const std::uint8_t size : sum) value ^= heaps_[size].normal_value;
  for (const std::uint8_t* size = sum.end(); size-- != sum.begin();) {
    if (size != sum.begin() && size[-1] == *size) continue;
    for (const auto& [first, second] : heaps_[*size].options) {
      const auto make = [&, a = first, b = second] {
        Sum option = sum;
        option.erase(static_cast<std::size_t>(size - sum.begin()));
        add(option, a);
        add(option, b);
        return option;
      };
      if (visit(make, value ^ heaps_[*size].normal_value ^ heaps_[first].normal_value ^
                          heaps_[second].normal_value)) {
        return true;
      }
    }
  }
  return false;
}

bool MisereSums::search(const Sum& sum) {
  if (sum.empty()) return true;
  const Code code = sum.code();
  if (const std::size_t slot = slot_of(code); codes_[slot] == code) return results_[slot];
  // Most lost positions would be lost in normal play too, so those are tried first.
  const bool wins =
      any_option(sum,
                 [this](const auto& make, int value) { return value == 0 && !search(make()); }) ||
      any_option(sum,
                 [this](const auto& make, int value) { return value != 0 && !search(make()); });
  remember(code, wins);
  return wins;
}

// Where the code is, or the empty slot where it would go.
std::size_t MisereSums::slot_of(const Code& code) const {
  std::size_t slot = mix(mix(code[1]) + code[0]) & (codes_.size() - 1);
  while (codes_[slot] != code && codes_[slot] != Code{}) slot = (slot + 1) & (codes_.size() - 1);
  return slot;
}

void MisereSums::remember(const Code& code, bool wins) {
  const auto put = [this](const Code& key, bool result) {
    const std::size_t slot = slot_of(key);
    codes_[slot] = key;
    results_[slot] = result;
  };
  if (2 * ++stored_ > codes_.size()) {
    const std::vector<Code> codes = std::exchange(codes_, std::vector<Code>(2 * codes_.size()));
    const std::vector<bool> results = std::exchange(results_, std::vector<bool>(codes_.size()));
    for (std::size_t slot = 0; slot < codes.size(); ++slot) {
      if (codes[slot] != Code{}) put(codes[slot], results[slot]);
    }
  }
  put(code, wins);
}

}  // namespace misere::nim

#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <vector>

#include "engine/nim/game.hpp"

namespace misere::nim {

// What a move leaves of one heap or row; a part may be 0.
using Parts = std::array<Count, 2>;

// Solves misère games in which a move turns one heap into at most two smaller ones. No rule adds
// up such heaps, so this is an exact search that remembers its answers. It is kept small by two
// theorems: a heap whose options are all Nim heaps, one of them 0 or 1, is itself a Nim heap; and
// two Nim heaps of 1 cancel.
class MisereSums {
 public:
  static constexpr Count kMostCounters = 127;

  // `options(size)` lists what the moves leave of a heap.
  MisereSums(Count most_counters, const std::function<std::vector<Parts>(Count)>& options);

  // Whether the player to move wins. The heaps that have moves hold at most `most_counters`.
  bool wins(std::span<const Count> heaps);

 private:
  // Sorted heaps, as the bits `size + index`. That is one to one, and fits the limit above.
  using Code = std::array<std::uint64_t, 2>;

  struct Heap {
    std::uint8_t stand_in = 0;  // the smallest heap that plays the same in every sum
    int nim_size = -1;          // of the Nim heap that it equals, if there is one
    int normal_value = 0;
    std::vector<std::array<std::uint8_t, 2>> options;  // as stand-ins, each once
  };

  class Sum;

  void classify(Count size, const std::vector<Parts>& options);
  void add(Sum& sum, std::uint8_t heap) const;
  template <class Visit>
  bool any_option(const Sum& sum, Visit visit) const;
  bool search(const Sum& sum);
  std::size_t slot_of(const Code& code) const;
  void remember(const Code& code, bool wins);

  std::vector<Heap> heaps_;
  // An open-addressed table; a node-based map would be several times slower and larger.
  std::vector<Code> codes_;
  std::vector<bool> results_;
  std::size_t stored_ = 0;
};

}  // namespace misere::nim

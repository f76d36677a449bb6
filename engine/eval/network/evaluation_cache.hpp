#pragma once

#include <array>

#include "engine/eval/network/evaluator.hpp"
#include "engine/games/losing/position.hpp"

namespace misere {
inline namespace MISERE_PATH {

// The network behind one thread's evaluation cache.
class CachedEvaluator {
 public:
  void use(const Network& network, Rules rules) {
    evaluator_.use(network);
    is_suicide_ = rules.variant == Variant::kSuicide;
    salt_ = network.identity() + (is_suicide_ ? Key{1} << 32 : 0);
  }

  void prefetch(const LosingPosition& position, int head_set = 0) const {
    __builtin_prefetch(&cache_[slot_of(position, head_set)]);
  }

  // Each iteration meets the leaves of the one before it again.
  [[gnu::always_inline]] Score evaluate(const LosingPosition& position, const Reach& mover_reach,
                                        int head_set = 0) {
    Key& slot = cache_[slot_of(position, head_set)];
    const Key check = (position.key() ^ salt_) >> 16;
    if (slot >> 16 == check) return static_cast<std::int16_t>(slot);
    const Score score = evaluator_.evaluate(
        {position.board(), position.side_to_move(), mover_reach}, is_suicide_, head_set);
    slot = check << 16 | static_cast<std::uint16_t>(score);
    return score;
  }

 private:
  std::size_t slot_of(const LosingPosition& position, int head_set) const {
    return (position.key() ^ static_cast<Key>(head_set)) % cache_.size();
  }

  Evaluator evaluator_;
  bool is_suicide_ = false;
  Key salt_ = 0;  // so that nothing need be cleared for another network or other rules
  std::array<Key, 1 << 17> cache_{};  // a key's upper 48 bits, and the score
};

}  // namespace MISERE_PATH
}  // namespace misere

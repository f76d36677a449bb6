#pragma once

#include <array>
#include <optional>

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

  void prefetch(const LosingPosition& position) const {
    __builtin_prefetch(&cache_[position.key() % cache_.size()]);
  }

  [[gnu::always_inline]] Score evaluate(const LosingPosition& position, const Reach& mover_reach) {
    if (const std::optional<Score> known = probe(position)) return *known;
    return compute(position, Tactics(position.board(), position.side_to_move(), mover_reach));
  }

  [[gnu::always_inline]] Score evaluate(const LosingPosition& position, const Tactics& tactics) {
    if (const std::optional<Score> known = probe(position)) return *known;
    return compute(position, tactics);
  }

 private:
  Key check_of(const LosingPosition& position) const { return (position.key() ^ salt_) >> 16; }

  // Each iteration meets the leaves of the one before it again.
  [[gnu::always_inline]] std::optional<Score> probe(const LosingPosition& position) const {
    const Key slot = cache_[position.key() % cache_.size()];
    if (slot >> 16 != check_of(position)) return std::nullopt;
    return static_cast<std::int16_t>(slot);
  }

  [[gnu::always_inline]] Score compute(const LosingPosition& position, const Tactics& tactics) {
    const Score score = evaluator_.evaluate(tactics, is_suicide_);
    cache_[position.key() % cache_.size()] =
        check_of(position) << 16 | static_cast<std::uint16_t>(score);
    return score;
  }

  Evaluator evaluator_;
  bool is_suicide_ = false;
  Key salt_ = 0;  // so that nothing need be cleared for another network or other rules
  std::array<Key, 1 << 17> cache_{};  // a key's upper 48 bits, and the score
};

}  // namespace MISERE_PATH
}  // namespace misere

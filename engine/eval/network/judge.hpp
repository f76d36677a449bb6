#pragma once

#include <array>
#include <optional>

#include "engine/eval/network/evaluator.hpp"
#include "engine/games/losing/position.hpp"

namespace misere {
inline namespace MISERE_PATH {

// Asks the network about quiet positions, and no more often than it must.
class Judge {
 public:
  void use(const Network& network, Rules rules) {
    evaluator_.use(network);
    is_suicide_ = rules.variant == Variant::kSuicide;
    salt_ = network.identity() + (is_suicide_ ? Key{1} << 32 : 0);
  }

  void prefetch(const LosingPosition& position) const {
    __builtin_prefetch(&recent_[position.key() % recent_.size()]);
  }

  [[gnu::always_inline]] Score evaluate(const LosingPosition& position, const Reach& mover_reach) {
    if (const std::optional<Score> known = recall(position)) return *known;
    return work_out(position, Tactics(position.board(), position.side_to_move(), mover_reach));
  }

  [[gnu::always_inline]] Score evaluate(const LosingPosition& position, const Tactics& tactics) {
    if (const std::optional<Score> known = recall(position)) return *known;
    return work_out(position, tactics);
  }

 private:
  Key check_of(const LosingPosition& position) const { return (position.key() ^ salt_) >> 16; }

  // Each iteration meets the leaves of the one before it again.
  [[gnu::always_inline]] std::optional<Score> recall(const LosingPosition& position) const {
    const Key slot = recent_[position.key() % recent_.size()];
    if (slot >> 16 != check_of(position)) return std::nullopt;
    return static_cast<std::int16_t>(slot);
  }

  [[gnu::always_inline]] Score work_out(const LosingPosition& position, const Tactics& tactics) {
    const Score score = evaluator_.evaluate(tactics, is_suicide_);
    recent_[position.key() % recent_.size()] =
        check_of(position) << 16 | static_cast<std::uint16_t>(score);
    return score;
  }

  Evaluator evaluator_;
  bool is_suicide_ = false;
  Key salt_ = 0;  // so that nothing need be cleared for another network or other rules
  std::array<Key, 1 << 15> recent_{};  // a key's upper 48 bits, and the score
};

}  // namespace MISERE_PATH
}  // namespace misere

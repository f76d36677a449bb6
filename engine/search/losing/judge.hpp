#pragma once

#include <array>
#include <span>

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
    last_evaluated_ = 0;
  }

  // Each iteration meets the leaves of the one before it again.
  std::optional<Score> recall(Key key) const {
    const Key slot = recent_[key % recent_.size()];
    if (((slot ^ key ^ salt_) >> 16) != 0) return std::nullopt;
    return static_cast<std::int16_t>(slot);
  }

  Score evaluate(Key key, const Tactics& tactics) {
    const Score score = evaluator_.evaluate(tactics, is_suicide_);
    recent_[key % recent_.size()] = ((key ^ salt_) >> 16 << 16) | static_cast<std::uint16_t>(score);
    last_evaluated_ = key;
    return score;
  }

  // Valid until the next call.
  std::span<const int> rate(Key key, const Tactics& tactics, const MoveList& moves) {
    if (key != last_evaluated_) evaluate(key, tactics);
    const std::span<int> ratings = std::span(ratings_).first(moves.size());
    evaluator_.rate_moves(tactics, moves, ratings);
    return ratings;
  }

 private:
  Evaluator evaluator_;
  bool is_suicide_ = false;
  Key salt_ = 0;  // so that nothing need be cleared for another network or other rules
  Key last_evaluated_ = 0;
  std::array<Key, 1 << 16> recent_{};  // a key's upper 48 bits, and the score
  std::array<int, MoveList::kCapacity> ratings_{};
};

}  // namespace MISERE_PATH
}  // namespace misere

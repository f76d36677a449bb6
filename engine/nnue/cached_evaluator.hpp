#pragma once

#include "engine/games/losing/position.hpp"
#include "engine/nnue/evaluation_cache.hpp"
#include "engine/nnue/evaluator.hpp"

namespace misere {
inline namespace MISERE_PATH {

// One thread's network behind an evaluation cache, which must outlive it.
class CachedEvaluator {
 public:
  explicit CachedEvaluator(EvaluationCache& cache) : cache_(cache) {}

  void use(const Network& network, Rules rules) {
    evaluator_.use(network);
    is_suicide_ = rules.variant == Variant::kSuicide;
    salt_ = network.identity() + (is_suicide_ ? Key{1} << 32 : 0);
  }

  void prefetch(const LosingPosition& position, int head_set = 0) const {
    cache_.prefetch(key_of(position, head_set));
  }

  // Each iteration meets the leaves of the one before it again, and each thread those of the
  // others.
  [[gnu::always_inline]] Score evaluate(const LosingPosition& position, const Reach& mover_reach,
                                        int head_set = 0) {
    const Key key = key_of(position, head_set);
    const auto fresh = [&]() __attribute__((always_inline)) {
      return evaluator_.evaluate({position.board(), position.side_to_move(), mover_reach},
                                 is_suicide_, head_set);
    };
    const std::optional<Score> known = cache_.find(key);
    assert(!known || !is_sampled(key >> 16) || *known == fresh());
    if (known) return *known;
    const Score score = fresh();
    cache_.store(key, score);
    return score;
  }

 private:
  Key key_of(const LosingPosition& position, int head_set) const {
    return position.key() ^ salt_ ^ static_cast<Key>(head_set);
  }

  Evaluator evaluator_;
  EvaluationCache& cache_;
  bool is_suicide_ = false;
  Key salt_ = 0;  // so that nothing need be cleared for another network or other rules
};

}  // namespace MISERE_PATH
}  // namespace misere

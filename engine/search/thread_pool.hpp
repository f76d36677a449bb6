#pragma once

#include <deque>
#include <memory>
#include <vector>

#include "engine/platform/thread.hpp"
#include "engine/search/root_search.hpp"

namespace misere {

// The threads that search one variant, and what they have learnt. Lazy SMP: helper threads search
// the same moves, and contribute only through the transposition table and the evaluation cache.
class ThreadPool {
 public:
  // Must succeed once before a search. It forgets earlier searches, and a failure changes nothing.
  Status prepare(Variant variant, int threads, int hash_megabytes);

  void forget();

  // These block until `control` or a limit ends them. The listener is called on this thread.
  SearchResult search(const GameRecord& game, const Limits& limits, const PlayingStyle& style,
                      SearchControl& control, const ProgressListener& listener = {});
  SearchResult search(RootSearch& root);

 private:
  TranspositionTable tt_;
  std::unique_ptr<EvaluationCache> cache_;
  std::vector<std::unique_ptr<TreeSearch>> trees_;  // one a thread
  std::deque<TaskThread> helpers_;  // kept between moves, for the trees after the first
};

}  // namespace misere

#include "engine/search/thread_pool.hpp"

#include <fmt/format.h>

#include <new>

namespace misere {

Status ThreadPool::prepare(Variant variant, int threads, int hash_megabytes) {
  const SearchNeeds needs = search_needs(variant);
  try {
    std::vector<std::unique_ptr<TreeSearch>> trees(needs.threads ? static_cast<std::size_t>(threads)
                                                                 : 1);
    auto cache = std::make_unique<EvaluationCache>(trees.size());
    for (auto& tree : trees) tree = make_tree_search(variant, tt_, *cache);
    tt_.clear_with(threads);
    if (tt_.megabytes() != static_cast<std::size_t>(hash_megabytes)) {
      if (Status resized = tt_.resize(hash_megabytes); !resized) return resized;
    }
    helpers_.resize(trees.size() - 1);
    trees_ = std::move(trees);
    cache_ = std::move(cache);
    tt_.lend_quarters(needs.quarters_of_hash_for_solver);
    return {};
  } catch (const std::bad_alloc&) {
    return Error{fmt::format("not enough memory for {} threads", threads)};
  }
}

void ThreadPool::forget() {
  tt_.clear();
  for (const auto& tree : trees_) tree->forget();
}

SearchResult ThreadPool::search(const GameRecord& game, const Limits& limits,
                                const PlayingStyle& style, SearchControl& control,
                                const ProgressListener& listener) {
  if (legal_moves(game.position()).empty())
    return {.score = score_of(*game.outcome(), game.side_to_move(), 0)};
  RootSearch root(game.position(), game.recent_keys(), limits, style, control);
  root.mind(game, trees_.size());
  if (listener) {
    root.report_to([&](SearchProgress progress) {
      progress.hash_permille = tt_.permille_full();
      listener(progress);
    });
  }
  return search(root);
}

SearchResult ThreadPool::search(RootSearch& root) {
  tt_.start_search();
  const std::size_t threads = root.wants_helpers() ? trees_.size() : 1;
  for (std::size_t thread = 1; thread < threads; ++thread) {
    const auto help = [&, thread] { root.help(*trees_[thread], static_cast<int>(thread)); };
    if (!helpers_[thread - 1].submit(help)) break;  // the search does without
  }
  SearchResult result = root.lead(*trees_[0]);
  for (TaskThread& helper : helpers_) helper.wait();
  result.nodes = root.nodes();
  return result;
}

}  // namespace misere

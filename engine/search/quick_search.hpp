#pragma once

#include "engine/search/thread_pool.hpp"

namespace misere {

// One thread's short, repeatable searches of losing chess, without the book.
class QuickSearch {
 public:
  // A search ends with the iteration in which it passes `nodes`.
  static Result<std::unique_ptr<QuickSearch>> create(const NetsAndTables& nets_and_tables,
                                                     std::uint64_t nodes);

  const NetsAndTables& nets_and_tables() const { return style_.nets_and_tables; }
  void forget() { pool_.forget(); }
  void use(const losing::Parameters& parameters) { style_.parameters = parameters; }

  // There must be a move. `moves` may name some of them, and the usual nodes are divided by
  // `haste`.
  SearchResult search(const GameRecord& game, std::span<const Move> moves = {},
                      std::uint64_t haste = 1);
  SearchResult search(const LosingPosition& position, std::span<const Key> recent_keys);
  // With other limits than the usual.
  SearchResult search(const LosingPosition& position, std::span<const Key> recent_keys,
                      const Limits& limits);

 private:
  PlayingStyle style_;
  Limits limits_;
  ThreadPool pool_;
};

}  // namespace misere

#pragma once

#include <memory>

#include "engine/games/game_record.hpp"
#include "engine/search/tree_search.hpp"

namespace misere {

// One thread's short, repeatable searches of losing chess, with no set-up between them.
class QuickSearch {
 public:
  struct BestMove {
    Move move;
    Score score;
  };

  // A search ends with the iteration in which it passes `nodes`.
  static Result<std::unique_ptr<QuickSearch>> create(const Knowledge& knowledge,
                                                     std::uint64_t nodes);

  const Knowledge& knowledge() const { return knowledge_; }
  std::uint64_t last_nodes() { return tree_->nodes().count(); }
  void forget();
  void use(const losing::Parameters& parameters) { parameters_ = parameters; }

  // There must be a move.
  BestMove search(const LosingPosition& position, std::span<const Key> recent_keys);
  BestMove search(const GameRecord& game);
  // Among some of the legal moves.
  BestMove search(const GameRecord& game, const MoveList& moves);
  // With other nodes than the usual, and `limits` that may end an iteration.
  BestMove search(const LosingPosition& position, std::span<const Key> recent_keys,
                  std::uint64_t nodes, const Limits& limits);

 private:
  QuickSearch(Knowledge knowledge, std::uint64_t nodes)
      : knowledge_(std::move(knowledge)), nodes_(nodes) {}

  BestMove search(const LosingPosition& position, std::span<const Key> recent_keys,
                  const MoveList& moves, std::uint64_t nodes, const Limits& limits);

  Knowledge knowledge_;
  std::uint64_t nodes_;
  losing::Parameters parameters_;
  TranspositionTable tt_;
  EvaluationCache cache_;
  std::unique_ptr<TreeSearch> tree_;
};

}  // namespace misere

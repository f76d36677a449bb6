#pragma once

#include <memory>

#include "engine/core/random.hpp"
#include "engine/games/game_record.hpp"
#include "engine/search/tree_search.hpp"

namespace misere::train {

// One thread's repeatable searches of a few thousand nodes, with no set-up between them.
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
  void forget();
  void use(const losing::Parameters& parameters) { parameters_ = parameters; }

  // There must be a move.
  BestMove search(const LosingPosition& position, std::span<const Key> recent_keys);
  BestMove search(const GameRecord& game);

  // A few random moves that leave the score within `largest_score`.
  GameRecord random_opening(Rules rules, Score largest_score, Random& random);

 private:
  QuickSearch(Knowledge knowledge, std::uint64_t nodes)
      : knowledge_(std::move(knowledge)), nodes_(nodes) {}

  Knowledge knowledge_;
  std::uint64_t nodes_;
  losing::Parameters parameters_;
  TranspositionTable tt_;
  std::unique_ptr<TreeSearch> tree_;
};

inline const LosingPosition& position_of(const GameRecord& game) {
  return std::get<LosingPosition>(game.position());
}

// Whether a level game has gone so long without a capture or pawn move that it is called a draw.
inline bool is_shuffling(const LosingPosition& position, Score score) {
  return position.halfmove_clock() >= 24 && std::abs(score) <= 150;
}

inline Move random_move(const MoveList& moves, Random& random) {
  return moves[random.below(moves.size())];
}

}  // namespace misere::train

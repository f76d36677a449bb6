#pragma once

#include <array>
#include <memory>
#include <span>

#include "engine/games/variants.hpp"
#include "engine/nnue/evaluation_cache.hpp"
#include "engine/search/control.hpp"
#include "engine/search/nets_and_tables.hpp"
#include "engine/search/parameters.hpp"
#include "engine/search/transposition_table.hpp"

namespace misere {

inline constexpr int kMaxPly = 250;

// The triangular table of principal variations: the best line below each ply of the current path.
class PvTable {
 public:
  void clear(int ply) { sizes_[ply] = 0; }
  void extend(int ply, Move move) {
    assert(ply <= kMaxPly && sizes_[ply + 1] <= kMaxPly);
    lines_[ply][0] = move;
    std::copy_n(lines_[ply + 1].begin(), sizes_[ply + 1], lines_[ply].begin() + 1);
    sizes_[ply] = sizes_[ply + 1] + 1;
  }
  void assign(int ply, std::span<const Move> line) {
    std::copy(line.begin(), line.end(), lines_[ply].begin());
    sizes_[ply] = line.size();
  }
  std::span<const Move> from(int ply) const { return {lines_[ply].data(), sizes_[ply]}; }

 private:
  std::array<std::array<Move, kMaxPly + 1>, kMaxPly + 2> lines_{};
  std::array<std::size_t, kMaxPly + 2> sizes_{};
};

struct SearchRoot {
  const AnyPosition& position;
  std::span<const Key> recent_keys;
  const NetsAndTables& nets_and_tables;
  // Search every move to the full depth, so that finding no win proves there is none.
  bool exhaustive = false;
  // Use the game's exact solver, if it has one. Only one thread may.
  bool uses_solver = false;
  losing::Parameters parameters{};
  // For the endgame tables, to which a key is not enough.
  std::span<const LosingPosition> seen_twice{};
};

// One thread's search below the root moves. Each game brings its own; iterative deepening, time,
// threads and skill are shared.
class TreeSearch {
 public:
  TreeSearch() = default;
  TreeSearch(const TreeSearch&) = delete;
  TreeSearch& operator=(const TreeSearch&) = delete;
  virtual ~TreeSearch();

  // Drops what earlier searches have taught.
  virtual void forget() = 0;
  virtual void set_root(const SearchRoot& root) = 0;
  // Whether one pass gives the exact score of every move, so that more depth is pointless.
  virtual bool is_perfect() const { return false; }
  // Whether a root move is known to draw, though its score ranks it among the others that do.
  virtual bool is_proven_draw(Move /*move*/) const { return false; }
  // Scores a root move, given how many were tried before it in this pass. Outside the window the
  // score is a bound, and once the search has stopped it means nothing.
  virtual Score search_root_move(Move move, int tried, int depth, Score alpha, Score beta) = 0;

  // What follows the last root move, if its score was inside the window.
  std::span<const Move> replies() const { return pv_.from(1); }
  NodeCounter& nodes() { return nodes_; }
  int take_selective_depth() { return std::exchange(selective_depth_, 0); }

 protected:
  NodeCounter nodes_;
  PvTable pv_;
  int selective_depth_ = 0;
};

// What a game's search can use.
struct SearchNeeds {
  bool threads;
  int quarters_of_hash_for_solver;
};

SearchNeeds search_needs(Variant variant);
// The table and the cache must outlive the search.
std::unique_ptr<TreeSearch> make_tree_search(Variant variant, TranspositionTable& tt,
                                             EvaluationCache& cache);

// Each game's folder defines its own.
template <CpuPath Path>
std::unique_ptr<TreeSearch> make_losing_search(TranspositionTable& tt, EvaluationCache& cache);
template <CpuPath Path>
std::unique_ptr<TreeSearch> make_pawn_war_search(TranspositionTable& tt);
std::unique_ptr<TreeSearch> make_rabbit_search();

}  // namespace misere

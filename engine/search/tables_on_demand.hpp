#pragma once

#include <optional>
#include <span>
#include <unordered_set>

#include "engine/search/control.hpp"
#include "engine/search/iterative_deepening.hpp"
#include "engine/search/nets_and_tables.hpp"

namespace misere {

class MadeTables;

// Shares one search's time with the making of endgame tables: for the root if it is an ending, and
// otherwise for the ending that the best line leads to.
class TablesOnDemand {
 public:
  // A search by nodes or depth gets the root's tables now, or none.
  TablesOnDemand(const NetsAndTables& nets_and_tables, const AnyPosition& root,
                 const Limits& limits, SearchControl& control);

  // With the tables that this search may see.
  const NetsAndTables& nets_and_tables() const { return nets_and_tables_; }
  // Whether such limits on every move are enough to win what the opening book has left out of a
  // win of so many moves.
  bool can_finish_book_win(int moves) const;

  // These return true if the tables have only now come to know the root.
  bool work_after_iteration(const RootMove& best);
  // The move is chosen, and has left some of its time.
  bool use_spare_time(const RootMove& best);

 private:
  struct Target {
    LosingPosition position;
    bool is_root;
    double seconds;  // that it was expected to take
  };

  void choose_target(const RootMove& best);
  bool consider(const LosingPosition& position, bool is_root);
  double most_seconds(bool is_root) const;
  bool make_until(double seconds);

  NetsAndTables nets_and_tables_;
  const LosingPosition* root_;
  const Limits& limits_;
  SearchControl& control_;
  bool has_endings_ = false;
  MadeTables* made_ = nullptr;  // null if this search makes no more
  bool is_root_known_ = false;
  std::optional<Target> target_;
  std::unordered_set<Key> considered_;
  double seconds_making_ = 0;
};

}  // namespace misere

#pragma once

#include "engine/games/game_record.hpp"
#include "engine/search/book_root.hpp"
#include "engine/search/report.hpp"
#include "engine/search/skill.hpp"
#include "engine/search/tables_on_demand.hpp"
#include "engine/search/variety.hpp"

namespace misere {

struct PlayingStyle {
  int line_count = 1;
  Skill skill{};
  std::uint64_t seed = 0;   // for variety, and the mistakes of a limited skill
  bool uses_solver = true;  // at full strength, where the game has one
  Score variety = 0;        // how much an opening move may give away
  NetsAndTables nets_and_tables{};
  // The game goes on with such limits, so a win is announced only if they are enough to win it.
  bool plays_on = false;
  losing::Parameters parameters{};
};

// One search from start to result: which moves are worth it, when it ends, and what it reports.
class RootSearch {
 public:
  // The position must have a move. All references must outlive the search.
  RootSearch(const AnyPosition& position, std::vector<Key> recent_keys, const Limits& limits,
             const PlayingStyle& style, SearchControl& control);

  // Of the game that has led to the position: its repetitions, its move number and the book.
  void mind(const GameRecord& game, std::size_t threads);
  void report_to(ProgressListener listener) { listener_ = std::move(listener); }

  // Helpers would let a limited skill see deeper than it should.
  bool wants_helpers() const { return !skill_.is_limited() && !ready_; }
  // One thread leads, and stops the others when it is done.
  SearchResult lead(TreeSearch& tree);
  void help(TreeSearch& tree, int thread) const;
  std::uint64_t nodes() const { return control_.nodes(); }

 private:
  SearchResult search(TreeSearch& tree);
  SearchRoot search_root() const;
  void consult_book(const GameRecord& game, std::size_t threads);
  bool is_worth_more_than(std::uint64_t nodes, std::size_t threads) const;
  Random random() const;
  void withhold_unsafe_promise(const ProofBook& proofs);
  Score true_score(const RootMove& move) const;
  SearchResult result_of(const RootMove& choice) const;
  bool deepen(TreeSearch& tree, IterativeDeepening& deepening, int last_depth, bool exhaustive);
  void report(const IterativeDeepening& deepening, const RootMove* choice = nullptr) const;
  void report(const RootMove& move, int rank) const;

  const AnyPosition& position_;
  const Limits& limits_;
  const PlayingStyle& style_;
  SearchControl& control_;
  ProgressListener listener_;
  Skill skill_;
  Variety variety_;
  std::vector<Key> keys_;
  std::vector<LosingPosition> seen_twice_;
  std::vector<Move> moves_;
  TablesOnDemand tables_;
  BookRoot book_;
  std::optional<RootMove> ready_;     // from the book, with no need for a search
  const TreeSearch* tree_ = nullptr;  // of the leading thread
};

}  // namespace misere

#include "engine/solver/dfpn/fortress.hpp"

#include <deque>
#include <unordered_map>

#include "engine/solver/dfpn/goal.hpp"

namespace misere::solver {
namespace {

// Takes every position for safe until it falls. The attacker's positions get all of their moves,
// and the defender's one at a time. When nothing is left to look at, the rest is a fortress.
class FortressSearch {
 public:
  FortressSearch(const Goal& goal, DfpnPool& pool, bool counts_plies)
      : pool_(pool), counts_plies_(counts_plies) {
    place_of(as_counted(goal));
  }

  Fortress run(std::uint64_t most_positions, const Deadline& deadline) {
    constexpr std::uint64_t kLinksOfAPosition = 8;
    while (!waiting_.empty() && !places_.front().has_fallen) {
      if (places_.size() > most_positions || links_.size() > kLinksOfAPosition * most_positions ||
          deadline.has_passed()) {
        return {Fortress::State::kTooLarge};
      }
      const Index index = waiting_.front();
      waiting_.pop_front();
      if (!places_[index].has_fallen && !hold(index)) fall(index);
    }
    if (places_.front().has_fallen) return {Fortress::State::kFalls};
    return {Fortress::State::kHolds, places_.front().move};
  }

 private:
  using Index = std::uint32_t;
  static constexpr Index kNoLink = UINT32_MAX;

  struct Place {
    Goal goal;
    Index first_link = kNoLink;
    Move move{};
    bool has_fallen = false;
  };

  // In the list of the positions that count on one.
  struct Link {
    Index parent;
    Index next;
  };

  static Key key_of(const Goal& goal) {
    return goal.key() ^ mix(static_cast<Key>(goal.plies_left));
  }

  Index place_of(const Goal& goal) {
    const auto [found, is_new] = indices_.try_emplace(key_of(goal), places_.size());
    if (is_new) {
      places_.push_back({goal});
      waiting_.push_back(found->second);
    }
    return found->second;
  }

  void count_on(Index parent, const Goal& child) {
    Place& place = places_[place_of(child)];
    links_.push_back({parent, std::exchange(place.first_link, static_cast<Index>(links_.size()))});
  }

  // With all of the 50 moves in hand, a disproof holds with any clock.
  Goal as_counted(Goal goal) const {
    if (!counts_plies_) goal.plies_left = kFiftyMovePlies;
    return goal;
  }

  // A place that is there already costs nothing more, which counts as a disproof number of 0.
  NodeValue assess(const Goal& goal) {
    const auto found = indices_.find(key_of(goal));
    if (found == indices_.end()) {
      const NodeValue value = pool_.assess(goal);
      return value.is_repeating() ? NodeValue{{1, ProofNumbers::kLeast}} : value;
    }
    return places_[found->second].has_fallen ? NodeValue::proven(0, 1) : NodeValue{{1, 0}};
  }

  bool hold(Index index) {
    const Goal goal = places_[index].goal;
    options_.clear();
    for (const Move move : legal_moves(goal.position)) {
      ForcedSequence sequence(goal, move);
      sequence.goal = as_counted(sequence.goal);
      const NodeValue value = assess(sequence.goal);
      if (value.is_open()) {
        options_.emplace_back(sequence, value.numbers.disproof);
      } else if (value.is_proven() == goal.is_attackers_turn()) {
        places_[index].move = move;
        return value.is_disproven();
      }
    }
    if (goal.is_attackers_turn()) {
      for (const auto& option : options_) count_on(index, option.first.goal);
      return true;
    }
    if (options_.empty()) return false;
    const ForcedSequence& safest =
        std::min_element(options_.begin(), options_.end(), [](auto& left, auto& right) {
          return left.second < right.second;
        })->first;
    places_[index].move = safest.move;
    count_on(index, safest.goal);
    return true;
  }

  void fall(Index first) {
    assert(!places_[first].has_fallen);
    places_[first].has_fallen = true;
    for (std::vector<Index> fallen{first}; !fallen.empty();) {
      Index link = places_[fallen.back()].first_link;
      fallen.pop_back();
      for (; link != kNoLink; link = links_[link].next) {
        const Index parent = links_[link].parent;
        if (!places_[parent].goal.is_attackers_turn()) {
          waiting_.push_front(parent);
        } else if (!std::exchange(places_[parent].has_fallen, true)) {
          fallen.push_back(parent);
        }
      }
    }
  }

  DfpnPool& pool_;
  bool counts_plies_;
  std::deque<Place> places_;
  std::deque<Link> links_;
  std::unordered_map<Key, Index> indices_;
  std::deque<Index> waiting_;
  std::vector<std::pair<ForcedSequence, float>> options_;
};

}  // namespace

Fortress Fortress::seek(const Goal& goal, DfpnPool& pool, Plan plan, const Deadline& deadline) {
  const std::uint64_t most = std::min<std::uint64_t>(plan.most_positions, 1 << 28);
  return FortressSearch(goal, pool, plan.counts_plies).run(most, deadline);
}

}  // namespace misere::solver

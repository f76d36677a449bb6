#include "engine/book/study/study_tree.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

namespace misere {

// One growth of the tree, best first.
class StudyTree::Growth {
 public:
  Growth(StudyTree& tree, std::size_t moves, std::size_t lines)
      : tree_(tree), steps_(tree.steps_), source_(tree.source_), moves_(moves), lines_(lines) {}

  void run_from(Index first) {
    wait(first, std::nullopt);
    while (!waiting_.empty() && -std::get<0>(waiting_.begin()->first) >= least_importance_) {
      const auto next = waiting_.extract(waiting_.begin());
      const Index index = std::get<2>(next.key());
      if (!next.mapped()) {
        find_replies(index);
      } else if (steps_.size() < moves_ || source_.wins_by_force()) {
        add_reply(index, *next.mapped());
      }
    }
  }

 private:
  void wait(Index index, std::optional<StudyStep> reply) {
    const double importance = reply ? reply->importance : steps_[index].importance;
    waiting_.emplace(std::tuple(-importance, steps_[index].ply, index), std::move(reply));
  }

  bool transposes(Index index) {
    const auto earlier = continued_.find(steps_[index].position.key());
    if (earlier != continued_.end() && earlier->second != index)
      steps_[index].transposes_to = earlier->second;
    return steps_[index].transposes_to.has_value();
  }

  void find_replies(Index index) {
    const GameRecord game = tree_.game_at(index);
    if (game.refereed_outcome()) return;
    const std::vector<StudyStep> replies = source_.replies(steps_[index], game);
    // The opponent's last capture ends a line even where there is no room.
    if (replies.size() == 1 && legal_moves(replies[0].position).empty()) {
      tree_.add(index, replies[0]);
    } else if (!replies.empty() && !transposes(index) && steps_.size() < moves_) {
      for (const StudyStep& reply : replies) wait(index, reply);
    }
  }

  void add_reply(Index index, const StudyStep& reply) {
    // Without room for more lines, those that there are go on until they are this much rarer.
    constexpr double kShareOfALongerLine = 0.2;
    const bool is_new_line = !steps_[index].children.empty();
    if (is_new_line && ends_ == lines_) {
      least_importance_ = std::max(least_importance_, kShareOfALongerLine * reply.importance);
      return;
    }
    // Another way to this position may have been continued since its replies began to wait.
    if (transposes(index)) return;
    GameRecord game = tree_.game_at(index);
    game.play(reply.move);
    const bool is_over = game.refereed_outcome().has_value();
    const std::optional<StudyStep> own = is_over ? std::nullopt : source_.own_move(reply, game);
    if (!is_over && !own) return;
    continued_.emplace(steps_[index].position.key(), index);
    ends_ += is_new_line ? 1 : 0;
    const Index added = tree_.add(index, reply);
    if (own) wait(tree_.add(added, *own), std::nullopt);
  }

  StudyTree& tree_;
  std::vector<StudyStep>& steps_;
  StudySource& source_;
  std::size_t moves_;
  std::size_t lines_;
  // The most important first, and then the shortest: a position to continue, or a reply of one.
  std::multimap<std::tuple<double, std::size_t, Index>, std::optional<StudyStep>> waiting_;
  std::unordered_map<Key, Index> continued_;
  std::size_t ends_ = 1;
  double least_importance_ = 0;
};

void StudyTree::grow_to(std::size_t moves, std::size_t lines) {
  steps_ = {{game_.losing()}};
  Index first = kRoot;
  if (game_.side_to_move() == student_) {
    const std::optional<StudyStep> own = source_.own_move(steps_[kRoot], game_);
    if (!own) return;
    first = add(kRoot, *own);
  }
  Growth(*this, moves, lines).run_from(first);
  for (Index index = steps_.size(); --index > kRoot;)
    steps_[steps_[index].parent].moves += steps_[index].moves;
}

StudyTree::Index StudyTree::add(Index parent, StudyStep step) {
  assert(step.position.key() == steps_[parent].position.after(step.move).key());
  step.parent = parent;
  step.ply = steps_[parent].ply + 1;
  steps_[parent].children.push_back(steps_.size());
  steps_.push_back(std::move(step));
  return steps_.size() - 1;
}

std::vector<StudyTree::Index> StudyTree::way_to(Index index) const {
  std::vector<Index> way;
  for (; index != kRoot; index = steps_[index].parent) way.push_back(index);
  std::reverse(way.begin(), way.end());
  return way;
}

GameRecord StudyTree::game_at(Index index) const {
  GameRecord game = game_;
  for (const Index each : way_to(index)) game.play(steps_[each].move);
  return game;
}

}  // namespace misere

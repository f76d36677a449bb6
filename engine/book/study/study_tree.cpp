#include "engine/book/study/study_tree.hpp"

#include <algorithm>
#include <map>
#include <tuple>
#include <unordered_map>

namespace misere {

void StudyTree::grow_to(std::size_t moves, std::size_t lines) {
  // Without room for more lines, those that there are go on until they are this much rarer.
  constexpr double kShareOfALongerLine = 0.2;
  steps_ = {{std::get<LosingPosition>(game_.position())}};
  // The most important first, and then the shortest: a position to continue, or a reply of one.
  std::multimap<std::tuple<double, std::size_t, Index>, std::optional<StudyStep>> waiting;
  const auto wait = [&](Index index, std::optional<StudyStep> reply) {
    const double importance = reply ? reply->importance : steps_[index].importance;
    waiting.emplace(std::tuple(-importance, steps_[index].ply, index), std::move(reply));
  };
  Index first = kRoot;
  if (game_.side_to_move() == student_) {
    const std::optional<StudyStep> own = source_.own_move(steps_[kRoot], game_);
    if (!own) return;
    first = add(kRoot, *own);
  }
  wait(first, std::nullopt);

  std::unordered_map<Key, Index> continued;
  std::size_t ends = 1;
  double least_importance = 0;
  while (!waiting.empty() && -std::get<0>(waiting.begin()->first) >= least_importance) {
    const auto next = waiting.extract(waiting.begin());
    const Index index = std::get<2>(next.key());
    GameRecord game = game_at(index);
    if (!next.mapped()) {
      const std::vector<StudyStep> replies =
          game.refereed_outcome() ? std::vector<StudyStep>() : source_.replies(steps_[index], game);
      const auto earlier = continued.find(steps_[index].position.key());
      if (!replies.empty() && earlier != continued.end())
        steps_[index].transposes_to = earlier->second;
      // The opponent's last capture ends a line even where there is no room.
      const bool is_last = replies.size() == 1 && legal_moves(replies[0].position).empty();
      if (is_last) steps_[index].transposes_to.reset();
      if (is_last) add(index, replies[0]);
      if (is_last || steps_[index].transposes_to || steps_.size() >= moves) continue;
      for (const StudyStep& reply : replies) wait(index, reply);
      continue;
    }
    const bool is_new_line = !steps_[index].children.empty();
    if (is_new_line && ends == lines) {
      least_importance =
          std::max(least_importance, kShareOfALongerLine * next.mapped()->importance);
      continue;
    }
    if (steps_.size() >= moves && !source_.wins_by_force()) break;
    // Another way to this position may have been continued since its replies began to wait.
    if (const Index own = continued.emplace(steps_[index].position.key(), index).first->second;
        own != index) {
      steps_[index].transposes_to = own;
      continue;
    }
    game.play(next.mapped()->move);
    const bool is_over = game.refereed_outcome().has_value();
    const std::optional<StudyStep> own =
        is_over ? std::nullopt : source_.own_move(*next.mapped(), game);
    if (!is_over && !own) {
      if (!is_new_line) continued.erase(steps_[index].position.key());
      continue;
    }
    ends += is_new_line ? 1 : 0;
    const Index reply = add(index, *next.mapped());
    if (own) wait(add(reply, *own), std::nullopt);
  }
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

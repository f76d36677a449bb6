#include "engine/book/study/study_tree.hpp"

#include <algorithm>
#include <set>
#include <tuple>

namespace misere::solver {

void StudyTree::grow_to(std::size_t moves) {
  steps_ = {{std::get<LosingPosition>(proof_.game().position()), proof_.root()}};
  // The hardest position comes first, and of the ways to it the shortest.
  std::set<std::tuple<float, std::size_t, Index>> waiting;
  const auto wait = [&](Index index) {
    waiting.emplace(-extents_[steps_[index].node].moves, steps_[index].ply, index);
  };
  wait(answer(kRoot));
  std::unordered_map<Proof::Node, Index> continued;
  while (!waiting.empty()) {
    const Index index = std::get<2>(waiting.extract(waiting.begin()).value());
    // The loser's last capture ends the line.
    if (const auto last = proof_.branches(steps_[index].node);
        moves_to_win(index) == 0 && !last.empty())
      add(index, last[0]);
    Step& step = steps_[index];
    step.is_rest_forced = is_forced(step.position, step.node);
    if (step.is_rest_forced || moves_to_win(index) <= kMovesOfANearWin) continue;
    if (const auto earlier = continued.find(step.node); earlier != continued.end()) {
      step.transposes_to = earlier->second;
    } else if (steps_.size() < moves) {
      continued.emplace(step.node, index);
      for (const Proof::Branch& defence : proof_.hardest_first(step.node, extents_))
        wait(answer(add(index, defence)));
    }
  }
  for (Index index = steps_.size(); --index > kRoot;)
    steps_[steps_[index].parent].moves += steps_[index].moves;
}

StudyTree::Index StudyTree::add(Index parent, Proof::Branch branch) {
  Step step{steps_[parent].position.after(branch.move), branch.next, branch.move, parent,
            steps_[parent].ply + 1};
  steps_[parent].children.push_back(steps_.size());
  steps_.push_back(std::move(step));
  return steps_.size() - 1;
}

StudyTree::Index StudyTree::answer(Index index) {
  const auto branches = proof_.branches(steps_[index].node);
  const bool is_winners_turn = steps_[index].position.side_to_move() == proof_.winner();
  return is_winners_turn && !branches.empty() ? add(index, branches[0]) : index;
}

bool StudyTree::is_forced(const LosingPosition& position, Proof::Node node) {
  const auto branches = proof_.branches(node);
  if (branches.size() > 1 && !position.is_capture(branches[0].move)) return false;
  if (const auto known = is_forced_.find(node); known != is_forced_.end()) return known->second;
  const bool are_all = std::all_of(branches.begin(), branches.end(), [&](Proof::Branch branch) {
    return is_forced(position.after(branch.move), branch.next);
  });
  if (branches.size() > 1) is_forced_.emplace(node, are_all);
  return are_all;
}

}  // namespace misere::solver

#include <algorithm>
#include <unordered_map>

#include "engine/book/study/sources.hpp"
#include "engine/messages/book.hpp"

namespace misere {
namespace {

class ProofSource final : public StudySource {
 public:
  explicit ProofSource(const Proof& proof) : proof_(proof), extents_(proof.extents()) {}

  std::optional<StudyStep> own_move(const StudyStep& step, const GameRecord& /*game*/) override {
    const auto branches = proof_.branches(node_of(step));
    if (branches.empty()) return std::nullopt;
    return StudyStep{step.position.after(branches[0].move), branches[0].move, branches[0].next,
                     extents_[branches[0].next].moves};
  }

  std::vector<StudyStep> replies(const StudyStep& step, const GameRecord& /*game*/) override {
    std::vector<StudyStep> steps;
    const bool is_last = moves_to_win(step) == 0;
    if (!is_last &&
        (moves_to_win(step) <= kMovesOfANearWin || is_forced(step.position, node_of(step))))
      return steps;
    for (const Proof::Branch& defence : proof_.hardest_first(node_of(step), extents_))
      steps.push_back({step.position.after(defence.move), defence.move, defence.next, INFINITY});
    if (is_last) steps.erase(steps.begin() + 1, steps.end());
    return steps;
  }

  std::string closing_comment(const StudyStep& step, const GameRecord& /*game*/, bool is_cut,
                              Language language) override {
    if (moves_to_win(step) == 0) return {};
    if (is_forced(step.position, node_of(step)))
      return say::kRestIsForced(language, moves_to_win(step));
    return (is_cut ? say::kRestIsLeftOut : say::kWinsInMoves)(language, moves_to_win(step));
  }

  bool wins_by_force() const override { return true; }

 private:
  // Anyone finds such a win at the board.
  static constexpr std::uint32_t kMovesOfANearWin = 3;

  Proof::Node node_of(const StudyStep& step) const { return step.move ? step.node : proof_.root(); }
  // Of the winner's, at most.
  std::uint32_t moves_to_win(const StudyStep& step) const {
    return extents_[node_of(step)].plies / 2;
  }

  // Whether the loser has only captures, or only one move, until the end.
  bool is_forced(const LosingPosition& position, Proof::Node node) {
    const auto branches = proof_.branches(node);
    if (branches.size() > 1 && !position.is_capture(branches[0].move)) return false;
    if (const auto known = is_forced_.find(node); known != is_forced_.end()) return known->second;
    const bool are_all = std::all_of(branches.begin(), branches.end(), [&](Proof::Branch branch) {
      return is_forced(position.after(branch.move), branch.next);
    });
    if (branches.size() > 1) is_forced_.emplace(node, are_all);
    return are_all;
  }

  const Proof& proof_;
  std::vector<Proof::Extent> extents_;
  std::unordered_map<Proof::Node, bool> is_forced_;
};

}  // namespace

std::unique_ptr<StudySource> study_of_proof(const Proof& proof) {
  return std::make_unique<ProofSource>(proof);
}

}  // namespace misere

#include "engine/solver/losing/notes.hpp"

#include <algorithm>
#include <unordered_set>
#include <vector>

#include "engine/solver/losing/step.hpp"
#include "engine/storage/moves.hpp"

namespace misere::solver {
namespace {

// A state is stored as its place here.
constexpr std::array kStoredStates = {Finding::State::kOpen, Finding::State::kProven,
                                      Finding::State::kRefuted, Finding::State::kStuck};
constexpr int kDeepestNote = 500;

class NoteWriter {
 public:
  NoteWriter(std::string& bytes, const FindingTable& table, float least_effort)
      : bytes_(bytes), table_(table), least_effort_(least_effort) {}

  void write(const Goal& goal, const Finding& finding, int depth) {
    put_finding(bytes_, finding);
    const bool is_worth_it = finding.effort >= least_effort_ && !finding.is_refuted() &&
                             depth < kDeepestNote && written_.insert(goal.key()).second;
    const auto children = depth == 0 || is_worth_it
                              ? known_children(goal, depth == 0 ? Move{} : finding.move)
                              : Children();
    put_varint(bytes_, children.size());
    for (const auto& [step, known] : children) {
      put_move(bytes_, step.move);
      write(step.goal, known, depth + 1);
    }
  }

 private:
  using Children = std::vector<std::pair<Step, Finding>>;

  // All of them, unless `only` is a move.
  [[gnu::noinline]] Children known_children(const Goal& goal, Move only) const {
    const MoveList moves = legal_moves(goal.position);
    std::vector<Step> steps;
    steps.reserve(moves.size());
    for (const Move move : moves) {
      if (!only || move == only) steps.emplace_back(goal, move);
    }
    for (const Step& step : steps) table_.prefetch(step.goal.key());
    Children children;
    for (const Step& step : steps) {
      const std::optional<Finding> known = table_.find(step.goal.key(), step.goal.plies_left);
      if (known && known->effort > 0 && !known->is_stuck()) children.emplace_back(step, *known);
    }
    return children;
  }

  std::string& bytes_;
  const FindingTable& table_;
  float least_effort_;
  std::unordered_set<Key> written_;
};

[[gnu::noinline]] bool is_legal_in(const Goal& goal, Move move) {
  return legal_moves(goal.position).contains(move);
}

bool read_note(ByteReader& bytes, FindingTable& table, const Goal& goal, int depth,
               const std::function<void(const Goal&, const Finding&)>& on_leaf) {
  const std::optional<Finding> finding = get_finding(bytes);
  if (!finding || depth > kDeepestNote || (finding->move && !is_legal_in(goal, finding->move)))
    return false;
  const std::optional<Finding> known = table.find(goal.key(), goal.plies_left);
  const bool is_newer = finding->is_certain() || !known || finding->effort >= known->effort;
  if (finding->effort > 0 && !finding->is_stuck() && is_newer)
    table.store(goal.key(), goal.plies_left, *finding);
  const std::uint64_t children = bytes.get_varint();
  if (children == 0 && on_leaf) on_leaf(goal, *finding);
  for (std::uint64_t child = 0; child < children; ++child) {
    const Move move = get_move(bytes);
    if (!is_legal_in(goal, move) ||
        !read_note(bytes, table, Step(goal, move).goal, depth + 1, on_leaf)) {
      return false;
    }
  }
  return !bytes.overrun();
}

}  // namespace

void put_notes(std::string& bytes, const FindingTable& table, const Goal& goal,
               float least_effort) {
  const Finding unseen{{1, 1}};
  NoteWriter(bytes, table, least_effort)
      .write(goal, table.find(goal.key(), goal.plies_left).value_or(unseen), 0);
}

bool get_notes(ByteReader& bytes, FindingTable& table, const Goal& goal,
               const std::function<void(const Goal&, const Finding&)>& on_leaf) {
  return read_note(bytes, table, goal, 0, on_leaf);
}

void put_finding(std::string& bytes, const Finding& finding) {
  const auto* state = std::find(kStoredStates.begin(), kStoredStates.end(), finding.state);
  put(bytes, static_cast<std::uint8_t>(state - kStoredStates.begin()));
  put(bytes, finding.effort);
  if (finding.is_open()) {
    put(bytes, finding.numbers.proof);
    put(bytes, finding.numbers.disproof);
  } else {
    put(bytes, finding.size);
    put(bytes, finding.plies);
    put_move(bytes, finding.move);
  }
}

std::optional<Finding> get_finding(ByteReader& bytes) {
  bool is_sound = true;
  const auto number = [&](float least) {
    const auto value = bytes.get<float>();
    is_sound = is_sound && value >= least && value <= 2 * ProofNumbers::kEndless;
    return value;
  };
  const auto state = bytes.get<std::uint8_t>();
  if (state >= kStoredStates.size()) return std::nullopt;
  const float effort = number(0);
  Finding finding = Finding::stuck();
  if (kStoredStates[state] == Finding::State::kOpen) {
    finding = {{number(ProofNumbers::kLeast), number(ProofNumbers::kLeast)}};
  } else {
    const float size = number(0);
    const int plies = bytes.get<std::uint8_t>();
    const Move move = get_move(bytes);
    if (kStoredStates[state] == Finding::State::kProven)
      finding = Finding::proven(plies, size, move);
    if (kStoredStates[state] == Finding::State::kRefuted) finding = Finding::refuted(plies, move);
  }
  finding.effort = effort;
  return is_sound && !bytes.overrun() ? std::optional(finding) : std::nullopt;
}

}  // namespace misere::solver

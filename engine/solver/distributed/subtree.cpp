#include "engine/solver/distributed/subtree.hpp"

#include <unordered_set>
#include <vector>

#include "engine/games/variants.hpp"
#include "engine/solver/dfpn/goal.hpp"
#include "engine/storage/bytes.hpp"

namespace misere::solver {
namespace {

constexpr int kDeepestNode = 500;

class SubtreeWriter {
 public:
  SubtreeWriter(std::string& bytes, const ProofNumberTable& table, float least_work)
      : bytes_(bytes), table_(table), least_work_(least_work) {}

  void write(const Goal& goal, const NodeValue& value, int depth) {
    put_value(bytes_, value);
    const bool is_worth_it = value.work >= least_work_ && !value.is_disproven() &&
                             depth < kDeepestNode && written_.insert(goal.key()).second;
    const auto children = depth == 0 || is_worth_it
                              ? known_children(goal, depth == 0 ? Move{} : value.move)
                              : Children();
    put_varint(bytes_, children.size());
    for (const auto& [sequence, known] : children) {
      put_move(bytes_, sequence.move);
      write(sequence.goal, known, depth + 1);
    }
  }

 private:
  using Children = std::vector<std::pair<ForcedSequence, NodeValue>>;

  // All of them, unless `only` is a move.
  [[gnu::noinline]] Children known_children(const Goal& goal, Move only) const {
    const MoveList moves = legal_moves(goal.position);
    std::vector<ForcedSequence> sequences;
    sequences.reserve(moves.size());
    for (const Move move : moves) {
      if (!only || move == only) sequences.emplace_back(goal, move);
    }
    for (const ForcedSequence& sequence : sequences) table_.prefetch(sequence.goal.key());
    Children children;
    for (const ForcedSequence& sequence : sequences) {
      const std::optional<NodeValue> known =
          table_.find(sequence.goal.key(), sequence.goal.plies_left);
      if (known && known->work > 0 && !known->is_repeating())
        children.emplace_back(sequence, *known);
    }
    return children;
  }

  std::string& bytes_;
  const ProofNumberTable& table_;
  float least_work_;
  std::unordered_set<Key> written_;
};

[[gnu::noinline]] bool is_legal_in(const Goal& goal, Move move) {
  return legal_moves(goal.position).contains(move);
}

bool read_node(ByteReader& bytes, ProofNumberTable& table, const Goal& goal, int depth,
               const std::function<void(const Goal&, const NodeValue&)>& on_leaf) {
  const std::optional<NodeValue> value = get_value(bytes);
  if (!value || depth > kDeepestNode || (value->move && !is_legal_in(goal, value->move)))
    return false;
  const std::optional<NodeValue> known = table.find(goal.key(), goal.plies_left);
  const bool is_newer = value->is_solved() || !known || value->work >= known->work;
  if (value->work > 0 && !value->is_repeating() && is_newer)
    table.store(goal.key(), goal.plies_left, *value);
  const std::uint64_t children = bytes.get_varint();
  if (children == 0 && on_leaf) on_leaf(goal, *value);
  for (std::uint64_t child = 0; child < children; ++child) {
    const Move move = get_move(bytes);
    if (!is_legal_in(goal, move) ||
        !read_node(bytes, table, ForcedSequence(goal, move).goal, depth + 1, on_leaf)) {
      return false;
    }
  }
  return !bytes.overrun();
}

}  // namespace

void put_subtree(std::string& bytes, const ProofNumberTable& table, const Goal& goal,
                 float least_work) {
  const NodeValue unseen{{1, 1}};
  SubtreeWriter(bytes, table, least_work)
      .write(goal, table.find(goal.key(), goal.plies_left).value_or(unseen), 0);
}

bool get_subtree(ByteReader& bytes, ProofNumberTable& table, const Goal& goal,
                 const std::function<void(const Goal&, const NodeValue&)>& on_leaf) {
  return read_node(bytes, table, goal, 0, on_leaf);
}

void put_value(std::string& bytes, const NodeValue& value) {
  assert(value.is_consistent());
  put(bytes, static_cast<std::uint8_t>(value.state));
  put(bytes, value.work);
  if (value.is_open()) {
    put(bytes, value.numbers.proof);
    put(bytes, value.numbers.disproof);
  } else {
    put(bytes, value.size);
    put(bytes, value.plies);
    put_move(bytes, value.move);
  }
}

std::optional<NodeValue> get_value(ByteReader& bytes) {
  bool is_sound = true;
  const auto number = [&](float least) {
    const auto value = bytes.get<float>();
    is_sound = is_sound && value >= least && value <= 2 * ProofNumbers::kInfinity;
    return value;
  };
  const auto state = static_cast<NodeValue::State>(bytes.get<std::uint8_t>());
  if (state > NodeValue::State::kRepeating) return std::nullopt;
  const float work = number(0);
  NodeValue value = NodeValue::repeating();
  if (state == NodeValue::State::kOpen) {
    value = {{number(ProofNumbers::kLeast), number(ProofNumbers::kLeast)}};
  } else {
    const float size = number(0);
    const int plies = bytes.get<std::uint8_t>();
    const Move move = get_move(bytes);
    if (state == NodeValue::State::kProven) value = NodeValue::proven(plies, size, move);
    if (state == NodeValue::State::kDisproven) value = NodeValue::disproven(plies, move);
  }
  value.work = work;
  return is_sound && !bytes.overrun() ? std::optional(value) : std::nullopt;
}

}  // namespace misere::solver

#include "engine/solver/distributed/subtree.hpp"

#include <algorithm>
#include <cmath>
#include <queue>
#include <unordered_set>
#include <utility>

#include "engine/games/variants.hpp"

namespace misere::solver {
namespace {

constexpr int kDeepestNode = 500;
constexpr int kBitsOfWork = 7;  // as in the table

// Like things stand side by side, which compresses better. A number takes two columns: a float's
// exponent, and the leading bits of its mantissa.
enum Column : std::uint8_t {
  kStates,
  kCounts,
  kMoves,
  kPlies,
  kDecidingMoves,
  kWork,
  kProof = kWork + 2,
  kDisproof = kProof + 2,
  kSize = kDisproof + 2,
  kColumns = kSize + 2,
};

// A move is stored as its place here, which doesn't depend on the move generator's order.
[[gnu::noinline]] MoveList moves_by_code(const Goal& goal) {
  MoveList moves = legal_moves(goal.position);
  std::sort(moves.begin(), moves.end(),
            [](Move left, Move right) { return left.code() < right.code(); });
  return moves;
}

std::size_t place_among(const MoveList& moves, Move move) {
  return static_cast<std::size_t>(std::find(moves.begin(), moves.end(), move) - moves.begin());
}

class SubtreeWriter {
 public:
  SubtreeWriter(const ProofNumberTable& table, SubtreeLimits limits)
      : table_(table), limits_(limits) {}

  std::size_t write(std::string& bytes, std::span<const Goal> roots) {
    for (const Goal& root : roots)
      add(root, 0, table_.find(root.key(), root.plies_left).value_or(NodeValue{{1, 1}}));
    for (std::size_t root = 0; root < roots.size(); ++root)
      add_children({INFINITY, root, 0, roots[root]});
    while (!queue_.empty() && nodes_.size() < limits_.most_nodes) {
      const Waiting next = queue_.top();
      queue_.pop();
      add_children(next);
    }
    for (std::size_t root = 0; root < roots.size(); ++root) put_node(nodes_[root]);
    for (const std::string& column : columns_) put_text(bytes, column);
    return nodes_.size();
  }

 private:
  struct Node {
    NodeValue value;
    std::uint32_t first_child = 0;
    std::uint16_t children = 0;
    std::uint16_t moves_passed = 0;   // since its elder sibling's
    std::uint16_t deciding_move = 0;  // from 1
  };

  struct Waiting {
    bool operator<(const Waiting& other) const { return work < other.work; }

    float work;
    std::size_t node;
    int depth;
    Goal goal;
  };

  void add(const Goal& goal, std::size_t moves_passed, const NodeValue& value) {
    Node node{value.is_repeating() ? NodeValue{{1, 1}} : value};
    node.moves_passed = static_cast<std::uint16_t>(moves_passed);
    if (value.move) {
      const MoveList moves = moves_by_code(goal);
      const std::size_t place = place_among(moves, value.move);
      if (std::cmp_less(place, moves.size()))
        node.deciding_move = static_cast<std::uint16_t>(place + 1);
    }
    nodes_.push_back(node);
  }

  void add_children(const Waiting& parent) {
    // The attacker's other tries show where the work went, but no proof needs them.
    constexpr float kLeastShareOfATry = 0.01F;
    constexpr float kLeastWorkOfATry = 1000;
    if (!has_children_.insert(parent.goal.key()).second && parent.depth > 0) return;
    const NodeValue value = nodes_[parent.node].value;
    const MoveList moves = moves_by_code(parent.goal);
    const std::size_t first = nodes_.size();
    std::size_t next_place = 0;
    for (const KnownChild& child : known_children(table_, parent.goal)) {
      const bool is_needed = !value.move || child.move == value.move;
      if (!is_needed && parent.depth > 0 &&
          child.value.work < std::max(value.work * kLeastShareOfATry, kLeastWorkOfATry))
        continue;
      if (is_needed && child.value.work >= limits_.least_work && !child.value.is_disproven() &&
          parent.depth + 1 < kDeepestNode)
        queue_.push({child.value.work, nodes_.size(), parent.depth + 1, child.goal});
      const std::size_t place = place_among(moves, child.move);
      add(child.goal, place - std::exchange(next_place, place + 1), child.value);
    }
    nodes_[parent.node].first_child = static_cast<std::uint32_t>(first);
    nodes_[parent.node].children = static_cast<std::uint16_t>(nodes_.size() - first);
  }

  void put_number(int column, float number, int bits) {
    const int dropped = 23 - bits;
    const std::uint32_t rounded =
        (__builtin_bit_cast(std::uint32_t, number) + (1U << dropped >> 1)) >> dropped << dropped;
    put(columns_[column], static_cast<std::uint8_t>(rounded >> 23));
    put(columns_[column + 1], static_cast<std::uint8_t>(rounded >> 15));
  }

  void put_node(const Node& node) {
    const NodeValue& value = node.value;
    assert(value.is_consistent());
    put(columns_[kStates], static_cast<std::uint8_t>(value.state));
    put_number(kWork, value.work, kBitsOfWork);
    if (value.is_open()) {
      put_number(kProof, value.numbers.proof, limits_.mantissa_bits);
      put_number(kDisproof, value.numbers.disproof, limits_.mantissa_bits);
    } else {
      put(columns_[kPlies], value.plies);
      put_varint(columns_[kDecidingMoves], node.deciding_move);
      if (value.is_proven()) put_number(kSize, value.size, limits_.mantissa_bits);
    }
    put_varint(columns_[kCounts], node.children);
    for (const Node& child : std::span(nodes_).subspan(node.first_child, node.children)) {
      put_varint(columns_[kMoves], child.moves_passed);
      put_node(child);
    }
  }

  const ProofNumberTable& table_;
  SubtreeLimits limits_;
  std::vector<Node> nodes_;  // the roots first
  std::priority_queue<Waiting> queue_;
  std::unordered_set<Key> has_children_;
  std::array<std::string, kColumns> columns_;
};

class SubtreeReader {
 public:
  SubtreeReader(ByteReader& bytes, const OnSavedNode& on_node) : on_node_(on_node) {
    while (columns_.size() < kColumns) columns_.emplace_back(bytes.get_text());
  }

  bool fits() const {
    return std::all_of(columns_.begin(), columns_.end(),
                       [](const ByteReader& column) { return column.fits(); });
  }

  bool read(const Goal& goal, int depth) {
    const auto state = static_cast<NodeValue::State>(columns_[kStates].get<std::uint8_t>());
    SavedNode node{goal, get_node_value(goal, state)};
    const std::uint64_t children = columns_[kCounts].get_varint();
    node.is_leaf = children == 0;
    if (!is_sound_ || depth > kDeepestNode || columns_[kStates].overrun()) return false;
    on_node_(node);
    if (node.is_leaf) return true;
    const MoveList sorted = moves_by_code(goal);
    const std::vector<Move> moves(sorted.begin(), sorted.end());
    for (std::size_t child = 0, place = 0; child < children; ++child, ++place) {
      place += static_cast<std::size_t>(
          std::min<std::uint64_t>(columns_[kMoves].get_varint(), moves.size()));
      if (place >= moves.size() || !read(ForcedSequence(goal, moves[place]).goal, depth + 1))
        return false;
    }
    return true;
  }

 private:
  float get_number(int column) {
    const std::uint32_t exponent = columns_[column].get<std::uint8_t>();
    const std::uint32_t mantissa = columns_[column + 1].get<std::uint8_t>();
    const auto number = __builtin_bit_cast(float, exponent << 23 | mantissa << 15);
    is_sound_ = is_sound_ && number <= 2 * ProofNumbers::kInfinity;
    return std::min(number, ProofNumbers::kInfinity / 2);
  }

  float get_positive(int column) { return std::max(get_number(column), ProofNumbers::kLeast); }

  [[gnu::noinline]] NodeValue get_node_value(const Goal& goal, NodeValue::State state) {
    is_sound_ = is_sound_ && state < NodeValue::State::kRepeating;
    const float work = get_number(kWork);
    if (state == NodeValue::State::kOpen)
      return {{get_positive(kProof), get_positive(kDisproof)}, work};
    const int plies = columns_[kPlies].get<std::uint8_t>();
    Move move{};
    if (const std::uint64_t place = columns_[kDecidingMoves].get_varint(); place > 0) {
      const MoveList moves = moves_by_code(goal);
      is_sound_ = is_sound_ && std::cmp_less_equal(place, moves.size());
      if (is_sound_) move = moves[static_cast<int>(place) - 1];
    }
    NodeValue value = state == NodeValue::State::kProven
                          ? NodeValue::proven(plies, get_number(kSize), move)
                          : NodeValue::disproven(plies, move);
    value.work = work;
    return value;
  }

  const OnSavedNode& on_node_;
  std::vector<ByteReader> columns_;
  bool is_sound_ = true;
};

[[gnu::noinline]] bool is_legal_in(const Goal& goal, Move move) {
  return legal_moves(goal.position).contains(move);
}

bool read_first_node(ByteReader& bytes, const Goal& goal, int depth, const OnSavedNode& on_node) {
  const std::optional<NodeValue> value = get_value(bytes);
  if (!value || depth > kDeepestNode || (value->move && !is_legal_in(goal, value->move)))
    return false;
  const std::uint64_t children = bytes.get_varint();
  if (!value->is_repeating()) on_node({goal, *value, children == 0});
  for (std::uint64_t child = 0; child < children; ++child) {
    const Move move = get_move(bytes);
    if (!is_legal_in(goal, move) ||
        !read_first_node(bytes, ForcedSequence(goal, move).goal, depth + 1, on_node)) {
      return false;
    }
  }
  return !bytes.overrun();
}

}  // namespace

std::vector<KnownChild> known_children(const ProofNumberTable& table, const Goal& goal) {
  std::vector<KnownChild> children;
  const MoveList moves = moves_by_code(goal);
  children.reserve(moves.size());
  for (const Move move : moves) children.push_back({{goal, move}, {}});
  for (const KnownChild& child : children) table.prefetch(child.goal.key());
  for (KnownChild& child : children)
    child.value = table.find(child.goal.key(), child.goal.plies_left).value_or(NodeValue());
  std::erase_if(children, [](const KnownChild& child) {
    return child.value.work == 0 || child.value.is_repeating();
  });
  return children;
}

std::size_t put_subtrees(std::string& bytes, const ProofNumberTable& table,
                         std::span<const Goal> roots, SubtreeLimits limits) {
  return SubtreeWriter(table, limits).write(bytes, roots);
}

bool get_subtrees(ByteReader& bytes, std::span<const Goal> roots, const OnSavedNode& on_node) {
  SubtreeReader reader(bytes, on_node);
  return std::all_of(roots.begin(), roots.end(),
                     [&reader](const Goal& root) { return reader.read(root, 0); }) &&
         reader.fits() && !bytes.overrun();
}

bool get_first_subtrees(ByteReader& bytes, std::span<const Goal> roots,
                        const OnSavedNode& on_node) {
  return std::all_of(roots.begin(), roots.end(),
                     [&](const Goal& root) { return read_first_node(bytes, root, 0, on_node); });
}

void merge(ProofNumberTable& table, const SavedNode& node) {
  const Key key = node.goal.key();
  const std::optional<NodeValue> known = table.find(key, node.goal.plies_left);
  const bool is_newer = node.value.is_solved() || !known || node.value.work >= known->work;
  if (node.value.work > 0 && is_newer) table.store(key, node.goal.plies_left, node.value);
}

void merge_as_hint(ProofNumberTable& table, const SavedNode& node) {
  constexpr float kNearlyNothing = 0.01F;
  constexpr float kHopeless = 1e9F;
  const NodeValue& value = node.value;
  if (!value.is_solved()) return merge(table, node);
  const NodeValue hint{value.is_proven() ? ProofNumbers{kNearlyNothing, kHopeless}
                                         : ProofNumbers{kHopeless, kNearlyNothing},
                       value.work};
  table.store(node.goal.key(), node.goal.plies_left, hint);
  if (!node.is_leaf || !value.move) return;
  const Goal next = ForcedSequence(node.goal, value.move).goal;
  if (next.plies_left > 0 && !legal_moves(next.position).empty())
    table.store(next.key(), next.plies_left, hint);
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

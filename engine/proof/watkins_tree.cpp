#include "engine/proof/watkins_tree.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/proof/verifier.hpp"
#include "engine/proof/watkins_format.hpp"
#include "engine/storage/bytes.hpp"
#include "engine/storage/record.hpp"

namespace misere {
namespace {

using watkins::kIndexBits;
using watkins::kNodeBytes;

constexpr std::size_t kLongestTreeHead = 2 * kNodeBytes + 2 * std::size_t{UINT16_MAX};

WatkinsTree::Node read_tree_node(ByteReader& bytes, WatkinsTree::Index index) {
  constexpr std::uint16_t kPass = 0xfedc;
  constexpr std::uint16_t kUnsolvedMark = 0xf000;  // flips these bits of a move
  const auto data = bytes.get<std::uint32_t>();
  const auto code = bytes.get<std::uint16_t>();
  const bool is_pass = code == kPass || code == (kPass ^ kUnsolvedMark);
  const bool is_marked = !is_pass && (code >> 12 == 7 || code >> 12 > 8);
  const Move move = is_pass ? Move{} : watkins::move_of(is_marked ? code ^ kUnsolvedMark : code);
  const WatkinsTree::Index next = (data & watkins::kLeadsToNext) != 0 ? index + 1 : 0;
  if ((data & watkins::kIsLink) != 0) return {move, !is_marked, 0, next, data & kIndexBits};
  if ((data & kIndexBits) == kIndexBits) return {move, false, 0, next, std::nullopt};
  return {move, !is_marked, next, data & kIndexBits, std::nullopt};
}

struct TreeHead {
  GameRecord game;
  WatkinsTree::Index size;
};

// A tree has no magic number. But few other files start with legal moves in the right places.
std::optional<TreeHead> read_tree_head(std::string_view start) {
  ByteReader bytes(start);
  const auto data = bytes.get<std::uint32_t>();
  TreeHead head{new_game({}), data & kIndexBits};
  for (int left = bytes.get<std::uint16_t>(); left > 0; --left) {
    const Move move = watkins::move_of(bytes.get<std::uint16_t>());
    if (!legal_moves(head.game.position()).contains(move)) return std::nullopt;
    head.game.play(move);
  }
  if (bytes.overrun() || (data & watkins::kIsLink) != 0 || head.size == 0) return std::nullopt;
  if (head.game.moves().empty() &&
      !legal_moves(head.game.position()).contains(read_tree_node(bytes, 1).move))
    return std::nullopt;
  return head;
}

}  // namespace

bool WatkinsTree::is_one(const std::string& path) {
  const Result<std::uint64_t> size = size_of_file(path);
  if (!size) return false;
  const Result<std::string> start =
      read_bytes(path, 0, std::min<std::uint64_t>(*size, kLongestTreeHead));
  return start && read_tree_head(*start);
}

Result<WatkinsTree> WatkinsTree::open(const std::string& path) {
  Result<MappedFile> file = MappedFile::open(path);
  if (!file) return file.error();
  std::optional<TreeHead> head = read_tree_head(file->bytes());
  if (!head) return Error{quote_path(path) + " is not a proof tree"};
  const std::uint64_t needed =
      kNodeBytes * std::uint64_t{head->size} + 2 * head->game.moves().size();
  if (file->bytes().size() < needed) {
    return Error{fmt::format("{}: its {} nodes take {} bytes, and it has {}",
                             cut_short(path).message(), head->size, needed, file->bytes().size())};
  }
  WatkinsTree tree(*std::move(file), std::move(head->game), head->size);
  const std::optional<Color> winner = tree.find_winner();
  if (!winner) return damaged(path, "its first moves don't show who wins");
  tree.winner_ = *winner;
  return tree;
}

// The file doesn't say. At the first choice the winner has one move, and the loser several.
std::optional<Color> WatkinsTree::find_winner() const {
  GameRecord game = game_;
  for (std::optional<Index> at = 0; at;) {
    if (const std::optional<Outcome> outcome = game.outcome()) return outcome->winner;
    const Result<std::vector<Proof::Branch>> moves = children(*at);
    const MoveList legal = legal_moves(game.position());
    if (!moves || moves->empty() || !legal.contains(moves->front().move)) break;
    if (legal.size() > 1) return moves->size() == 1 ? game.side_to_move() : ~game.side_to_move();
    game.play(legal[0]);
    at = resolve(moves->front().next);
  }
  return std::nullopt;
}

WatkinsTree::Node WatkinsTree::node(Index index) const {
  assert(index < size_);
  // The root's numbers are the sizes of the tree and of the game, which follows it.
  if (index == 0) return {{}, true, size_ > 1 ? 1U : 0U, 0, std::nullopt};
  ByteReader bytes(file_.bytes().substr(kNodeBytes * index + 2 * game_.moves().size()));
  return read_tree_node(bytes, index);
}

std::optional<WatkinsTree::Index> WatkinsTree::resolve(Index index) const {
  constexpr int kLongestChain = 1000;
  for (int links = 0; links < kLongestChain; ++links) {
    const std::optional<Index> link = node(index).link;
    if (!link) return index;
    if (*link == 0 || *link >= size_) break;
    index = *link;
  }
  return std::nullopt;
}

Result<std::vector<Proof::Branch>> WatkinsTree::children(Index index) const {
  std::vector<Proof::Branch> found;
  for (Index next = node(index).child, count = 0; next != 0; ++count) {
    if (next <= index || next >= size_ || count > MoveList::kCapacity)
      return Error{fmt::format("node {} leads to node {}, which is out of place", index, next)};
    const Node child = node(next);
    if (child.move) found.push_back({child.move, next});
    index = std::exchange(next, child.sibling);
  }
  return found;
}

std::optional<Proof::Branch> WatkinsTree::child_towards(Index index, Index target) const {
  assert(target < size_);
  std::optional<Proof::Branch> found;
  for (Index next = node(index).child; index < next && next <= target;) {
    const Node child = node(next);
    if (child.move) found = {child.move, next};
    index = std::exchange(next, child.sibling);
  }
  return found;
}

// The game may have reached the root by any moves, but after it a tree knows only its own.
std::optional<WatkinsTree::Index> WatkinsTree::find(const GameRecord& game) const {
  const LosingPosition& root = game_.losing();
  auto position = *LosingPosition::from_setup(game.setup_at(0), game.rules());
  std::optional<Index> at;
  for (std::size_t ply = 0;; ++ply) {
    if (position.key() == root.key() && position.halfmove_clock() <= root.halfmove_clock()) at = 0;
    if (ply == game.moves().size()) return at;
    const Move move = game.moves()[ply];
    position = position.after(move);
    if (!at) continue;
    const Result<std::vector<Proof::Branch>> moves = children(*at);
    if (!moves) return std::nullopt;
    const auto found = std::find_if(moves->begin(), moves->end(),
                                    [move](Proof::Branch branch) { return branch.move == move; });
    at = found != moves->end() ? resolve(found->next) : std::nullopt;
  }
}

std::optional<std::vector<Proof::Branch>> WatkinsTree::claim_at(
    Index index, const LosingPosition& position) const {
  Result<std::vector<Proof::Branch>> moves = children(index);
  if (!moves || !node(index).is_solved) return std::nullopt;
  const MoveList legal = legal_moves(position);
  if (moves->empty() && !legal.empty())
    return popcount(position.board().occupied()) <= kMostMenOfALeaf ? std::optional(*moves)
                                                                    : std::nullopt;
  if (position.side_to_move() == winner_ && moves->size() > 1)
    moves->erase(moves->begin() + 1, moves->end());
  const auto is_solved = [this](Proof::Branch branch) { return node(branch.next).is_solved; };
  if (!check_moves(position, legal, *moves, winner_) ||
      !std::all_of(moves->begin(), moves->end(), is_solved))
    return std::nullopt;
  return *std::move(moves);
}

std::optional<std::vector<Move>> WatkinsTree::line_from(const GameRecord& game,
                                                        std::size_t most) const {
  if (!watkins::is_for(game.rules()) || file_.has_shrunk()) return std::nullopt;
  std::optional<Index> at = find(game);
  if (!at || (game.outcome() && game.outcome()->winner != winner_)) return std::nullopt;
  LosingPosition position = game.losing();
  auto moves = claim_at(*at, position);
  if (!moves) return std::nullopt;
  std::vector<Move> line;
  while (line.size() < most && !moves->empty()) {
    const Proof::Branch first = moves->front();
    position = position.after(first.move);
    at = resolve(first.next);
    moves = at ? claim_at(*at, position) : std::nullopt;
    // A claim whose very next move fails is none.
    if (!moves) return line.empty() ? std::nullopt : std::optional(line);
    line.push_back(first.move);
  }
  return line;
}

}  // namespace misere

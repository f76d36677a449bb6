#include "engine/proof/watkins_export.hpp"

#include <fmt/format.h>

#include "engine/notation/fen.hpp"
#include "engine/proof/stored_game.hpp"
#include "engine/proof/watkins_format.hpp"
#include "engine/proof/watkins_tree.hpp"
#include "engine/storage/bytes.hpp"

namespace misere {
namespace {

class TreeWriter {
 public:
  TreeWriter(const Proof& proof, int men_of_a_leaf)
      : proof_(proof), men_of_a_leaf_(men_of_a_leaf) {}

  ExportedTree write() && {
    const std::vector<Move>& game = proof_.game().moves();
    put(bytes_, std::uint32_t{0});
    put(bytes_, static_cast<std::uint16_t>(game.size()));
    // Without the flag for en passant, with which the public readers would never match a move here.
    for (const Move move : game) put(bytes_, watkins::code_of(move));
    add_children(proof_.game().losing(), proof_.root(), false);
    set_data(0, nodes_ | (nodes_ > 1 ? watkins::kLeadsToNext : 0));
    return {std::move(bytes_), nodes_};
  }

 private:
  void set_data(std::size_t offset, std::uint32_t data) {
    std::string field;
    put(field, data);
    bytes_.replace(offset, field.size(), field);
  }

  [[gnu::noinline]] static bool has_a_choice(const LosingPosition& position) {
    return legal_moves(position).size() > 1;
  }

  // A reader tells the winner by the first choice, so no line ends before that.
  void add_children(const LosingPosition& position, Proof::Node node, bool follows_a_choice) {
    follows_a_choice = follows_a_choice || has_a_choice(position);
    const std::vector<Proof::Branch> branches = proof_.hardest_first(node, extents_);
    for (const Proof::Branch& branch : branches) {
      const bool is_en_passant =
          branch.move.to() == position.en_passant() && position.is_capture(branch.move);
      const std::size_t offset = bytes_.size();
      put(bytes_, std::uint32_t{0});
      put(bytes_, static_cast<std::uint16_t>(watkins::code_of(branch.move) |
                                             (is_en_passant ? watkins::kEnPassant : 0)));
      const std::uint32_t index = nodes_++;
      const bool has_sibling = &branch != &branches.back();
      if (const std::uint32_t earlier = places_[branch.next]; earlier != 0) {
        set_data(offset, watkins::kIsLink | (has_sibling ? watkins::kLeadsToNext : 0) | earlier);
        continue;
      }
      const LosingPosition next = position.after(branch.move);
      if (!follows_a_choice || popcount(next.board().occupied()) > men_of_a_leaf_)
        add_children(next, branch.next, follows_a_choice);
      const bool has_child = nodes_ > index + 1;
      if (has_child) places_[branch.next] = index;
      set_data(offset, (has_child ? watkins::kLeadsToNext : 0) | (has_sibling ? nodes_ : 0));
    }
  }

  const Proof& proof_;
  int men_of_a_leaf_;
  std::vector<Proof::Extent> extents_ = proof_.extents();
  std::vector<std::uint32_t> places_ = std::vector<std::uint32_t>(proof_.size());  // in the tree
  std::string bytes_;
  std::uint32_t nodes_ = 1;
};

}  // namespace

Result<ExportedTree> to_watkins_tree(const Proof& proof, int men_of_a_leaf) {
  const GameRecord& game = proof.game();
  if (!watkins::is_for(game.rules()))
    return Error{"a tree is for antichess, and the proof for " + losing_rules_text(game.rules())};
  if (const std::string start = to_fen(game.setup_at(0)); start != to_fen(new_game({}).setup())) {
    return Error{fmt::format(
        "a tree's game has the usual start, and the proof's has {}; solve the position by --moves",
        start)};
  }
  if (game.moves().size() > UINT16_MAX || proof.move_count() >= watkins::kIndexBits)
    return Error{fmt::format("a tree has at most {} moves, and {} before its root",
                             watkins::kIndexBits - 1, UINT16_MAX)};
  if (proof.extents().back().plies > WatkinsTree::kLongestLine)
    return Error{fmt::format("a tree's lines have at most {} plies", WatkinsTree::kLongestLine)};
  return TreeWriter(proof, men_of_a_leaf).write();
}

}  // namespace misere

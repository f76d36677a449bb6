#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/book/proven_openings.hpp"
#include "engine/parts/part_folder.hpp"
#include "engine/proof/watkins_tree.hpp"

namespace misere {

// The proven positions of some proof files, Watkins trees, projects and an opening book, for any
// number of threads.
class ProofBook {
 public:
  static constexpr std::string_view kExtension = ".proof";

  struct Entry {
    static constexpr std::uint16_t kUnknownPlies = UINT16_MAX;  // as in a Watkins tree

    Key key;
    Move move;                    // the winning move, or the longest defence
    std::uint16_t plies;          // the most to the end of the game
    std::uint8_t plies_to_reset;  // the most to the next capture or pawn move
    Color winner;
    // The leading half of a float: the moves of its proof as a tree, or 0 if they are unknown.
    std::uint16_t short_size = 0;

    float size() const { return __builtin_bit_cast(float, std::uint32_t{short_size} << 16); }
    void set_size(float moves) {
      short_size =
          static_cast<std::uint16_t>((__builtin_bit_cast(std::uint32_t, moves) + 0x8000) >> 16);
    }
  };

  ProofBook() = default;
  // Of verified proofs, in any order.
  explicit ProofBook(std::vector<Entry> entries);

  // Verifies the proof, and gives the entry of each node.
  static Result<std::vector<Entry>> entries_of(const Proof& proof);
  // `paths` lists proofs, Watkins trees, directories of them, and projects. Each proof is verified,
  // and a bad one fails the call. A tree is only mapped, and a project's parts only listed.
  static Result<std::shared_ptr<const ProofBook>> open(const std::string& paths);
  // The file itself, or the proofs of a directory.
  static Result<std::vector<std::string>> files_at(const std::string& path,
                                                   bool with_trees = false);

  // The same files with another opening book, or with none. The book must outlive the result.
  std::shared_ptr<const ProofBook> with(const ProvenOpenings* book) const;

  bool has_files() const { return has_positions() || !trees_.empty() || !projects_.empty(); }
  // From files, for find().
  bool has_positions() const { return !entries_->empty(); }
  bool has_opening_book() const { return book_ != nullptr; }

  // Whatever the position's clock is. This is the quick probe, for a search: the opening book gives
  // only its losses, and no move.
  std::optional<Entry> find(const LosingPosition& position) const;
  // Also looks at the next positions. A loss has no move if the book leaves all of them to a
  // search.
  std::optional<Entry> find_with_move(const LosingPosition& position) const;
  // Only if neither the 50-move rule nor a repetition of the game so far can spoil the win. This
  // asks the trees and projects too, which know a position only by the moves to it.
  std::optional<Entry> find_win(const GameRecord& game) const;
  // The moves of the entries, as far as they go. It never repeats a position.
  std::vector<Move> line_from(const GameRecord& game) const;

 private:
  std::vector<PartFolder::Followed> follow(const GameRecord& game, std::size_t most_plies) const;
  std::optional<Entry> win_by_following(const GameRecord& game) const;
  std::optional<Entry> win_by_opening_book(const LosingPosition& position) const;

  std::shared_ptr<const std::vector<Entry>> entries_ =
      std::make_shared<std::vector<Entry>>();  // of the files, by key
  std::vector<WatkinsTree> trees_;
  std::vector<std::shared_ptr<const PartFolder>> projects_;
  const ProvenOpenings* book_ = nullptr;
};

}  // namespace misere

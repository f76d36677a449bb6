#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/games/losing/position.hpp"
#include "engine/storage/key_index.hpp"
#include "engine/storage/record.hpp"

namespace misere {

inline constexpr Format kBookFormat{"MISERE-B", "a book", 1};

// A position's key together with the rules that can change its result.
Key key_with_rules(const LosingPosition& position);

// Positions that the side to move is proven to lose. A winning move is one that leads to such a
// position.
class ProvenOpenings {
 public:
  // It stops at so many men. Endings are most of a proof, and would fill it many times over.
  static constexpr int kMenOfAnEnding = 4;

  struct Loss {
    Key key;             // with the rules
    int plies;           // the most to the end of the game
    int plies_to_reset;  // the most to the next capture or pawn move
  };

  static const ProvenOpenings& built_in();
  // `name` stands for the file in an error.
  static Result<ProvenOpenings> decode(std::string_view file, const std::string& name);
  // Of two losses of one position it keeps the one that resets the clock sooner.
  static std::string encode(const std::vector<Loss>& losses);

  std::size_t size() const { return index_.size(); }
  std::optional<Loss> find(const LosingPosition& position) const;
  // Their keys have only the bits that a book keeps.
  std::vector<Loss> losses() const;

 private:
  explicit ProvenOpenings(KeyIndex index) : index_(std::move(index)) {}

  KeyIndex index_;
};

// The build makes this from default.book.
std::string_view built_in_book_file();

}  // namespace misere

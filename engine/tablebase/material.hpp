#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "engine/core/board.hpp"
#include "engine/core/result.hpp"

namespace misere {

inline constexpr int kMostTableMen = 5;

struct Man {
  Color color;
  PieceType type;

  bool operator==(const Man&) const = default;
};

// How many men of each kind the two sides have. A side may have up to 15.
class Material {
 public:
  static Material of(const Board& board) {
    Material material;
    for (const Color color : {kWhite, kBlack}) {
      for (const Square square : SquaresOf(board.men(color))) {
        material = material.with({color, board.type_at(square)});
      }
    }
    return material;
  }
  // Such as "KNvP", in any case and order. It gives the table's material.
  static Result<Material> parse(std::string_view name);
  // The material of every table of up to that many men.
  static std::vector<Material> all(int most_men);

  Material with(Man man) const {
    assert(men(man.color) < 15);
    return Material(code_ + unit(man));
  }
  Material without(Man man) const {
    assert(count(man) > 0);
    return Material(code_ - unit(man));
  }
  Material flipped() const { return Material(code_ << 32 | code_ >> 32); }
  // One table serves both colourings. It is the one in which White has more, or the earlier name.
  Material of_table() const { return std::max(*this, flipped()); }

  int count(Man man) const { return static_cast<int>(code_ >> shift_of(man)) & 15; }
  int men(Color color) const { return static_cast<int>(code_ >> (side_shift(color) + 28)) & 15; }
  int men() const { return men(kWhite) + men(kBlack); }
  int pawns() const { return count({kWhite, kPawn}) + count({kBlack, kPawn}); }
  std::string name() const;
  std::uint64_t code() const { return code_; }

  // An order in which each table comes after those that it needs.
  bool comes_before(Material other) const {
    return std::tuple(men(), pawns(), other.code_) < std::tuple(other.men(), other.pawns(), code_);
  }
  // The tables that one move can lead to.
  std::vector<Material> successors() const;
  // This table and all that it needs.
  std::vector<Material> with_all_successors() const;

  bool operator<(const Material& other) const { return code_ < other.code_; }
  bool operator==(const Material&) const = default;

 private:
  constexpr explicit Material(std::uint64_t code = 0) : code_(code) {}

  static constexpr int side_shift(Color color) { return color == kWhite ? 32 : 0; }
  static constexpr int shift_of(Man man) { return side_shift(man.color) + 4 * man.type; }
  // A side's total stands above its counts.
  static constexpr std::uint64_t unit(Man man) {
    return std::uint64_t{1} << shift_of(man) | std::uint64_t{1} << (side_shift(man.color) + 28);
  }

  std::uint64_t code_;
};

}  // namespace misere

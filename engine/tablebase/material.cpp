#include "engine/tablebase/material.hpp"

#include <fmt/format.h>

#include <array>
#include <functional>
#include <set>

#include "engine/core/text.hpp"

namespace misere {
namespace {

constexpr std::array kTypesInNames = {kKing, kQueen, kRook, kBishop, kKnight, kPawn};

std::vector<Man> all_kinds() {
  std::vector<Man> kinds;
  for (const Color color : {kWhite, kBlack}) {
    for (const PieceType type : kTypesInNames) kinds.push_back({color, type});
  }
  return kinds;
}

bool has_both_sides(Material material) {
  return material.men(kWhite) > 0 && material.men(kBlack) > 0;
}

std::vector<Material> in_order(const std::set<Material>& materials) {
  std::vector<Material> tables;
  std::copy_if(materials.begin(), materials.end(), std::back_inserter(tables), has_both_sides);
  std::sort(tables.begin(), tables.end(), std::mem_fn(&Material::comes_before));
  return tables;
}

}  // namespace

Result<Material> Material::parse(std::string_view name) {
  const std::string letters = to_lower(trim(name));
  const std::vector<std::string_view> sides = split(letters, 'v');
  if (sides.size() != 2 || sides[0].empty() || sides[1].empty() ||
      letters.find_first_not_of("kqrbnpv") != std::string::npos) {
    return Error{fmt::format("{} is no material; write it like KNvP", quote(name))};
  }
  if (letters.size() - 1 > kMostTableMen) {
    return Error{fmt::format("a table has at most {} men, and {} has {}", kMostTableMen,
                             quote(name), letters.size() - 1)};
  }
  Material material;
  for (const Color color : {kWhite, kBlack}) {
    for (const char letter : sides[color]) material = material.with({color, piece_type_of(letter)});
  }
  return material.of_table();
}

std::vector<Material> Material::all(int most_men) {
  std::set<Material> materials = {Material()};
  for (int men = 1; men <= most_men; ++men) {
    for (const Material smaller : std::set(materials)) {
      for (const Man man : all_kinds()) materials.insert(smaller.with(man).of_table());
    }
  }
  return in_order(materials);
}

std::string Material::name() const {
  std::array<std::string, 2> sides;
  for (const Man man : all_kinds()) {
    sides[man.color].append(count(man), piece_letter(man.type, kWhite));
  }
  return join(sides, "v");
}

std::vector<Material> Material::successors() const {
  std::set<Material> next;
  for (const Color mover : {kWhite, kBlack}) {
    for (const PieceType arrival : kTypesInNames) {
      const bool promotes = arrival != kPawn;
      if (promotes && count({mover, kPawn}) == 0) continue;
      const Material moved = promotes ? without({mover, kPawn}).with({mover, arrival}) : *this;
      if (promotes) next.insert(moved.of_table());
      for (const PieceType victim : kTypesInNames) {
        if (count({~mover, victim}) == 0 || (promotes && victim == kPawn)) continue;
        next.insert(moved.without({~mover, victim}).of_table());
      }
    }
  }
  return in_order(next);
}

std::vector<Material> Material::with_all_successors() const {
  std::set<Material> found = {of_table()};
  std::vector<Material> unexplored = {of_table()};
  while (!unexplored.empty()) {
    const Material material = unexplored.back();
    unexplored.pop_back();
    for (const Material next : material.successors()) {
      if (found.insert(next).second) unexplored.push_back(next);
    }
  }
  return in_order(found);
}

}  // namespace misere

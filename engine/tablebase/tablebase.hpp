#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/tablebase/material.hpp"
#include "engine/tablebase/value.hpp"

namespace misere {

class MadeTables;
class TableFolders;

// The endgame tables on disk and those made in memory, for any number of threads. A probe is
// either right or fails, and never makes a table.
class Tablebase {
 public:
  static constexpr int kDefaultMegabytes = 64;

  // `path` lists directories, or is empty for the default folder. It fails if a named one can't be
  // read, or if none has a table. With `to_make`, what the disk lacks for that game can be made
  // in memory, and the default folder may be empty.
  static Result<std::shared_ptr<const Tablebase>> open(const std::string& path,
                                                       std::size_t megabytes,
                                                       std::optional<Variant> to_make = {});
  static std::shared_ptr<const Tablebase> in_memory(std::size_t megabytes = kDefaultMegabytes);
  static Result<std::string> default_folder();

  // Either may be null.
  Tablebase(std::shared_ptr<const TableFolders> folders, std::shared_ptr<MadeTables> made);

  // The same without the tables in memory, whose presence depends on the past. It may be null.
  std::shared_ptr<const Tablebase> on_disk() const;
  // Null if none are made.
  MadeTables* made() const { return made_.get(); }
  // Whether the position's tables are for made() to make.
  bool may_make(const LosingPosition& position) const;

  int most_men() const { return most_men_; }
  int most_men_on_disk() const;
  // Whether it has the tables of four men, or the room to make them.
  bool has_endings() const;
  // Whether a table would be right: none knows castling, or the house rules for pawns.
  static bool suits(const LosingPosition& position) {
    const Rules rules = position.rules();
    return position.castling_rights() == 0 &&
           (position.board().men(kPawn) == 0 ||
            (rules.promotion == Promotion::kAny && rules.blocked_pawn == BlockedPawn::kStays));
  }

  // The result with the 50-move count at zero. This is the quick probe, for a search.
  std::optional<int> wdl(const LosingPosition& position) const;
  // The best move and its worth with the count at zero, or why the tables can't tell.
  Result<TableMove> best_move(const LosingPosition& position) const;
  // What a move is worth to the side that makes it, with the count at zero.
  Result<TableValue> value_of_move(const LosingPosition& position, Move move) const;

  // What has gone wrong with the files since the last call.
  std::vector<Error> take_problems() const;

 private:
  // On a failure these set `why`, if that is given.
  std::optional<TableValue> probe(const LosingPosition& position, TableDetail detail,
                                  Error* why) const;
  std::optional<TableValue> probe_child(const LosingPosition& child, Error* why) const;
  std::optional<TableValue> probe_if_lost(const LosingPosition& child, Error* why) const;
  std::optional<TableValue> read(const LosingPosition& position, Material material,
                                 TableDetail detail, Error* why) const;

  std::shared_ptr<const TableFolders> folders_;
  std::shared_ptr<MadeTables> made_;
  int most_men_;
};

// With the position's clock. It makes the tables if it has to. They may be null.
Result<bool> wins_by_tables(const Tablebase* tables, const LosingPosition& position, Color side);

// The tables for a search of so many nodes, whose result must not depend on what was made before:
// those on disk, and the root's own if they are worth their work. It makes those now.
std::shared_ptr<const Tablebase> repeatable_tables(const std::shared_ptr<const Tablebase>& tables,
                                                   const LosingPosition& root, std::uint64_t nodes,
                                                   const std::function<bool()>& may_go_on);

}  // namespace misere

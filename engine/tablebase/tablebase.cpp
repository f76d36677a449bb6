#include "engine/tablebase/tablebase.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/path.hpp"
#include "engine/tablebase/made_tables.hpp"
#include "engine/tablebase/table_folders.hpp"

namespace misere {
namespace {

// Null if the default folder is meant, and has no table.
Result<std::unique_ptr<TableFolders>> open_folders(const std::string& path) {
  std::vector<std::string> directories;
  for (const std::string_view directory : split(path, kPathSeparator)) {
    if (!directory.empty()) directories.emplace_back(directory);
  }
  if (path.empty()) {
    const Result<std::string> folder = Tablebase::default_folder();
    if (!folder) return std::unique_ptr<TableFolders>();
    // A folder that the user hasn't named, or has no right to, must not keep the engine from
    // starting.
    Result<std::unique_ptr<TableFolders>> found = TableFolders::open({*folder});
    return found && !(*found)->is_empty() ? *std::move(found) : nullptr;
  }
  Result<std::unique_ptr<TableFolders>> folders = TableFolders::open(directories);
  if (!folders || !(*folders)->is_empty()) return folders;
  return Error{fmt::format("there is no endgame table in {}; make some with 'misere tb generate'",
                           quote_path(path))};
}

bool has_all_that_are_made(const TableFolders& folders, Variant variant) {
  if (folders.most_men() < MadeTables::kMostMen) return false;
  const std::vector<Material> all = Material::all(MadeTables::kMostMen);
  return std::all_of(all.begin(), all.end(),
                     [&](Material material) { return folders.has(material, variant); });
}

}  // namespace

Tablebase::Tablebase(std::shared_ptr<const TableFolders> folders, std::shared_ptr<MadeTables> made)
    : folders_(std::move(folders)),
      made_(std::move(made)),
      most_men_(std::max(most_men_on_disk(), made_ ? MadeTables::kMostMen : 0)) {}

Result<std::string> Tablebase::default_folder() {
  const std::string data = system::user_data_folder();
  if (data.empty()) return Error{"there is no default folder for tables, since no home is set"};
  return name_of(path_of(data) / "misere" / "tables");
}

Result<std::shared_ptr<const Tablebase>> Tablebase::open(const std::string& path,
                                                         std::size_t megabytes,
                                                         std::optional<Variant> to_make) {
  Result<std::unique_ptr<TableFolders>> opened = open_folders(path);
  if (!opened) return opened.error();
  std::unique_ptr<TableFolders> folders = *std::move(opened);
  if (!folders && to_make) return in_memory(megabytes);
  if (!folders)
    return Error{"the default folder has no table; make some with 'misere tb generate'"};
  const bool makes = to_make && !has_all_that_are_made(*folders, *to_make);
  const Result<std::size_t> taken = folders->make_cache(makes ? megabytes / 2 : megabytes);
  if (!taken) return taken.error();
  return std::make_shared<const Tablebase>(
      std::move(folders),
      makes ? std::make_shared<MadeTables>(megabytes - std::min(megabytes, *taken)) : nullptr);
}

std::shared_ptr<const Tablebase> Tablebase::in_memory(std::size_t megabytes) {
  return std::make_shared<const Tablebase>(nullptr, std::make_shared<MadeTables>(megabytes));
}

std::shared_ptr<const Tablebase> Tablebase::on_disk() const {
  return folders_ ? std::make_shared<const Tablebase>(folders_, nullptr) : nullptr;
}

int Tablebase::most_men_on_disk() const { return folders_ ? folders_->most_men() : 0; }

bool Tablebase::has_endings() const {
  return made_ ? made_->has_room_for_endings() : most_men_ >= MadeTables::kMostMen;
}

bool Tablebase::may_make(const LosingPosition& position) const {
  const Board& board = position.board();
  if (!made_ || popcount(board.occupied()) > MadeTables::kMostMen || !suits(position) ||
      board.men(kWhite) == 0 || board.men(kBlack) == 0)
    return false;
  // The disk may lack a table that the position's own leads to.
  return !folders_ || !Tablebase(folders_, nullptr).best_move(position);
}

std::optional<TableValue> Tablebase::read(const LosingPosition& position, Material material,
                                          TableDetail detail, Error* why) const {
  std::optional<TableValue> value;
  if (folders_) value = folders_->find(position, material, detail);
  if (!value && made_) value = made_->find(position, material);
  if (!value && why != nullptr) {
    *why =
        folders_
            ? folders_->why_not(material, position.rules().variant)
            : Error{material.of_table().name() + " is missing; make it with 'misere tb generate'"};
  }
  return value;
}

// A position with en passant is in no table, and a win's plies are in none: their moves tell.
std::optional<TableValue> Tablebase::probe(const LosingPosition& position, TableDetail detail,
                                           Error* why) const {
  const Material material = Material::of(position.board());
  if (material.men(kWhite) == 0 || material.men(kBlack) == 0)
    return TableValue::of_finished(position);
  if (position.en_passant() == kNoSquare) {
    const std::optional<TableValue> value = read(position, material, detail, why);
    if (!value || value->wdl <= 0 || detail == TableDetail::kResult) return value;
  }
  const auto best = best_by_successors(
      position, [&](const LosingPosition& child) { return probe_if_lost(child, why); });
  return best ? std::optional(best->value) : std::nullopt;
}

// The plies of the opponent's wins don't matter to a win, and would need another ply.
std::optional<TableValue> Tablebase::probe_if_lost(const LosingPosition& child, Error* why) const {
  const std::optional<TableValue> result = probe(child, TableDetail::kResult, why);
  return result && result->wdl < 0 ? probe_child(child, why) : result;
}

std::optional<TableValue> Tablebase::probe_child(const LosingPosition& child, Error* why) const {
  return probe(child, child.halfmove_clock() == 0 ? TableDetail::kResult : TableDetail::kPlies,
               why);
}

std::optional<int> Tablebase::wdl(const LosingPosition& position) const {
  if (popcount(position.board().occupied()) > most_men_ || !suits(position)) return std::nullopt;
  const std::optional<TableValue> value = probe(position, TableDetail::kResult, nullptr);
  return value ? std::optional(value->wdl) : std::nullopt;
}

namespace {

Status check_scope(const LosingPosition& position) {
  if (const int men = popcount(position.board().occupied()); men > kMostTableMen) {
    return Error{
        fmt::format("a table has at most {} men, and the position has {}", kMostTableMen, men)};
  }
  if (Tablebase::suits(position)) return {};
  return Error{position.castling_rights() != 0 ? "no table has castling rights"
                                               : "no table has the house rules for pawns"};
}

}  // namespace

Result<TableMove> Tablebase::best_move(const LosingPosition& position) const {
  if (const Status in_scope = check_scope(position); !in_scope) return in_scope.error();
  Error why;
  const std::optional<TableValue> result = probe(position, TableDetail::kResult, &why);
  // A table is not made for a position whose captures tell its result.
  if (!result && !(made_ && LosingMoveGenerator(position).must_capture())) return why;
  const auto best = best_by_successors(position, [&](const LosingPosition& child) {
    return result && result->wdl > 0 ? probe_if_lost(child, &why) : probe_child(child, &why);
  });
  if (!best) return why;
  return *best;
}

Result<TableValue> Tablebase::value_of_move(const LosingPosition& position, Move move) const {
  if (const Status in_scope = check_scope(position); !in_scope) return in_scope.error();
  const LosingPosition child = position.after(move);
  Error why;
  const std::optional<TableValue> reply = probe_child(child, &why);
  if (!reply) return why;
  return reply->before_move(child.halfmove_clock() == 0);
}

std::vector<Error> Tablebase::take_problems() const {
  return folders_ ? folders_->take_problems() : std::vector<Error>();
}

Result<bool> wins_by_tables(const Tablebase* tables, const LosingPosition& position, Color side) {
  if (tables == nullptr) return Error{"the endgame tables are off"};
  const int won = position.side_to_move() == side ? TableValue::kWin : -TableValue::kWin;
  const int clock = position.halfmove_clock();
  if (const auto wdl = clock == 0 ? tables->wdl(position) : std::nullopt) return *wdl == won;
  if (tables->may_make(position)) tables->made()->make(position, [] { return true; });
  const Result<TableMove> best = tables->best_move(position);
  if (!best) return best.error();
  return best->value.with_clock(clock).wdl == won;
}

std::shared_ptr<const Tablebase> repeatable_tables(const std::shared_ptr<const Tablebase>& tables,
                                                   const LosingPosition& root, std::uint64_t nodes,
                                                   const std::function<bool()>& may_go_on) {
  // A row takes about as long as a node, but a table serves for many moves.
  constexpr std::uint64_t kWorkForANode = 32;
  const std::uint64_t most = std::min(nodes, UINT64_MAX / kWorkForANode) * kWorkForANode;
  const bool is_made = tables->may_make(root) && MadeTables::whole_work(root, most, may_go_on) &&
                       tables->made()->make(root, may_go_on) == MadeTables::Outcome::kMade;
  return is_made ? tables : tables->on_disk();
}

}  // namespace misere

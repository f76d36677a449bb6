#include "engine/project/project.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/notation/fen.hpp"
#include "engine/platform/input_file.hpp"
#include "engine/platform/output_file.hpp"
#include "engine/platform/path.hpp"

namespace misere {
namespace {

using solver::Checkpoint;
using solver::Effort;

constexpr std::int64_t kApplicationId = 0x4d495352;  // "MISR"
constexpr std::int64_t kProjectVersion = 1;

constexpr std::array kSchema = {
    "CREATE TABLE search (checkpoint BLOB NOT NULL)",
    "CREATE TABLE totals (revision INTEGER NOT NULL, nodes INTEGER NOT NULL, expansions INTEGER "
    "NOT NULL)",
    "CREATE TABLE parts (name INTEGER PRIMARY KEY, claim BLOB NOT NULL)",
    "CREATE TABLE steering (fen TEXT, move INTEGER, preferred INTEGER NOT NULL, PRIMARY KEY (fen, "
    "move))",
    "CREATE TABLE imports (checksum INTEGER PRIMARY KEY)",
    "INSERT INTO totals VALUES (0, 0, 0)",
};

std::int64_t stored(std::uint64_t number) { return static_cast<std::int64_t>(number); }

// False for an empty one.
Result<bool> is_a_projects(const Database& database) {
  const Result<Database::Row> head = database.select_one(
      "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_master) "
      "FROM pragma_application_id, pragma_user_version");
  if (!head) return head.error();
  const std::string name = quote_path(database.path());
  if ((*head)[2].number == 0) return false;
  if ((*head)[0].number != kApplicationId)
    return Error{name + " is not a project's database of Misere's"};
  if ((*head)[1].number == kProjectVersion) return true;
  return Error{fmt::format("{} has format version {}, and this Misere reads up to version {}", name,
                           (*head)[1].number, kProjectVersion)};
}

Result<Checkpoint> checkpoint_in(const Database& database) {
  const Result<Database::Row> row = database.select_one("SELECT checkpoint FROM search");
  return row ? Checkpoint::decode(row->front().bytes, database.path()) : row.error();
}

}  // namespace

std::string Project::database_in(const std::string& folder) {
  return name_of(path_of(folder) / PartFolder::kDatabaseName);
}

Result<bool> Project::exists(const std::string& folder) {
  if (!path_exists(database_in(folder))) return false;
  const Result<Database> database = Database::open(database_in(folder), false);
  return database ? is_a_projects(*database) : database.error();
}

Status Project::check_root(const GameRecord& game) {
  if (!std::holds_alternative<LosingPosition>(game.position()))
    return Error{"a project is for antichess, giveaway or suicide"};
  if (game.outcome()) return Error{"the game is over, so there is nothing for a project to prove"};
  // A part must hold by whichever way its position is reached.
  if (!game.keys_seen_twice().empty())
    return Error{"a project's game can't have had a position twice; give its position by --fen"};
  return {};
}

Status Project::create(const std::string& folder, const GameRecord& game) {
  if (Status fits = check_root(game); !fits) return fits;
  const Result<Database> database = Database::open(database_in(folder), true);
  if (!database) return database.error();
  if (Status set = database->run("PRAGMA auto_vacuum = FULL"); !set) return set;
  return database->write_at_once([&] {
    Status status = database->run(fmt::format("PRAGMA application_id = {}", kApplicationId));
    if (status) status = database->run(fmt::format("PRAGMA user_version = {}", kProjectVersion));
    for (const char* statement : kSchema) {
      if (status) status = database->run(statement);
    }
    return status ? database->run("INSERT INTO search VALUES (?)", {Checkpoint(game).encode()})
                  : status;
  });
}

Result<Project> Project::open(const std::string& folder) {
  const Result<bool> is_there = exists(folder);
  if (!is_there) return is_there.error();
  if (!*is_there) {
    return Error{fmt::format("there is no project in {}; start one with 'misere solve --project'",
                             quote_path(folder))};
  }
  Result<Database> database = Database::open(database_in(folder), false);
  if (!database) return database.error();
  const Result<Checkpoint> saved = checkpoint_in(*database);
  if (!saved) return saved.error();
  return Project(folder, *std::move(database), saved->game);
}

const Claim* Project::root_among(const Claims& claims) const {
  const Claim* claim = claims.find(game_.losing());
  const int plies_left = kFiftyMovePlies - game_.losing().halfmove_clock();
  return claim != nullptr && claim->plies_to_reset <= plies_left ? claim : nullptr;
}

Result<Claim> Project::claim_in(const Database::Row& row) const {
  const Result<Record> record = unseal(kPartFormat, row.front().bytes, database_.path());
  if (!record) return record.error();
  const Result<PartHead> head = PartHead::from(*record, database_.path());
  if (!head) return head.error();
  return head->claim;
}

Result<Claims> Project::claims() const {
  const auto rows = database_.select("SELECT claim FROM parts");
  if (!rows) return rows.error();
  Claims claims;
  for (const Database::Row& row : *rows) {
    const Result<Claim> claim = claim_in(row);
    if (!claim) return claim.error();
    claims.add(*claim);
  }
  return claims;
}

Result<std::vector<solver::Steer>> Project::steering() const {
  const auto rows = database_.select("SELECT fen, move, preferred FROM steering ORDER BY rowid");
  if (!rows) return rows.error();
  std::vector<solver::Steer> steering;
  for (const Database::Row& row : *rows) {
    const Result<GameRecord> game = game_from_fen(row[0].bytes, game_.rules());
    const Move move = Move::from_code(static_cast<std::uint16_t>(row[1].number));
    if (!game || !legal_moves(game->position()).contains(move))
      return damaged(database_.path(), "a move that it steers is illegal");
    steering.push_back({game->losing(), move, row[2].number != 0});
  }
  return steering;
}

Result<Checkpoint> Project::read_in_transaction(std::int64_t& revision) const {
  Result<Checkpoint> saved = checkpoint_in(database_);
  if (!saved) return saved;
  Database::Row totals;
  Claims known;
  Status status =
      assign(totals, database_.select_one("SELECT revision, nodes, expansions FROM totals"));
  if (status) status = assign(known, claims());
  if (status) status = assign(saved->steering, steering());
  if (!status) return status.error();
  revision = totals[0].number;
  saved->effort = {static_cast<std::uint64_t>(totals[1].number),
                   static_cast<std::uint64_t>(totals[2].number)};
  saved->claims = known.all();
  return saved;
}

Result<Checkpoint> Project::read() const {
  Checkpoint saved(game_);
  const Status status =
      database_.read_at_once([&] { return assign(saved, read_in_transaction(known_revision_)); });
  if (!status) return status.error();
  return saved;
}

Status Project::add_effort(Effort effort) const {
  return database_.run("UPDATE totals SET nodes = nodes + ?, expansions = expansions + ?",
                       {stored(effort.nodes), stored(effort.expansions)});
}

Result<bool> Project::has_imported(std::uint64_t checksum) const {
  const auto rows =
      database_.select("SELECT 1 FROM imports WHERE checksum = ?", {stored(checksum)});
  if (!rows) return rows.error();
  return !rows->empty();
}

Status Project::save(const Change& change, const Update& update) {
  std::int64_t revision = 0;
  Status saved = database_.write_at_once([&]() -> Status {
    Result<Checkpoint> search = read_in_transaction(revision);
    if (!search) return search.error();
    Status status = update(*search, revision == known_revision_);
    if (status) status = add_effort(change.effort);
    for (const auto& [checksum, effort] : change.imports) {
      bool is_old = false;
      if (status) status = assign(is_old, has_imported(checksum));
      if (is_old) continue;
      if (status) status = database_.run("INSERT INTO imports VALUES (?)", {stored(checksum)});
      if (status) status = add_effort(effort);
    }
    // The other tables have these.
    search->effort = {};
    search->claims.clear();
    search->steering.clear();
    if (status) status = database_.run("UPDATE search SET checkpoint = ?", {search->encode()});
    return status ? database_.run("UPDATE totals SET revision = revision + 1") : status;
  });
  if (saved) known_revision_ = revision + 1;
  return saved;
}

// The file comes first, so that a kill leaves no claim without one.
Status Project::add_part(const Claim& claim, std::string_view bytes, Effort effort) const {
  const std::int64_t name = stored(claim.name());
  const std::string path = path_of_part(claim.name());
  return database_.write_at_once([&]() -> Status {
    if (Status counted = add_effort(effort); !counted) return counted;
    const auto rows = database_.select("SELECT claim FROM parts WHERE name = ?", {name});
    if (!rows) return rows.error();
    for (const Database::Row& row : *rows) {
      const Result<Claim> old = claim_in(row);
      if (!old) return old.error();
      if (old->plies_to_reset < claim.plies_to_reset + (is_regular_file(path) ? 1 : 0)) return {};
    }
    Status status = make_directory(PartFolder::path_in(folder_));
    if (status) status = replace_file(path, bytes);
    return status
               ? database_.run("REPLACE INTO parts VALUES (?, ?)", {name, PartHead{claim}.encode()})
               : status;
  });
}

Status Project::forget_parts(const std::vector<std::uint64_t>& names) const {
  return database_.write_at_once([&] {
    Status status;
    for (const std::uint64_t name : names) {
      if (status) status = database_.run("DELETE FROM parts WHERE name = ?", {stored(name)});
    }
    return status;
  });
}

Status Project::steer(const LosingPosition& position, Move move,
                      std::optional<bool> is_preferred) const {
  const std::string fen = to_fen(game_starting_at(position).setup());
  const std::int64_t code = move.code();
  if (!is_preferred)
    return database_.run("DELETE FROM steering WHERE fen = CAST(? AS TEXT) AND move = ?",
                         {fen, code});
  return database_.run("REPLACE INTO steering VALUES (CAST(? AS TEXT), ?, ?)",
                       {fen, code, std::int64_t{*is_preferred ? 1 : 0}});
}

}  // namespace misere

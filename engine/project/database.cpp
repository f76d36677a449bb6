#include "engine/project/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include "engine/core/text.hpp"
#include "engine/storage/record.hpp"

namespace misere {

void Database::Close::operator()(sqlite3* connection) const { sqlite3_close(connection); }

Result<Database> Database::open(const std::string& path, bool may_create) {
  constexpr int kMostMillisecondsToWait = 600'000;
  sqlite3* connection = nullptr;
  // SQLite may take a name that starts with "file:" for an address.
  const std::string name = path.starts_with("file:") ? "./" + path : path;
  const int code =
      sqlite3_open_v2(name.c_str(), &connection,
                      SQLITE_OPEN_READWRITE | (may_create ? SQLITE_OPEN_CREATE : 0), nullptr);
  Database database(path, connection);
  if (code != SQLITE_OK) return database.last_error();
  sqlite3_busy_timeout(connection, kMostMillisecondsToWait);
  return database;
}

Error Database::last_error() const {
  return {fmt::format("{}: {}", quote_path(path_), printable(sqlite3_errmsg(connection_.get())))};
}

Result<std::vector<Database::Row>> Database::select(std::string_view statement,
                                                    std::initializer_list<Value> values) const {
  sqlite3_stmt* prepared = nullptr;
  int code = sqlite3_prepare_v2(connection_.get(), statement.data(),
                                static_cast<int>(statement.size()), &prepared, nullptr);
  const std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> owner(prepared, sqlite3_finalize);
  int place = 0;
  for (const Value& value : values) {
    if (code != SQLITE_OK) break;
    const auto* blob = std::get_if<std::string_view>(&value);
    code = blob != nullptr
               ? sqlite3_bind_blob64(prepared, ++place, blob->data(), blob->size(), SQLITE_STATIC)
               : sqlite3_bind_int64(prepared, ++place, std::get<std::int64_t>(value));
  }
  if (code != SQLITE_OK) return last_error();
  std::vector<Row> rows;
  while ((code = sqlite3_step(prepared)) == SQLITE_ROW) {
    Row& row = rows.emplace_back();
    for (int column = 0; column < sqlite3_column_count(prepared); ++column) {
      Field& field = row.emplace_back(Field{sqlite3_column_int64(prepared, column), {}});
      if (const auto* bytes = static_cast<const char*>(sqlite3_column_blob(prepared, column)))
        field.bytes.assign(bytes, static_cast<std::size_t>(sqlite3_column_bytes(prepared, column)));
    }
  }
  if (code != SQLITE_DONE) return last_error();
  return rows;
}

Result<Database::Row> Database::select_one(std::string_view statement,
                                           std::initializer_list<Value> values) const {
  Result<std::vector<Row>> rows = select(statement, values);
  if (!rows) return rows.error();
  if (rows->size() != 1) return damaged(path_, "a row is missing, or there twice");
  return std::move(rows->front());
}

Status Database::run(std::string_view statement, std::initializer_list<Value> values) const {
  const Result<std::vector<Row>> rows = select(statement, values);
  return rows ? Status() : rows.error();
}

Status Database::in_transaction(std::string_view begin, const std::function<Status()>& body) const {
  Status status = run(begin);
  if (status) status = body();
  if (status) status = run("COMMIT");
  if (!status) static_cast<void>(run("ROLLBACK"));  // which fails if SQLite has done it already
  return status;
}

Status Database::write_at_once(const std::function<Status()>& body) const {
  return in_transaction("BEGIN IMMEDIATE", body);
}

Status Database::read_at_once(const std::function<Status()>& body) const {
  return in_transaction("BEGIN", body);
}

}  // namespace misere

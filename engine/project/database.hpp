#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "engine/core/result.hpp"

struct sqlite3;

namespace misere {

// An SQLite file, which several processes may have open. A writer waits for the one before it.
class Database {
 public:
  using Value = std::variant<std::int64_t, std::string_view>;  // a string is a blob

  // A column is read as both.
  struct Field {
    std::int64_t number;
    std::string bytes;
  };
  using Row = std::vector<Field>;

  static Result<Database> open(const std::string& path, bool may_create);

  const std::string& path() const { return path_; }

  // One statement, with a value for each question mark.
  Result<std::vector<Row>> select(std::string_view statement,
                                  std::initializer_list<Value> values = {}) const;
  // The statement must give one row.
  Result<Row> select_one(std::string_view statement,
                         std::initializer_list<Value> values = {}) const;
  Status run(std::string_view statement, std::initializer_list<Value> values = {}) const;

  // Keeps all that `body` writes, or nothing.
  Status write_at_once(const std::function<Status()>& body) const;
  // Nobody writes while `body` reads.
  Status read_at_once(const std::function<Status()>& body) const;

 private:
  struct Close {
    void operator()(sqlite3* connection) const;
  };

  Database(std::string path, sqlite3* connection)
      : path_(std::move(path)), connection_(connection) {}

  Error last_error() const;
  Status in_transaction(std::string_view begin, const std::function<Status()>& body) const;

  std::string path_;
  std::unique_ptr<sqlite3, Close> connection_;
};

}  // namespace misere

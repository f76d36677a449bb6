#pragma once

#include <optional>
#include <string_view>

#include "engine/session/session.hpp"
#include "protocol/command.hpp"

namespace misere {

// One protocol: it translates between text and the session, on the engine loop's thread.
class Dialect {
 public:
  enum class Activity {
    kIdle,       // or thinking in the background, which never makes a command wait
    kFinishing,  // a search that will end by itself
    kOpenEnded   // a search that ends only when told to
  };

  Dialect() = default;
  Dialect(const Dialect&) = delete;
  Dialect& operator=(const Dialect&) = delete;
  virtual ~Dialect() = default;

  // Nothing if the command isn't one of this protocol's.
  virtual std::optional<Timing> timing(const Command& command) const = 0;
  virtual Status run(const Command& command) = 0;
  virtual void on_search_event(const SearchEvent& event) = 0;
  virtual Activity activity() const = 0;

  virtual void report_error(std::string_view command, const Error& error) const = 0;
  virtual void report_warning(const Error& warning) const = 0;
};

// A row of a protocol's command table.
template <class Handler>
struct CommandRow {
  std::string_view name;
  Timing timing;
  Status (Handler::*run)(const Command&);
};

// Null if there is no such row.
template <class Rows>
const typename Rows::value_type* find_row(const Rows& rows, std::string_view name) {
  for (const auto& row : rows) {
    if (row.name == name) return &row;
  }
  return nullptr;
}

}  // namespace misere

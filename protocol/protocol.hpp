#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/text.hpp"
#include "engine/session/session.hpp"

namespace misere {

// One line of input, cut into words. It refers to the line, which must not be blank.
class Command {
 public:
  explicit Command(std::string_view line) : line_(trim(line)), words_(split_words(line_)) {}

  std::string_view line() const { return line_; }
  std::string_view name() const { return words_.front(); }
  Words arguments() const { return Words(words_).subspan(1); }
  // Everything after the name, as typed.
  std::string_view rest() const { return trim(line_.substr(name().size())); }

 private:
  std::string_view line_;
  std::vector<std::string_view> words_;
};

// When a command runs, if the engine is busy as it arrives.
enum class Timing {
  kAtOnce,       // ahead of any commands that are waiting
  kInTurn,       // after the waiting commands, but without waiting for the engine
  kWhenIdle,     // after the waiting commands and the engine's work
  kInterrupting  // in turn, and all work before it is cut short to get there
};

// "Misere 1.2.3". Plain ASCII, because GUIs guess at encodings.
std::string_view name_and_version();

// Sends one or more whole lines, given without the last line's ending.
using LineWriter = void (*)(std::string_view);

// One protocol: it translates between text and the session, on the engine loop's thread.
class Protocol {
 public:
  enum class Activity {
    kIdle,       // or thinking in the background, which never makes a command wait
    kFinishing,  // a search that will end by itself
    kOpenEnded   // a search that ends only when told to
  };

  Protocol(Session& session, LineWriter writer) : session_(session), send_(writer) {}
  Protocol(const Protocol&) = delete;
  Protocol& operator=(const Protocol&) = delete;
  virtual ~Protocol() = default;

  // Nothing if the command isn't one of this protocol's.
  virtual std::optional<Timing> timing(const Command& command) const = 0;
  virtual Status run(const Command& command) = 0;
  virtual void on_search_event(const SearchEvent& event) = 0;
  virtual Activity activity() const = 0;

  virtual void report_error(std::string_view command, const Error& error) const = 0;
  virtual void report_warning(const Error& warning) const = 0;

 protected:
  Session& session_;
  LineWriter send_;
};

std::unique_ptr<Protocol> make_uci(Session& session, LineWriter writer);
std::unique_ptr<Protocol> make_xboard(Session& session, LineWriter writer);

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

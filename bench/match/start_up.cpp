#include "bench/match/start_up.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/notation/fen.hpp"

namespace misere::match {
namespace {

std::unique_ptr<client::EngineClient> ready_engine(const client::EngineConfig& engine,
                                                   const GameRecord& opening, Color side,
                                                   const client::Host& host) {
  std::unique_ptr<client::EngineClient> running =
      client::EngineClient::start(engine, opening.rules(), host);
  running->begin_game(opening, side);
  return running;
}

// Standard error could break into the lines of a game, so it is read only in a second try.
std::vector<std::string> last_words(client::EngineConfig engine, const GameRecord& opening,
                                    Color side, const client::Host& host,
                                    const client::Forfeit& first) {
  engine.command.errors = ChildProcess::Errors::kRead;
  try {
    if (first.kind == client::Forfeit::Kind::kCrash) ready_engine(engine, opening, side, host);
  } catch (const client::Forfeit& second) {
    return second.last_lines;
  }
  return first.last_lines;
}

}  // namespace

std::unique_ptr<client::EngineClient> start_up(const client::EngineConfig& engine,
                                               const GameRecord& opening, Color side,
                                               const client::Host& host) {
  try {
    return ready_engine(engine, opening, side, host);
  } catch (const client::Forfeit& fault) {
    const std::vector<std::string> words = last_words(engine, opening, side, host, fault);
    std::string text = fmt::format("{} {} at start-up{}", engine.name, fault.reason,
                                   words.empty() ? ", without a word" : ". Its last words:");
    for (const std::string& line : words) text += "\n  " + printable(trim(line));
    throw client::Abort{text};
  }
}

Result<std::string> own_name_of(client::EngineConfig engine, Rules rules) {
  engine.name = printable(engine.command.arguments[0]);
  const client::Host host{.warn = [](const std::string& /*text*/) {}};
  try {
    return start_up(engine, new_game(rules), kWhite, host)->own_name();
  } catch (const client::Abort& abort) {
    return Error{abort.reason};
  }
}

}  // namespace misere::match

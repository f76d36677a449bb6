#include "protocol/client/engine_client.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/san.hpp"

namespace misere::client {

Result<Move> engine_move(const AnyPosition& position, std::string_view text) {
  Result<Move> move = parse_move(position, text);
  if (move || spelt_move(text)) return move;
  const Result<WrittenMove> written = parse_san(position, text);
  return written ? Result<Move>(written->move) : move;
}

std::unique_ptr<EngineClient> EngineClient::start(const EngineConfig& config, Rules rules,
                                                  const Host& host) {
  return (config.speaks_xboard ? start_xboard : start_uci)(config, rules, host);
}

PerftCounts EngineClient::perft(const GameRecord& /*game*/, int /*depth*/) {
  throw Abort{config_.name + " can count moves only over UCI"};
}

std::optional<Reply> EngineClient::await_reply(
    Clock::time_point deadline, const std::function<void(const Evaluation&)>& listener) {
  while (const std::optional<std::string> line = connection_.try_receive(deadline)) {
    const std::vector<std::string_view> words = split_words(*line);
    if (std::optional<Reply> reply = words.empty() ? std::nullopt : read_thinking(words))
      return reply;
    if (listener) listener(evaluation_);
    if (Clock::now() >= deadline) break;
  }
  return std::nullopt;
}

Clock::time_point EngineClient::stall_deadline(Clock::time_point stopped) const {
  return std::min<Clock::time_point>(stopped + patience(),
                                     connection_.last_exchange() + std::chrono::seconds(15));
}

void EngineClient::listen(Clock::time_point deadline) {
  while (const std::optional<std::string> line = connection_.try_receive(Clock::now())) {
    if (const std::vector<std::string_view> words = split_words(*line); !words.empty())
      overhear(words);
    if (Clock::now() >= deadline) break;
  }
}

const DeclaredOption* EngineClient::declared(std::string_view name) const {
  const auto found = std::find_if(options_.begin(), options_.end(), [name](const auto& option) {
    return equal_ignoring_case(option.name, name);
  });
  return found == options_.end() ? nullptr : &*found;
}

bool EngineClient::check_option(const std::string& name, const std::string& value) const {
  const DeclaredOption* option = declared(name);
  if (option != nullptr && option->takes(value)) return true;
  if (config_.needs_options)
    throw Abort{fmt::format("{} doesn't offer {}={}", config_.name, name, value)};
  host_.warn(option == nullptr
                 ? config_.name + " has no option " + quote(name)
                 : fmt::format("{} doesn't take {} for its {} option {}, so that is not set",
                               config_.name, quote(value), printable(option->type), quote(name)));
  return false;
}

void EngineClient::refuse_variant(const std::string& variant) const {
  if (config_.needs_options)
    throw Abort{fmt::format("{} doesn't offer UCI_Variant={}", config_.name, variant)};
  throw Abort{config_.name + " doesn't play " + variant +
              "; variant=NAME gives its own name for the game"};
}

}  // namespace misere::client

#include "protocol/client/engine_client.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/eval/evaluate.hpp"

namespace misere::client {

std::string reported_score(std::int64_t points_or_moves, bool is_mate, std::int64_t depth) {
  if (!is_mate) return fmt::format("{}/{}", pawns_text(static_cast<Score>(points_or_moves)), depth);
  return fmt::format("{}M{}/{}", points_or_moves < 0 ? '-' : '+', std::abs(points_or_moves), depth);
}

std::unique_ptr<EngineClient> EngineClient::start(const EngineConfig& config, Rules rules,
                                                  const Host& host) {
  return (config.speaks_xboard ? start_xboard : start_uci)(config, rules, host);
}

PerftCounts EngineClient::perft(const GameRecord& /*game*/, int /*depth*/) {
  throw Abort{config_.name + " can count moves only over UCI"};
}

void EngineClient::lack_option(const std::string& name, const std::string& value) const {
  if (config_.needs_options)
    throw Abort{fmt::format("{} doesn't offer {}={}", config_.name, name, value)};
  host_.warn(config_.name + " has no option " + quote(name));
}

void EngineClient::refuse_variant(const std::string& variant) const {
  if (config_.needs_options) lack_option("UCI_Variant", variant);
  throw Abort{config_.name + " doesn't play " + variant +
              "; variant=NAME gives its own name for the game"};
}

}  // namespace misere::client

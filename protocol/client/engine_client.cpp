#include "protocol/client/engine_client.hpp"

#include <fmt/format.h>

#include "engine/core/text.hpp"
#include "engine/eval/evaluate.hpp"

namespace misere::client {

std::string Evaluation::text() const {
  if (!is_mate) return fmt::format("{}/{}", pawns_text(static_cast<Score>(score)), depth);
  return fmt::format("{}M{}/{}", score < 0 ? '-' : '+', std::abs(score), depth);
}

std::int64_t Evaluation::points() const {
  constexpr std::int64_t kMate = 1'000'000;
  if (!is_mate || score == 0) return score;
  return (score > 0 ? kMate : -kMate) - 2 * score;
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

#include "perft/compare.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "commands/common/engine_settings.hpp"
#include "engine/notation/coordinates.hpp"

namespace misere {
namespace {

std::vector<std::string> moves_only_in(const PerftCounts& these, const PerftCounts& others) {
  std::vector<PerftCounts::Branch> branches;
  std::set_difference(these.branches.begin(), these.branches.end(), others.branches.begin(),
                      others.branches.end(), std::back_inserter(branches));
  std::vector<std::string> moves;
  moves.reserve(branches.size());
  for (const auto& branch : branches) moves.push_back(branch.move);
  return moves;
}

Result<Comparison> walk_down(GameRecord game, int depth, const PerftOptions& options,
                             client::EngineClient& other) {
  std::optional<Comparison> comparison;
  for (;; --depth) {
    const Result<PerftCounts> ours = perft(game.position(), depth, options);
    if (!ours) return ours.error();
    const PerftCounts theirs = other.perft(game, depth);
    if (!comparison) comparison = {ours->leaves, theirs.leaves, std::nullopt};
    // Below the root, agreement means that it miscounted the position above.
    if (ours->leaves == theirs.leaves && ours->branches == theirs.branches) return *comparison;

    const Difference here{game, moves_only_in(*ours, theirs), moves_only_in(theirs, *ours), depth};
    comparison->difference = here;
    if (!here.missing.empty() || !here.extra.empty() || depth == 1) return *comparison;
    const auto branch =
        std::mismatch(ours->branches.begin(), ours->branches.end(), theirs.branches.begin()).first;
    if (branch == ours->branches.end()) return *comparison;
    game.play(spelt_move(branch->move));
  }
}

}  // namespace

Result<client::EngineConfig> engine_to_compare(std::string_view text, Rules rules,
                                               Milliseconds patience) {
  client::EngineConfig config{.command = {{std::string(text)}},
                              .options = changed_switches(rules),
                              .needs_options = true,
                              .timeout = patience};
  if (text.starts_with("cmd=") || text.find(",cmd=") != std::string_view::npos) {
    if (const Status read = apply_engine_settings(config, text); !read) return read.error();
  }
  split_engine_command(config);
  if (config.name.empty()) config.name = quote(config.command.arguments[0]);
  return config;
}

Result<Comparison> compare(const GameRecord& game, int depth, const PerftOptions& options,
                           const client::EngineConfig& config) {
  using client::Forfeit;
  const client::Host host;
  std::string_view awaited = "uciok";
  const Clock::time_point start = Clock::now();
  try {
    const auto other = client::EngineClient::start(config, game.rules(), host);
    awaited = "readyok";
    other->begin_game(game, game.side_to_move());
    awaited = "Nodes searched:";
    return walk_down(game, depth, options, *other);
  } catch (const Forfeit& fault) {
    std::string what = fault.kind == Forfeit::Kind::kCrash ? "ended" : fault.reason;
    if (fault.kind == Forfeit::Kind::kHang)
      what = fmt::format(
          "let {} s pass",
          std::min(config.timeout.value_or(Milliseconds::max()), time_since(start)).count() / 1000);
    return Error{fmt::format("{} {} without saying '{}'", config.name, what, awaited)};
  } catch (const client::Abort& abort) {
    return Error{abort.reason};
  }
}

}  // namespace misere

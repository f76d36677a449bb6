#include "perft/compare.hpp"

#include <fmt/format.h>

#include <algorithm>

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

Result<Comparison> compare(const GameRecord& game, int depth, const PerftOptions& options,
                           const std::string& program, Milliseconds patience) {
  using client::Forfeit;
  const client::EngineConfig config{.name = quote(program),
                                    .command = {{program}},
                                    .options = changed_switches(game.rules()),
                                    .needs_options = true,
                                    .timeout = patience};
  const client::Host host;
  std::string_view awaited = "uciok";
  const Clock::time_point start = Clock::now();
  try {
    const auto other = client::EngineClient::start(config, game.rules(), host);
    awaited = "readyok";
    other->begin_game(game);
    awaited = "Nodes searched:";
    return walk_down(game, depth, options, *other);
  } catch (const Forfeit& fault) {
    std::string what = fault.kind == Forfeit::Kind::kCrash ? "ended" : fault.reason;
    if (fault.kind == Forfeit::Kind::kHang)
      what = fmt::format("let {} s pass", std::min(patience, time_since(start)).count() / 1000);
    return Error{fmt::format("{} {} without saying '{}'", config.name, what, awaited)};
  } catch (const client::Abort& abort) {
    return Error{abort.reason};
  }
}

}  // namespace misere

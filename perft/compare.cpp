#include "perft/compare.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "commands/common/engine_settings.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/notation/move_advice.hpp"
#include "perft/move_kind.hpp"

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

// The same game, known only from that ply on.
GameRecord restarted_at(const GameRecord& game, std::size_t ply) {
  GameRecord rest = *GameRecord::start(game.setup_at(ply), game.rules());
  for (const Move move : std::span(game.moves()).subspan(ply)) rest.play(move);
  return rest;
}

std::string wrong_rule(const Difference& difference) {
  const AnyPosition& position = difference.game.position();
  std::vector<std::string> kinds;
  for (const std::string& move : difference.missing) {
    const std::string kind = kind_of_move(position, spelt_move(move));
    if (std::count(kinds.begin(), kinds.end(), kind) == 0) kinds.push_back(kind);
  }
  // Whatever it adds then may only follow from that, as when it misses a compulsory capture.
  if (!kinds.empty()) return "it lacks " + join(kinds, ", and ");
  if (difference.extra.empty()) return "it may take a move back wrongly, or count wrongly";
  const Move move = spelt_move(difference.extra[0]);
  const std::string kind = kind_of_move(position, move);
  if (legal_moves(position).contains(move)) return "it lists " + kind + " twice";
  return fmt::format("it allows {}, but {}", kind,
                     why_illegal(position, move, move_text).message());
}

// Asks one running engine. Any call may throw what its client does.
class Interview {
 public:
  Interview(client::EngineClient& other, const PerftOptions& options)
      : other_(other), options_(options) {}

  // The position of the last question.
  const std::optional<GameRecord>& asked() const { return asked_; }

  Result<Comparison> compare(const GameRecord& game, int depth) {
    Result<Comparison> comparison = walk_down(game, depth);
    if (!comparison || !comparison->difference) return comparison;
    Difference& difference = *comparison->difference;
    const std::string played = wrongly_played_move(difference.game, difference.depth);
    difference.cause = played.empty() ? wrong_rule(difference) : played;
    return comparison;
  }

  // By the moves, and then by the FEN alone.
  Result<Comparison> compare_both_ways(const GameRecord& game, int depth) {
    Result<Comparison> by_moves = compare(game, depth);
    if (!by_moves || by_moves->difference || game.moves().empty()) return by_moves;
    Result<Comparison> by_fen = compare(restarted_at(game, game.moves().size()), 1);
    if (by_fen && !by_fen->difference) return by_moves;
    if (by_fen) {
      std::string& cause = by_fen->difference->cause;
      cause = "it misreads this FEN, though it is right when given the moves: " + cause;
    }
    return by_fen;
  }

 private:
  PerftCounts ask(const GameRecord& game, int depth) {
    asked_ = game;
    return other_.perft(game, depth);
  }

  Result<Comparison> walk_down(GameRecord game, int depth) {
    std::optional<Comparison> comparison;
    for (;; --depth) {
      const Result<PerftCounts> ours = perft(game.position(), depth, options_);
      if (!ours) return ours.error();
      const PerftCounts theirs = ask(game, depth);
      if (!comparison) comparison = {ours->leaves, theirs.leaves, std::nullopt};
      // Below the root, agreement means that it miscounted the position above.
      if (ours->leaves == theirs.leaves && ours->branches == theirs.branches) return *comparison;

      const Difference here{game, moves_only_in(*ours, theirs), moves_only_in(theirs, *ours),
                            depth};
      comparison->difference = here;
      if (!here.missing.empty() || !here.extra.empty() || depth == 1) return *comparison;
      const auto branch =
          std::mismatch(ours->branches.begin(), ours->branches.end(), theirs.branches.begin())
              .first;
      if (branch == ours->branches.end()) return *comparison;
      game.play(spelt_move(branch->move));
    }
  }

  // If it is right from the FEN after some move, and wrong from the one before, that move is at
  // fault.
  std::string wrongly_played_move(const GameRecord& game, int depth) {
    const Result<PerftCounts> ours =
        game.moves().empty() ? Error{} : perft(game.position(), depth, options_);
    if (!ours) return {};
    const auto is_right_from = [&](std::size_t ply) {
      return ask(restarted_at(game, ply), depth).branches == ours->branches;
    };
    std::size_t ply = game.moves().size();
    if (!is_right_from(ply)) return {};
    do {
      --ply;
    } while (ply > 0 && is_right_from(ply));
    const GameRecord before = *GameRecord::start(game.setup_at(ply), game.rules());
    const Move move = game.moves()[ply];
    return fmt::format("it plays {} wrongly: {} in {}", kind_of_move(before.position(), move),
                       move_text(move), to_fen(before.setup()));
  }

  client::EngineClient& other_;
  const PerftOptions& options_;
  std::optional<GameRecord> asked_;
};

// Starts the engine for `work`, and puts its failures into words.
Result<Comparison> with_engine(const client::EngineConfig& config, const GameRecord& game,
                               const PerftOptions& options,
                               const std::function<Result<Comparison>(Interview&)>& work) {
  using client::Forfeit;
  const client::Host host;
  std::unique_ptr<client::EngineClient> other;
  std::optional<Interview> interview;
  const Clock::time_point start = Clock::now();
  try {
    other = client::EngineClient::start(config, game.rules(), host);
    other->begin_game(game, game.side_to_move());
    return work(interview.emplace(*other, options));
  } catch (const Forfeit& fault) {
    std::string what = fault.kind == Forfeit::Kind::kCrash ? "ended" : fault.reason;
    if (fault.kind == Forfeit::Kind::kHang)
      what = fmt::format(
          "let {} s pass",
          std::min(config.timeout.value_or(Milliseconds::max()), time_since(start)).count() / 1000);
    if (!interview || !interview->asked())
      return Error{
          fmt::format("{} {} without saying '{}'", config.name, what, other ? "readyok" : "uciok")};
    return Error{fmt::format("{} {} without saying 'Nodes searched:', after: {}", config.name, what,
                             client::position_command(*interview->asked()))};
  } catch (const client::Abort& abort) {
    return Error{abort.reason};
  }
}

}  // namespace

Result<client::EngineConfig> engine_to_compare(std::string_view text, Rules rules,
                                               Milliseconds patience) {
  client::EngineConfig config{.command = {{std::string(text)}, ChildProcess::Errors::kShown},
                              .options = changed_switches(rules),
                              .needs_options = true,
                              .timeout = patience};
  if (text.starts_with("cmd=") || text.find(",cmd=") != std::string_view::npos) {
    if (const Status read = apply_engine_settings(config, split_engine_settings(text)); !read)
      return read.error();
  }
  if (!config.command.error_file.empty())
    return Error{"stderr= is for misere-match; here the engine's errors are shown"};
  split_engine_command(config);
  if (config.name.empty()) config.name = quote(config.command.arguments[0]);
  return config;
}

Result<Comparison> compare(const GameRecord& game, int depth, const PerftOptions& options,
                           const client::EngineConfig& config) {
  return with_engine(config, game, options,
                     [&](Interview& interview) { return interview.compare(game, depth); });
}

Result<Comparison> compare_along(RareGames& games, std::int64_t count, int depth,
                                 const PerftOptions& options, const client::EngineConfig& config) {
  PerftOptions quiet = options;
  quiet.on_progress = {};
  return with_engine(config, games.start(), quiet, [&](Interview& interview) -> Result<Comparison> {
    Comparison all{0, 0, std::nullopt};
    while (all.games < count) {
      ++all.games;
      const GameRecord whole = games.next();
      GameRecord game = *GameRecord::start(whole.setup_at(0), whole.rules());
      for (std::size_t ply = 0; ply <= whole.moves().size(); ++ply) {
        if (ply > 0) game.play(whole.moves()[ply - 1]);
        // Programs differ on whether a game that is drawn by rule has moves.
        if (game.outcome() && !legal_moves(game.position()).empty()) break;
        ++all.positions;
        const Result<Comparison> one = interview.compare_both_ways(game, depth);
        if (!one) return one.error();
        if (one->difference)
          return Comparison{one->leaves, one->other_leaves, one->difference, all.games,
                            all.positions};
        all.other_leaves = all.leaves += one->leaves;
      }
      if (options.on_progress)
        options.on_progress(static_cast<double>(all.games) / static_cast<double>(count));
    }
    return all;
  });
}

}  // namespace misere

#include "bench/match/referee.hpp"

#include <fmt/format.h>

#include "engine/notation/coordinates.hpp"
#include "engine/notation/san.hpp"

namespace misere::match {
namespace {

using client::ClockState;
using client::Forfeit;
using client::Reply;

// Past its time an engine has lost anyway; waiting this long tells a slow one from a dead one.
constexpr Milliseconds kGraceToTellAHang{1000};

ClockState fresh_clock(const EngineConfig& engine) {
  if (engine.clock) return {engine.clock->base, engine.clock->increment, engine.clock->moves};
  return {engine.move_time.value_or(engine.timeout)};
}

void charge(ClockState& clock, const EngineConfig& engine, Clock::duration used) {
  if (!engine.clock) return;
  clock.remaining =
      std::max<Clock::duration>(clock.remaining - used, Milliseconds(1)) + clock.increment;
  if (clock.moves_to_go > 0 && --clock.moves_to_go == 0) {
    clock.moves_to_go = engine.clock->moves;
    clock.remaining += engine.clock->base;
  }
}

// Asks for a move and plays it. False if the engine resigns.
bool take_turn(EngineClient& player, const EngineConfig& engine, std::array<ClockState, 2>& clocks,
               GameRecord& game, pgn::Line& line) {
  ClockState& clock = clocks[game.side_to_move()];
  const Clock::duration allowed = clock.remaining + engine.time_margin;
  const Clock::time_point start = Clock::now();
  const Reply reply = player.think(game, clocks, start + allowed + kGraceToTellAHang);
  const Clock::duration used = Clock::now() - start;
  if (used > allowed) throw Forfeit{Forfeit::Kind::kTime, "loses on time"};
  if (reply.move.empty()) return false;
  charge(clock, engine, used);

  Result<Move> move = parse_move(game.position(), reply.move);
  if (!move && engine.speaks_xboard && !spelt_move(reply.move)) {
    if (const Result<WrittenMove> written = parse_san(game.position(), reply.move))
      move = written->move;
  }
  if (!move)
    throw Forfeit{Forfeit::Kind::kIllegal, fmt::format("plays the illegal move {}: {}",
                                                       quote(reply.move), move.error().message)};
  game.play(*move);
  line.moves.push_back(
      {*move,
       {},
       {fmt::format("{} {:.3f}s", reply.score, std::chrono::duration<double>(used).count())}});
  return true;
}

}  // namespace

EngineClient& Referee::client_of(int engine) {
  std::unique_ptr<EngineClient>& running = clients_[static_cast<std::size_t>(engine)];
  const EngineConfig& config = config_.engines[static_cast<std::size_t>(engine)];
  if (!running) running = EngineClient::start(config, config_.settings.rules, host_);
  return *running;
}

pgn::Game Referee::play(std::array<int, 2> engines, GameRecord game) {
  const auto engine_of = [&](Color side) -> const EngineConfig& {
    return config_.engines[static_cast<std::size_t>(engines[side])];
  };
  pgn::Game record = pgn::Game::of(game);
  std::array<ClockState, 2> clocks = {fresh_clock(engine_of(kWhite)),
                                      fresh_clock(engine_of(kBlack))};
  std::string ending;
  Color acting = kWhite;
  try {
    for (const Color side : {kWhite, kBlack}) {
      acting = side;
      client_of(engines[side]).begin_game(game);
    }
    do {
      acting = game.side_to_move();
    } while (take_turn(client_of(engines[acting]), engine_of(acting), clocks, game, record.line) &&
             !game.refereed_outcome());
    ending = fmt::format("{} resigns", color_name(acting));
  } catch (const Forfeit& forfeit) {
    ending = fmt::format("{} {}", color_name(acting), forfeit.reason);
    record.tags.emplace_back(
        "Termination", forfeit.kind == Forfeit::Kind::kTime ? "time forfeit" : "rules infraction");
    clients_[static_cast<std::size_t>(engines[acting])].reset();
  }
  record.result = acting == kWhite ? "0-1" : "1-0";
  if (const std::optional<Outcome> outcome = game.refereed_outcome()) {
    record.result = result_text(*outcome);
    ending = describe(*outcome);
  }
  (record.line.moves.empty() ? record.line.comments : record.line.moves.back().comments)
      .push_back(ending);
  for (const Color side : {kWhite, kBlack}) {
    record.tags.emplace_back(color_name(side), engine_of(side).name);
    if (const auto& running = clients_[static_cast<std::size_t>(engines[side])])
      running->end_game(record.result);
  }
  return record;
}

}  // namespace misere::match

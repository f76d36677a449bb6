#include "bench/match/referee.hpp"

#include <fmt/format.h>

#include "bench/match/start_up.hpp"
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
  if (!engine.clock) return {engine.move_time.value_or(engine.timeout)};
  // With nothing but an increment, the first move gets one too.
  const auto& [moves, base, increment, is_hourglass] = *engine.clock;
  return {base.count() > 0 ? base : increment, increment, moves};
}

void charge(ClockState& clock, ClockState& other, const EngineConfig& engine,
            Clock::duration used) {
  if (!engine.clock) return;
  clock.remaining =
      std::max<Clock::duration>(clock.remaining - used, Milliseconds(1)) + clock.increment;
  if (engine.clock->is_hourglass) other.remaining += used;
  if (clock.moves_to_go > 0 && --clock.moves_to_go == 0) {
    clock.moves_to_go = engine.clock->moves;
    clock.remaining += engine.clock->base;
  }
}

// In the PGN standard's form, and for a time a move in cutechess-cli's.
std::string time_control_text(const EngineConfig& engine) {
  const auto seconds = [](Milliseconds time) { return static_cast<double>(time.count()) / 1000; };
  if (!engine.clock)
    return engine.move_time ? fmt::format("{}/move", seconds(*engine.move_time)) : "-";
  const auto& [moves, base, increment, is_hourglass] = *engine.clock;
  return fmt::format("{}{}{}{}", is_hourglass ? "*" : "",
                     moves > 0 ? fmt::format("{}/", moves) : "", seconds(base),
                     increment.count() > 0 ? fmt::format("+{}", seconds(increment)) : "");
}

Move legal_move_of(const Reply& reply, const EngineConfig& engine, const AnyPosition& position) {
  const Result<Move> move = parse_move(position, reply.move);
  if (move) return *move;
  if (engine.speaks_xboard && !spelt_move(reply.move)) {
    if (const Result<WrittenMove> written = parse_san(position, reply.move)) return written->move;
  }
  throw Forfeit{Forfeit::Kind::kIllegal, fmt::format("plays the illegal move {}: {}",
                                                     quote(reply.move), move.error().message)};
}

const char* loss_of(Color side) { return side == kWhite ? "0-1" : "1-0"; }

// One game between two running engines.
class Game {
 public:
  Game(const Config& config, std::array<int, 2> engines, GameRecord opening)
      : config_(config),
        engines_{&config.engines[static_cast<std::size_t>(engines[kWhite])],
                 &config.engines[static_cast<std::size_t>(engines[kBlack])]},
        game_(std::move(opening)),
        record_(pgn::Game::of(game_)),
        clocks_{fresh_clock(*engines_[kWhite]), fresh_clock(*engines_[kBlack])},
        adjudicator_(config.adjudication) {}

  const GameRecord& position() const { return game_; }

  // Asks for a move and plays it. It gives the result once there is one.
  std::optional<Decision> take_turn(EngineClient& player) {
    const Color side = game_.side_to_move();
    const EngineConfig& engine = *engines_[side];
    const Clock::duration allowed = clocks_[side].remaining + engine.time_margin;
    const Clock::time_point start = Clock::now();
    Reply reply = player.think(game_, clocks_, start + allowed + kGraceToTellAHang);
    const Clock::duration used = Clock::now() - start;
    if (used > allowed) throw Forfeit{Forfeit::Kind::kTime, "loses on time"};
    if (reply.move.empty())
      return Decision{loss_of(side), fmt::format("{} resigns", color_name(side))};
    charge(clocks_[side], clocks_[~side], engine, used);
    if (reply.evaluation && engine.scores_for_white && side == kBlack)
      reply.evaluation->score *= -1;

    game_.play(legal_move_of(reply, engine, game_.position()));
    record_.line.moves.push_back({game_.moves().back()});
    if (config_.records_scores) {
      record_.line.moves.back().comments = {
          fmt::format("{} {:.3f}s", reply.evaluation ? reply.evaluation->text() : "",
                      std::chrono::duration<double>(used).count())};
    }
    // cutechess-cli plays on with opposite bishops.
    if (const auto outcome = config_.is_like_cutechess ? game_.outcome() : game_.refereed_outcome())
      return Decision{std::string(result_text(*outcome)), describe(*outcome)};
    std::optional<Decision> decision = adjudicator_.after_move(game_, reply.evaluation);
    if (decision) {
      set_termination(kAdjudicated);
    } else {
      player.ponder(game_, clocks_);
    }
    return decision;
  }

  void set_termination(std::string_view kind) { record_.tags.emplace_back("Termination", kind); }

  pgn::Game finish(const Decision& decision) && {
    record_.result = decision.result;
    (record_.line.moves.empty() ? record_.line.comments : record_.line.moves.back().comments)
        .push_back(decision.reason);
    const std::array controls = {time_control_text(*engines_[kWhite]),
                                 time_control_text(*engines_[kBlack])};
    if (controls[kWhite] == controls[kBlack])
      record_.tags.emplace_back("TimeControl", controls[kWhite]);
    for (const Color side : {kWhite, kBlack}) {
      record_.tags.emplace_back(color_name(side), engines_[side]->name);
      if (controls[kWhite] != controls[kBlack])
        record_.tags.emplace_back(fmt::format("{}TimeControl", color_name(side)), controls[side]);
    }
    return std::move(record_);
  }

 private:
  const Config& config_;
  std::array<const EngineConfig*, 2> engines_;  // by colour
  GameRecord game_;
  pgn::Game record_;
  std::array<ClockState, 2> clocks_;
  Adjudicator adjudicator_;
};

}  // namespace

void Referee::begin_game(int engine, const GameRecord& opening) {
  std::unique_ptr<EngineClient>& running = clients_[static_cast<std::size_t>(engine)];
  if (running) return running->begin_game(opening);
  running = start_up(config_.engines[static_cast<std::size_t>(engine)], opening, host_);
}

void Referee::end_game(int engine, std::string_view result) {
  std::unique_ptr<EngineClient>& running = clients_[static_cast<std::size_t>(engine)];
  if (!running) return;
  try {
    running->end_game(result);
    if (config_.engines[static_cast<std::size_t>(engine)].restarts.value_or(
            !running->is_reusable()))
      running.reset();
  } catch (const Forfeit&) {
    running.reset();  // the game is decided, and the next gets a fresh engine
  }
}

PlayedGame Referee::play(std::array<int, 2> engines, GameRecord opening) {
  Game game(config_, engines, std::move(opening));
  std::optional<Decision> decision;
  bool has_failed_engine = false;
  Color acting = kWhite;
  try {
    for (const Color side : {kWhite, kBlack}) {
      acting = side;
      begin_game(engines[side], game.position());
    }
    while (!decision) {
      acting = game.position().side_to_move();
      decision = game.take_turn(*clients_[static_cast<std::size_t>(engines[acting])]);
    }
  } catch (const Forfeit& forfeit) {
    decision = {loss_of(acting), fmt::format("{} {}", color_name(acting), forfeit.reason)};
    game.set_termination(forfeit.kind == Forfeit::Kind::kTime ? "time forfeit"
                                                              : "rules infraction");
    has_failed_engine =
        forfeit.kind == Forfeit::Kind::kCrash || forfeit.kind == Forfeit::Kind::kHang;
    clients_[static_cast<std::size_t>(engines[acting])].reset();
  }
  for (const int engine : engines) end_game(engine, decision->result);
  return {std::move(game).finish(*decision), decision->reason, has_failed_engine};
}

}  // namespace misere::match

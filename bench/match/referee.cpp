#include "bench/match/referee.hpp"

#include <fmt/format.h>

#include <cassert>

#include "bench/match/start_up.hpp"

namespace misere::match {
namespace {

using client::Forfeit;
using client::Reply;

// In the PGN standard's form, and for a time a move in cutechess-cli's.
std::string time_control_text(const EngineConfig& engine) {
  const auto seconds = [](Milliseconds time) { return static_cast<double>(time.count()) / 1000; };
  if (engine.move_time) return fmt::format("{}/move", seconds(*engine.move_time));
  if (!engine.clock) return "-";
  const auto& [moves, base, increment, is_hourglass] = *engine.clock;
  return fmt::format("{}{}{}{}", is_hourglass ? "*" : "",
                     moves > 0 ? fmt::format("{}/", moves) : "", seconds(base),
                     increment.count() > 0 ? fmt::format("+{}", seconds(increment)) : "");
}

Forfeit loss_on_time() { return {Forfeit::Kind::kTime, "loses on time"}; }

// One game between two running engines.
class Game {
 public:
  Game(const Config& config, std::array<int, 2> engines, GameRecord opening)
      : config_(config),
        engines_{&config.engines[static_cast<std::size_t>(engines[kWhite])],
                 &config.engines[static_cast<std::size_t>(engines[kBlack])]},
        game_(std::move(opening)),
        record_(pgn::Game::of(game_)),
        clocks_{GameClock(*engines_[kWhite]), GameClock(*engines_[kBlack])},
        adjudicator_(config.adjudication) {
    for (std::size_t ply = 0; ply < game_.moves().size(); ++ply) {
      clocks_[game_.setup_at(ply).side_to_move].count_move();
      if (config.records_scores) record_.line.moves[ply].comments = {"book"};
    }
  }

  const GameRecord& position() const { return game_; }
  void seat(Color side, EngineClient& player) { players_[side] = &player; }
  // The side that a Forfeit is about.
  Color acting() const { return acting_; }

  // Asks for a move and plays it. It gives the result once there is one.
  std::optional<Decision> take_turn() {
    const Color side = game_.side_to_move();
    player(side).prepare(game_);
    const Clock::time_point start = Clock::now();
    player(side).go(game_, clock_states());
    Reply reply = await_move(player(side), clocks_[side], start, [&](Clock::time_point deadline) {
      return await_reply(side, deadline);
    });
    const Milliseconds used = time_since(start);
    player(~side).listen();

    acting_ = side;
    const bool is_in_time = clocks_[side].charge(used, clocks_[~side]);
    // cutechess-cli looks at the move before the clock.
    if (!is_in_time && !config_.is_like_cutechess) throw loss_on_time();
    GameRecord next = game_;
    next.play(legal_move_of(reply, game_));
    // cutechess-cli plays on with opposite bishops.
    const auto outcome = config_.is_like_cutechess ? next.outcome() : next.refereed_outcome();
    if (reply.claims_draw && (!outcome || outcome->winner)) throw client::false_claim();
    if (!is_in_time) throw loss_on_time();
    game_ = std::move(next);
    if (reply.evaluation.score && engines_[side]->scores_for_white && side == kBlack)
      *reply.evaluation.score *= -1;
    record_move(reply.evaluation, used);

    if (outcome) return Decision{std::string(result_text(*outcome)), describe(*outcome)};
    std::optional<Decision> decision = adjudicator_.after_move(game_, reply.evaluation);
    if (decision) {
      set_termination(kAdjudicated);
    } else {
      player(side).ponder(game_, clock_states());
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
  EngineClient& player(Color side) {
    acting_ = side;
    assert(players_[side] != nullptr);
    return *players_[side];
  }

  client::Clocks clock_states() const { return {clocks_[kWhite].state(), clocks_[kBlack].state()}; }

  // The opponent is heard meanwhile: it may crash or resign, and a full pipe would halt its
  // pondering.
  std::optional<Reply> await_reply(Color side, Clock::time_point deadline) {
    constexpr Milliseconds kBetweenLooks{10};
    while (true) {
      std::optional<Reply> reply =
          player(side).await_reply(std::min(deadline, Clock::now() + kBetweenLooks));
      if (reply || Clock::now() >= deadline) return reply;
      player(~side).listen(Clock::now() + std::chrono::microseconds(500));
    }
  }

  void record_move(const client::Evaluation& evaluation, Milliseconds used) {
    record_.line.moves.push_back({game_.moves().back()});
    if (!config_.records_scores) return;
    const std::string comment =
        fmt::format("{} {:.3f}s", evaluation.text(), std::chrono::duration<double>(used).count());
    record_.line.moves.back().comments = {std::string(trim(comment))};
  }

  const Config& config_;
  std::array<const EngineConfig*, 2> engines_;  // by colour
  GameRecord game_;
  pgn::Game record_;
  std::array<EngineClient*, 2> players_{};
  Color acting_ = kWhite;
  std::array<GameClock, 2> clocks_;
  Adjudicator adjudicator_;
};

}  // namespace

Move legal_move_of(const Reply& reply, const GameRecord& game) {
  const Result<Move> move = client::engine_move(game.position(), reply.move);
  if (move) return *move;
  throw Forfeit{Forfeit::Kind::kIllegal, fmt::format("plays the illegal move {}: {}",
                                                     quote(reply.move), move.error().message())};
}

Reply await_move(EngineClient& player, const GameClock& clock, Clock::time_point start,
                 const std::function<std::optional<Reply>(Clock::time_point)>& await_reply) {
  const std::optional<Milliseconds> patience = clock.patience();
  std::optional<Reply> reply = await_reply(patience ? start + *patience : Clock::time_point::max());
  if (!reply && clock.allowance()) {
    player.stop();
    const Clock::time_point stopped = Clock::now();
    do {
      reply = await_reply(player.stall_deadline(stopped));
    } while (!reply && Clock::now() < player.stall_deadline(stopped));
  }
  if (!reply) throw Forfeit{Forfeit::Kind::kHang, "hangs"};
  return *reply;
}

EngineClient& Referee::begin_game(int engine, const GameRecord& opening, Color side) {
  std::unique_ptr<EngineClient>& running = clients_[static_cast<std::size_t>(engine)];
  try {
    if (running) running->begin_game(opening, side);
  } catch (const Forfeit&) {
    running.reset();  // it has failed between two games, which loses neither
  }
  if (running) return *running;
  // Another file may be one that the engine writes itself.
  for (const EngineFile& file : config_.engine_files[static_cast<std::size_t>(engine)]) {
    if (!file.has_changed()) continue;
    const std::string change = file.quoted() + " has changed during the match";
    if (file.is_program) throw client::Abort{change + ", which can't go on with two builds"};
    host_.warn(change + ", and its engine is started anew");
  }
  running = start_up(config_.engines[static_cast<std::size_t>(engine)], opening, side, host_);
  return *running;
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
  for (const Color side : {kWhite, kBlack})
    game.seat(side, begin_game(engines[side], game.position(), side));
  try {
    while (!decision) decision = game.take_turn();
  } catch (const Forfeit& forfeit) {
    const Color loser = game.acting();
    decision = {std::string(result_text(~loser)),
                fmt::format("{} {}", color_name(loser), forfeit.reason)};
    has_failed_engine =
        forfeit.kind == Forfeit::Kind::kCrash || forfeit.kind == Forfeit::Kind::kHang;
    if (forfeit.kind != Forfeit::Kind::kResignation) {
      game.set_termination(forfeit.kind == Forfeit::Kind::kTime ? "time forfeit"
                                                                : "rules infraction");
      clients_[static_cast<std::size_t>(engines[loser])].reset();
    }
  }
  for (const int engine : engines) end_game(engine, decision->result);
  return {std::move(game).finish(*decision), decision->reason, has_failed_engine};
}

}  // namespace misere::match

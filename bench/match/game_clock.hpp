#pragma once

#include "protocol/client/engine_client.hpp"

namespace misere::match {

// One side's time in one game, kept as Cute Chess keeps it. It measures nothing itself.
class GameClock {
 public:
  explicit GameClock(const client::EngineConfig& engine)
      : control_(engine.clock.value_or(client::TimeControl{})),
        move_time_(engine.move_time),
        margin_(engine.time_margin),
        timeout_(engine.timeout),
        is_limited_(engine.clock || engine.move_time),
        state_{engine.clock ? control_.base + control_.increment
                            : move_time_.value_or(Milliseconds(0)),
               control_.increment, control_.moves} {}

  const client::ClockState& state() const { return state_; }
  // The longest that the next move may take, if there is a limit. An overrun stays on the clock as
  // a debt, so the margin is spent once.
  std::optional<Milliseconds> allowance() const {
    return is_limited_ ? std::optional(state_.remaining + margin_) : std::nullopt;
  }

  // How long the next move is awaited, if not for ever. Under a clock the engine is then told to
  // stop.
  std::optional<Milliseconds> patience() const {
    constexpr Milliseconds kBeforeStopping{200};
    return is_limited_ ? std::max(*allowance(), Milliseconds(0)) + kBeforeStopping : timeout_;
  }

  // False if the move came too late.
  bool charge(Milliseconds used, GameClock& opponent) {
    if (!is_limited_) return true;
    const bool is_in_time = used <= *allowance();
    state_.remaining += control_.increment - used;
    if (control_.is_hourglass && opponent.control_.is_hourglass) opponent.state_.remaining += used;
    count_move();
    return is_in_time;
  }

  // A move of the opening counts towards the control too, but earns no increment.
  void count_move() {
    if (move_time_) {
      state_.remaining = *move_time_;
    } else if (control_.moves > 0 && --state_.moves_to_go == 0) {
      state_.moves_to_go = control_.moves;
      state_.remaining += control_.base;
    }
  }

 private:
  client::TimeControl control_;
  std::optional<Milliseconds> move_time_;
  Milliseconds margin_;
  std::optional<Milliseconds> timeout_;
  bool is_limited_;
  client::ClockState state_;
};

}  // namespace misere::match

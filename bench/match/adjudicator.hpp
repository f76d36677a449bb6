#pragma once

#include "commands/common/command_line.hpp"
#include "engine/session/options.hpp"
#include "protocol/client/engine_client.hpp"

namespace misere::match {

// When a game may be ended early. A count of 0 switches its rule off.
struct Adjudication {
  // Applies --draw, --resign, --maxmoves and --tb.
  static Result<Adjudication> from(const Arguments& arguments, const Settings& settings);

  std::int64_t draw_move_number = 0;
  std::int64_t draw_move_count = 0;
  std::int64_t draw_score = 0;
  std::int64_t resign_move_count = 0;
  std::int64_t resign_score = 0;
  bool winner_must_agree = false;
  std::int64_t most_moves = 0;
  bool most_moves_needs_depth = false;  // as in cutechess-cli
  std::shared_ptr<const Tablebase> tablebase{};
};

struct Decision {
  std::string result;
  std::string reason;
};

// Follows one game.
class Adjudicator {
 public:
  explicit Adjudicator(const Adjudication& rules) : rules_(rules) {}

  // `evaluation` is the mover's, of the game's last move.
  std::optional<Decision> after_move(const GameRecord& game, const client::Evaluation& evaluation);

 private:
  std::optional<Decision> by_tables(const GameRecord& game) const;
  std::optional<Decision> by_scores(const GameRecord& game, std::int64_t score);

  const Adjudication& rules_;
  std::int64_t level_plies_ = 0;  // these three count runs
  std::array<std::int64_t, 2> losing_moves_{};
  std::array<std::int64_t, 2> winning_moves_{};
};

}  // namespace misere::match

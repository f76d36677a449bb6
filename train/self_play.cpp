#include "train/self_play.hpp"

#include "engine/tablebase/tablebase.hpp"

namespace misere::train {
namespace {

constexpr Score kLargestOpeningScore = 250;
constexpr int kLongestSideLine = 3;
constexpr int kMovesToASideLine = 5;
// Enough to learn the endings from, for players without tables.
constexpr int kMovesInTables = 3;
// How much of a position's outlook comes from the one after it, and not from its own score.
constexpr double kOutlookDecay = 0.9;

// A search without tables is led to a win by its getting nearer, and may never finish a long one.
Score score_of(TableValue value) {
  const Score size = std::abs(value.wdl) == TableValue::kWin ? 200 + 8000 / (8 + value.plies) : 50;
  if (value.wdl == 0) return kDraw;
  return value.wdl > 0 ? size : -size;
}

struct Label {
  Move move;
  Score score;
  std::optional<int> table_wdl{};
};

class SelfPlay {
 public:
  SelfPlay(QuickSearch& search, std::uint64_t seed) : search_(search), random_(seed) {}

  void play_game(Rules rules) {
    steps_.clear();
    GameRecord game = random_opening(search_, rules, kLargestOpeningScore, random_);
    tell_sequels(play_on(game));
  }

  std::vector<Sample> take_samples() { return std::move(samples_); }

 private:
  // One chosen move of a game.
  struct Step {
    Color side;
    Score score;
    bool is_exact;
    std::optional<std::size_t> sample;
  };

  // Returns the winner.
  std::optional<Color> play_on(GameRecord& game) {
    for (int moves_in_tables = 0;;) {
      if (const std::optional<Outcome> outcome = game.refereed_outcome()) return outcome->winner;
      const LosingPosition position = position_of(game);
      const Color us = position.side_to_move();
      const MoveList moves = legal_moves(position);
      const bool is_quiet = !position.is_capture(moves[0]);
      if (!is_quiet && moves.size() == 1) {
        game.play(moves[0]);
        continue;
      }
      const Label found = label(position, game.recent_keys());
      if (is_shuffling(position, found.score)) return std::nullopt;
      if (found.table_wdl && ++moves_in_tables > kMovesInTables) {
        if (std::abs(*found.table_wdl) != TableValue::kWin) return std::nullopt;
        return *found.table_wdl > 0 ? us : ~us;
      }
      steps_.push_back({us, found.score, found.table_wdl || is_certain(found.score), std::nullopt});
      if (is_quiet) {
        steps_.back().sample = samples_.size();
        add_sample(position, found);
      }
      if (!is_certain(found.score) && random_.below(kMovesToASideLine) == 0)
        sample_side_line(position);
      game.play(found.move);
    }
  }

  // Most positions that a search evaluates follow moves that nobody would play.
  void sample_side_line(LosingPosition position) {
    for (int plies = 1 + random_.below(kLongestSideLine);; --plies) {
      const MoveList moves = legal_moves(position);
      if (moves.empty() || position.is_dead_draw()) return;
      if (plies <= 0 && !position.is_capture(moves[0])) break;
      position = position.after(random_move(moves, random_));
    }
    const Key key = position.key();
    add_sample(position, label(position, {&key, 1}));
  }

  void add_sample(const LosingPosition& position, const Label& found) {
    samples_.emplace_back(position, found.score, found.move);
  }

  Label label(const LosingPosition& position, std::span<const Key> recent_keys) {
    const Tablebase* tables = search_.knowledge().tablebase.get();
    const std::optional<int> wdl = tables != nullptr ? tables->wdl(position) : std::nullopt;
    if (wdl == 0) return {drawing_move(*tables, position), kDraw, wdl};
    if (const auto best = wdl ? tables->best_move(position) : Error{}) {
      return {best->move, score_of(best->value), wdl};
    }
    const auto [move, score] = search_.search(position, recent_keys);
    return {move, score};
  }

  Move drawing_move(const Tablebase& tables, const LosingPosition& position) {
    const MoveList moves = legal_moves(position);
    MoveList drawing;
    for (const Move move : moves) {
      if (tables.wdl(position.after(move)) == 0) drawing.push(move);
    }
    return random_move(drawing.empty() ? moves : drawing, random_);
  }

  void tell_sequels(std::optional<Color> winner) {
    double white_outlook = 0.5;
    if (winner) white_outlook = winner == kWhite ? 1 : 0;
    std::reverse(steps_.begin(), steps_.end());
    for (const Step& step : steps_) {
      const bool is_white = step.side == kWhite;
      const double own = expected_result(is_white ? step.score : -step.score);
      white_outlook = step.is_exact ? own : own + kOutlookDecay * (white_outlook - own);
      if (!step.sample) continue;
      const GameResult decided = winner == step.side ? GameResult::kWon : GameResult::kLost;
      samples_[*step.sample].set_sequel(is_white ? white_outlook : 1 - white_outlook,
                                        winner ? decided : GameResult::kDrawn);
    }
  }

  QuickSearch& search_;
  Random random_;
  std::vector<Step> steps_;
  std::vector<Sample> samples_;
};

}  // namespace

std::vector<Sample> play_games(QuickSearch& search, int games, Rules rules, std::uint64_t seed) {
  search.forget();
  SelfPlay play(search, seed);
  for (int game = 0; game < games; ++game) play.play_game(rules);
  return play.take_samples();
}

}  // namespace misere::train

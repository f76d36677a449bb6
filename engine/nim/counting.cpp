#include <algorithm>
#include <limits>

#include "engine/core/text.hpp"
#include "engine/nim/numbers.hpp"

namespace misere::nim {
namespace {

// Take, 21 and 100 are one game: a race to a goal in steps of limited size. Where the last move
// loses, the goal is one short of the end.
class CountingGame final : public Game {
 public:
  explicit CountingGame(const Rules& rules)
      : Game(rules),
        counts_up_(rules.counts_up()),
        last_move_loses_(rules.last_move_loses()),
        step_(rules.largest_step != 0 ? rules.largest_step
                                      : (rules.kind == Kind::kHundred ? 10 : 3)),
        target_(rules.target != 0 ? rules.target : (rules.kind == Kind::kHundred ? 100 : 21)),
        others_(static_cast<Count>(rules.players - 1)) {}

  Result<Position> parse(std::string_view text) const override {
    Result<Position> numbers = parse_numbers(text, language());
    if (!numbers) return numbers;
    if (counts_up_ && numbers->empty()) return Position{0};
    if (numbers->size() != 1) return Error{say::kNeedsOneNumber(language(), numbers->size())};
    if (counts_up_ && numbers->front() > target_) {
      return Error{say::kCountTooHigh(language(), numbers->front(), target_)};
    }
    return numbers;
  }

  Result<Move> parse_move(const Position& position, std::string_view text) const override {
    const bool is_step = !counts_up_ || text.starts_with('+');
    const auto numbers = parse_numbers(text.substr(text.starts_with('+') ? 1 : 0), language());
    if (!numbers) return Error{numbers.error().message() + "; " + how_to_move()};
    if (numbers->size() != 1) return Error{how_to_move()};
    const Count amount = numbers->front() - (is_step ? 0 : std::min(position[0], numbers->front()));
    if (amount >= 1 && amount <= largest_move(position)) return Move{0, amount};
    return Error{counts_up_ ? say::kSayBetween(language(), position[0] + 1,
                                               position[0] + largest_move(position))
                            : say::kTakeBetween(language(), largest_move(position))};
  }

  double move_count(const Position& position) const override {
    return static_cast<double>(largest_move(position));
  }

  std::vector<Move> moves(const Position& position, std::size_t most) const override {
    return moves_by_amount({largest_move(position)}, most, [](Count largest) { return largest; });
  }

  Position after(Position position, Move move) const override {
    return {counts_up_ ? position[0] + move.amount : position[0] - move.amount};
  }

  Analysis analyse(const Position& position) override {
    Analysis analysis;
    if (others_ == 1)
      analysis.value =
          within_cycle(rules().kind == Kind::kTwentyOne ? to_goal(position) : to_end(position));
    if (to_end(position) == 0) {
      analysis.wins = last_move_loses_;
      return analysis;
    }
    const Count phase = within_cycle(to_goal(position));
    analysis.wins = place(position) == 1;
    if (analysis.wins) analysis.winning = {{0, phase}};
    if (others_ > 1) analysis.best = Move{0, std::clamp<Count>(phase, 1, step_)};
    return analysis;
  }

  Breakdown breakdown(const Position& position) override {
    return {{{to_goal(position), within_cycle(to_goal(position))}}, cycle(), others_ == 1};
  }

  Count target() const override { return counts_up_ ? target_ : 0; }

  std::string rules_text() const override {
    if (!counts_up_) return with_ending(say::kTakeRules(language(), step_));
    return say::kCountingRules(language(), step_) + ' ' +
           (last_move_loses_ ? say::kTargetLoses : say::kTargetWins)(language(), target_);
  }

  std::string how_to_move() const override {
    return (counts_up_ ? say::kHowToCount : say::kHowToTake)(language());
  }

  std::string picture(const Position& position) const override {
    return counts_up_ ? say::kCount(language(), position[0]) : Game::picture(position);
  }

  std::string move_text(const Position& position, Move move) const override {
    return counts_up_ ? say::kCountMove(language(), position[0] + move.amount)
                      : say::kTakeMove(language(), move.amount);
  }

  std::string explain(const Position& position, const Analysis& analysis) override {
    const Count goal =
        counts_up_ ? target_ - (last_move_loses_ ? 1 : 0) : static_cast<Count>(last_move_loses_);
    if (to_goal(position) == 0) return say::kOnlyTheLastIsLeft(language());
    std::string aims =
        (counts_up_ ? say::kSayThese : say::kLeaveThese)(language(), aims_text(position, goal));
    if (!analysis.wins) aims += '\n' + say::kNoAimInReach(language());
    if (others_ > 1)
      return say::kManyPlayers(language(), rules().players, goal, place(position)) + '\n' + aims;
    const bool has_a_round_to_go = cycle() && to_goal(position) > *cycle();
    if (has_a_round_to_go) return aims + '\n' + say::kAnswerToSum(language(), *cycle());
    return analysis.wins ? aims + '\n' + say::kFinishAtOnce(language()) : aims;
  }

 private:
  Count to_end(const Position& position) const {
    return counts_up_ ? target_ - position[0] : position[0];
  }
  Count to_goal(const Position& position) const {
    return to_end(position) - (last_move_loses_ && to_end(position) > 0 ? 1 : 0);
  }
  Count largest_move(const Position& position) const { return std::min(step_, to_end(position)); }

  // The places repeat with this period: one distance from the goal gives the last place, the next
  // `step_` the first, the next `step_` the second, and so on. Nothing if 64 bits can't hold it.
  std::optional<Count> cycle() const {
    if (step_ > (std::numeric_limits<Count>::max() - 1) / others_) return std::nullopt;
    return step_ * others_ + 1;
  }
  Count within_cycle(Count distance) const { return cycle() ? distance % *cycle() : distance; }

  // Of the player to move, from 1.
  Count place(const Position& position) const {
    const Count phase = within_cycle(to_goal(position));
    return phase == 0 ? others_ + 1 : (phase - 1) / step_ + 1;
  }

  // The numbers ahead that put the next player last, from the nearest to the goal.
  std::string aims_text(const Position& position, Count goal) const {
    constexpr std::size_t kMostShown = 10;
    std::vector<Count> aims;
    Count distance = to_goal(position) - 1 - within_cycle(to_goal(position) - 1);
    for (; distance > 0 && aims.size() < kMostShown; distance -= *cycle()) {
      aims.push_back(counts_up_ ? goal - distance : goal + distance);
    }
    if (distance > 0) return fmt::format("{}, ..., {}", numbers_text(aims, ", "), goal);
    aims.push_back(goal);
    return numbers_text(aims, ", ");
  }

  bool counts_up_;
  bool last_move_loses_;
  Count step_;
  Count target_;
  Count others_;
};

}  // namespace

std::unique_ptr<Game> make_counting_game(const Rules& rules) {
  return std::make_unique<CountingGame>(rules);
}

}  // namespace misere::nim

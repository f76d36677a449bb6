#include "engine/exercises/nim_exercises.hpp"

#include <algorithm>
#include <limits>

namespace misere::exercises {
namespace {

using nim::Count;

// The winner's moves against a defender who always makes the smallest move.
int depth_of(nim::Game& game, nim::Position position) {
  int depth = 0;
  while (!game.is_over(position)) {
    ++depth;
    position = game.after(position, game.analyse(position).winning.back());
    if (!game.is_over(position)) position = game.after(position, game.moves(position, 1).front());
  }
  return depth;
}

int least_depth(nim::Kind kind, int level) {
  constexpr std::array kOfHeaps = {1, 3, 5, 8, 12};
  return kind == nim::Kind::kHeaps || kind == nim::Kind::kCandy ? kOfHeaps[level - 1] : level;
}

// The order of the heaps makes no new exercise, nor does turning the ring.
nim::Position canonical(nim::Kind kind, nim::Position position) {
  if (kind != nim::Kind::kCircle) {
    std::sort(position.begin(), position.end());
    return position;
  }
  nim::Position least = position;
  for (std::size_t turn = 0; turn < position.size(); ++turn) {
    std::rotate(position.begin(), position.begin() + 1, position.end());
    least = std::min(least, position);
  }
  return least;
}

}  // namespace

std::optional<NimExercise> NimExercises::next() {
  constexpr int kMostTries = 20'000;
  constexpr int kTriesToStretch = 200;
  for (int tries = 1; tries <= kMostTries; ++tries) {
    const nim::Kind kind = rules_.kind;
    const bool is_played = kind == nim::Kind::kCircle || kind == nim::Kind::kGrundy;
    const bool is_race = kind == nim::Kind::kTake || rules_.counts_up();
    NimExercise candidate = is_race ? race() : (is_played ? game_in_progress() : heaps());
    if (is_new_and_sound(candidate)) return candidate;
    if (tries % kTriesToStretch == 0) ++stretch_;
  }
  return std::nullopt;
}

Count NimExercises::between(Count least, Count most) {
  return least + random_.next() % (most - least + 1);
}

// A level is so many rounds from the goal. A round is one move of each player.
NimExercise NimExercises::race() {
  const Count round = game_->breakdown({0}).round.value_or(1);
  const auto level = static_cast<Count>(level_);
  if (!rules_.counts_up())
    return {rules_, {between(2 * (level - 1) * round, (2 * level + stretch_) * round)}, {}};
  const Count usual = game_->target();
  const Count way =
      between((level - 1) * usual / kLevels + 1, std::max<Count>(level * usual / kLevels, level));
  nim::Rules rules = rules_;
  rules.target = std::max(usual + between(0, stretch_ * round), way);
  return {rules, {rules.target - way}, {}};
}

NimExercise NimExercises::heaps() {
  struct Size {
    std::size_t heaps;
    Count largest;
  };
  constexpr std::array<Size, kLevels> kSizes = {{{2, 6}, {3, 5}, {3, 8}, {4, 9}, {4, 15}}};
  const Size size = kSizes[level_ - 1];
  nim::Position position(size.heaps);
  for (Count& heap : position) heap = between(1, size.largest + stretch_);
  return {rules_, position, {}};
}

// A few random moves from one heap or a whole ring.
NimExercise NimExercises::game_in_progress() {
  const bool is_ring = rules_.kind == nim::Kind::kCircle;
  const auto level = static_cast<Count>(level_);
  const Count size = between(4 + 3 * level, 7 + 3 * level + stretch_);
  nim::Position position = is_ring ? nim::Position(size, 1) : nim::Position{size};
  for (Count left = between(is_ring ? 1 : 0, 3); left > 0 && !game_->is_over(position); --left) {
    const std::vector<nim::Move> moves =
        game_->moves(position, std::numeric_limits<std::size_t>::max());
    position = game_->after(position, moves[between(0, moves.size() - 1)]);
  }
  return {rules_, position, {}};
}

// It fills in the winning moves.
bool NimExercises::is_new_and_sound(NimExercise& candidate) {
  const nim::Position key = canonical(rules_.kind, candidate.position);
  if (used_.contains(key)) return false;
  const std::unique_ptr<nim::Game> with_own_target =
      rules_.counts_up() ? nim::make_game(candidate.rules) : nullptr;
  nim::Game& game = with_own_target ? *with_own_target : *game_;
  if (!game.parse(game.position_text(candidate.position))) return false;  // past the game's limits
  candidate.winning = game.analyse(candidate.position).winning;
  const auto moves = static_cast<std::size_t>(game.move_count(candidate.position));
  if (!is_real_choice(candidate.winning.size(), moves)) return false;
  if (!rules_.counts_up() && depth_of(game, candidate.position) < least_depth(rules_.kind, level_))
    return false;
  used_.insert(key);
  return true;
}

}  // namespace misere::exercises

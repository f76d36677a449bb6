#include "train/self_play.hpp"

#include "engine/tablebase/value.hpp"
#include "train/label.hpp"

namespace misere::train {
namespace {

constexpr Score kLargestOpeningScore = 250;
constexpr int kGamesToOneFromTheTree = 3;
constexpr int kLongestSideLine = 3;
constexpr int kMovesToASideLine = 5;
// Enough to learn the endings from, for players without tables.
constexpr int kMovesInTables = 3;
// How much of a position's TD(λ) return comes from the one after it, and not from its own score.
constexpr double kLambda = 0.96;

// Takebacks: a move is replaced once its line ends this much below another move's expected result.
constexpr double kTakebackMargin = 0.15;
constexpr std::size_t kMostMovesTried = 4;
// A move is final once so many choices follow it, or once so many have been tried after it.
constexpr int kChoicesToBeFinal = 8;
constexpr int kMostTriesToBeFinal = 12;
// Most games stop here, since the openings are both rarer and harder to judge.
constexpr int kMenOfAShortGame = 15;
constexpr int kShortGamesInFive = 3;

struct Fork;

struct Branch {
  Label label;
  double value;  // the mover's expected result, by the end of the line
  std::unique_ptr<Fork> next{};

  static double value_of(const Label& label) {
    if (!label.table_wdl) return expected_result(label.score);
    if (std::abs(*label.table_wdl) != TableValue::kWin) return 0.5;
    return *label.table_wdl > 0 ? 1 : 0;
  }
};

// A position that has more than an only capture, or one that ends a game.
struct Fork {
  Color side;
  int moves_in_tables;
  std::vector<Branch> branches{};  // the game goes on by the first; none at its end
  double result = 0.5;             // at the end of a game, for the mover
  std::optional<std::size_t> sample{};

  // Turns the mover's expected result into that of `color`, and back.
  double seen_by(Color color, double value) const { return color == side ? value : 1 - value; }
  double value_for(Color color) const {
    return seen_by(color, branches.empty() ? result : branches.front().value);
  }
  // Whether the game goes on from here, but for fewer than so many choices as yet.
  bool is_shorter_than(int choices) const {
    if (choices == 0 || branches.empty()) return false;
    const std::unique_ptr<Fork>& next = branches.front().next;
    return !next || next->is_shorter_than(choices - 1);
  }
};

// Plays a move, and then any only captures.
void play_to_next_choice(GameRecord& game, Move move) {
  while (true) {
    game.play(move);
    const MoveList moves = legal_moves(game.losing());
    if (moves.size() != 1 || !game.losing().is_capture(moves[0])) return;
    move = moves[0];
  }
}

// Games between short searches are decided by blunders, and their results say little about a game
// between long ones. So a side takes back a move that the next few refute: a best-first minimax
// search, in which every position that is tried also gives a sample.
class SelfPlay {
 public:
  SelfPlay(QuickSearch& search, bool has_whole_games, std::uint64_t seed)
      : search_(search), has_whole_games_(has_whole_games), random_(seed) {}

  void play_game(Rules rules) {
    const OpeningTree& tree = OpeningTree::built_in();
    GameRecord game = rules == tree.header().rules && random_.below(kGamesToOneFromTheTree) == 0
                          ? opening_from(tree, search_, kLargestOpeningScore, random_)
                          : random_opening(search_, rules, kLargestOpeningScore, random_);
    const bool is_short = !has_whole_games_ && random_.below(5) < kShortGamesInFive;
    const std::unique_ptr<Fork> start = visit(game, 0);
    for (Fork* root = start.get(); !root->branches.empty();
         root = root->branches.front().next.get()) {
      for (int tries = 0; root->is_shorter_than(kChoicesToBeFinal); ++tries) {
        if (tries >= kMostTriesToBeFinal && root->branches.front().next) break;
        extend(*root, game);
      }
      if (is_short && popcount(game.losing().board().occupied()) <= kMenOfAShortGame) break;
      play_to_next_choice(game, root->branches.front().label.move);
    }
    tell_sequels(*start);
  }

  std::vector<Sample> take_samples() { return std::move(samples_); }

 private:
  // White's expected results.
  struct Sequel {
    double td_return;
    std::optional<double> result;
  };

  std::unique_ptr<Fork> visit(const GameRecord& game, int moves_in_tables) {
    const LosingPosition& position = game.losing();
    auto choice = std::make_unique<Fork>(Fork{position.side_to_move(), moves_in_tables});
    Label found{};
    const std::optional<int> points = refereed_half_points(game, [&] {
      found = label_of(search_, position, game.recent_keys(), random_);
      return found.score;
    });
    choice->result = points.value_or(1) / 2.0;
    if (points) return choice;
    if (found.table_wdl && ++choice->moves_in_tables > kMovesInTables) {
      choice->result = Branch::value_of(found);
      return choice;
    }
    choice->branches.push_back({found, Branch::value_of(found)});
    if (!position.is_capture(found.move)) {
      choice->sample = samples_.size();
      samples_.emplace_back(position, found.score, found.move);
    }
    if (!is_certain(found.score) && random_.below(kMovesToASideLine) == 0)
      sample_side_line(position);
    return choice;
  }

  // Adds a choice to the end of the game, and then reconsiders each move, the latest first.
  void extend(Fork& choice, GameRecord& game) {
    Branch& branch = choice.branches.front();
    const std::size_t ply = game.moves().size();
    play_to_next_choice(game, branch.label.move);
    if (branch.next) {
      extend(*branch.next, game);
    } else {
      branch.next = visit(game, choice.moves_in_tables);
    }
    branch.value = branch.next->value_for(choice.side);
    while (game.moves().size() > ply) game.undo();
    if (!has_whole_games_) reconsider(choice.branches, game);
  }

  void reconsider(std::vector<Branch>& branches, const GameRecord& game) {
    const double bar = branches.front().value + kTakebackMargin;
    // An untried move scores no more than the tried ones did at first.
    const bool may_have_better =
        std::all_of(branches.begin(), branches.end(), [bar](const Branch& tried) {
          return tried.next && !tried.label.is_exact() && Branch::value_of(tried.label) > bar;
        });
    if (may_have_better && branches.size() < kMostMovesTried) add_next_best(branches, game);
    const auto best = std::max_element(
        branches.begin(), branches.end(),
        [](const Branch& left, const Branch& right) { return left.value < right.value; });
    if (best->value > bar) std::iter_swap(branches.begin(), best);
  }

  void add_next_best(std::vector<Branch>& branches, const GameRecord& game) {
    MoveList untried;
    for (const Move move : legal_moves(game.losing())) {
      const auto has_it = [move](const Branch& tried) { return tried.label.move == move; };
      if (std::none_of(branches.begin(), branches.end(), has_it)) untried.push(move);
    }
    if (untried.empty()) return;
    const SearchResult found = search_.search(game, {untried.begin(), untried.end()});
    branches.push_back({{found.best, found.score}, expected_result(found.score)});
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
    const Label found = label_of(search_, position, {&key, 1}, random_);
    samples_.emplace_back(position, found.score, found.move);
  }

  Sequel tell_sequels(const Fork& choice) {
    if (choice.branches.empty()) return {choice.value_for(kWhite), choice.value_for(kWhite)};
    for (const Branch& taken_back : std::span(choice.branches).subspan(1)) {
      if (taken_back.next) tell_sequels(*taken_back.next);
    }
    const Branch& played = choice.branches.front();
    const double own = choice.seen_by(kWhite, expected_result(played.label.score));
    Sequel sequel = played.next ? tell_sequels(*played.next) : Sequel{own, std::nullopt};
    sequel.td_return = played.label.is_exact() ? own : own + kLambda * (sequel.td_return - own);
    if (choice.sample) {
      const GameResult result =
          sequel.result ? static_cast<GameResult>(2 * choice.seen_by(kWhite, *sequel.result))
                        : GameResult::kUnknown;
      samples_[*choice.sample].set_sequel(choice.seen_by(kWhite, sequel.td_return), result);
    }
    return sequel;
  }

  QuickSearch& search_;
  bool has_whole_games_;
  Random random_;
  std::vector<Sample> samples_;
};

}  // namespace

std::vector<Sample> play_games(QuickSearch& search, int games, Rules rules, bool has_whole_games,
                               std::uint64_t seed) {
  search.forget();
  SelfPlay play(search, has_whole_games, seed);
  for (int game = 0; game < games; ++game) play.play_game(rules);
  return play.take_samples();
}

}  // namespace misere::train

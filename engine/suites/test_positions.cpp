#include "engine/suites/test_positions.hpp"

#include "engine/notation/fen.hpp"
#include "engine/solver/solve.hpp"

namespace misere::suites {
namespace {

constexpr std::uint64_t kNodesOfMedium = 200;
constexpr std::uint64_t kNodesOfHard = 10'000;
constexpr std::uint64_t kLongestSearch = 300'000;
// A guess must be right in at most one case of so many.
constexpr int kMovesForEachWinning = 5;

Grade grade_of(std::uint64_t nodes) {
  if (nodes >= kNodesOfHard) return Grade::kHard;
  return nodes >= kNodesOfMedium ? Grade::kMedium : Grade::kEasy;
}

// The nodes from which on the search has kept to those moves, if it ends with one of them.
std::optional<std::uint64_t> nodes_to_settle(const std::vector<SearchProgress>& thoughts,
                                             const std::vector<Move>& moves) {
  std::optional<std::uint64_t> nodes;
  for (const SearchProgress& thought : thoughts) {
    if (std::count(moves.begin(), moves.end(), thought.line.front()) == 0) {
      nodes.reset();
    } else if (!nodes) {
      nodes = thought.nodes;
    }
  }
  return nodes;
}

GameRecord without_past(const GameRecord& game) {
  Setup setup = game.setup();
  setup.halfmove_clock = 0;
  setup.move_number = 1;
  return *GameRecord::start(setup, game.rules());
}

Result<GameRecord> random_ending(Rules rules, Random& random) {
  Setup setup;
  for (int men = 0; men < TestPositions::kMenOfAnEnding;) {
    const Color color = men < 2 ? static_cast<Color>(men) : static_cast<Color>(random.below(2));
    char& letter = setup.letters[random.below(kSquareCount)];
    if (letter != Setup::kEmpty) continue;
    letter = piece_letter(static_cast<PieceType>(kPawn + random.below(kKing)), color);
    ++men;
  }
  setup.side_to_move = static_cast<Color>(random.below(2));
  return GameRecord::start(setup, rules);
}

}  // namespace

Status TestPositions::prepare(Rules rules, std::shared_ptr<const Tablebase> tables) {
  if (!std::holds_alternative<LosingPosition>(new_game(rules).position()))
    return Error{"test positions are for losing chess only; misere puzzles takes every game"};
  rules_ = rules;
  tables_ = std::move(tables);
  return pool_.prepare(rules.variant, 1, 1);
}

Result<std::optional<TestPosition>> TestPositions::find(Grade grade, std::uint64_t seed) {
  Random random(mix(seed));
  if (grade != Grade::kHard) return from_game(grade, random);
  const Result<GameRecord> ending = random_ending(rules_, random);
  if (!ending || legal_moves(ending->position()).size() < kMovesForEachWinning)
    return std::optional<TestPosition>();
  return examine(*ending, grade);
}

SearchResult TestPositions::search(const GameRecord& game, const Limits& limits,
                                   const ProgressListener& listener) {
  SearchControl control(limits, Milliseconds(0));
  return pool_.search(game, limits, {}, control, listener);
}

TestPositions::Thoughts TestPositions::think(const GameRecord& game, std::uint64_t nodes) {
  Thoughts thoughts;
  pool_.forget();
  search(game, {.nodes = nodes, .soft_nodes = nodes},
         [&](const SearchProgress& found) { thoughts.push_back(found); });
  assert(!thoughts.empty());
  return thoughts;
}

bool TestPositions::has_one_good_move(const GameRecord& game, Move best) {
  constexpr Score kLooksLost = -300;
  Limits others{.nodes = 400};
  for (const Move move : legal_moves(game.position())) {
    if (move != best) others.search_moves.push_back(move);
  }
  return search(game, others).score < kLooksLost;
}

Result<std::optional<TestPosition>> TestPositions::from_game(Grade grade, Random& random) {
  constexpr std::size_t kRandomPlies = 6;
  constexpr std::size_t kMostPlies = 100;
  pool_.forget();
  for (GameRecord game = new_game(rules_);
       !game.refereed_outcome() && game.moves().size() < kMostPlies;) {
    const MoveList moves = legal_moves(game.position());
    if (game.moves().size() < kRandomPlies || moves.size() == 1) {
      game.play(moves[random.below(moves.size())]);
      continue;
    }
    const SearchResult hasty = search(game, {.nodes = 200});
    if (is_decided(hasty.score)) break;
    if (moves.size() >= kMovesForEachWinning && has_one_good_move(game, hasty.best)) {
      const GameRecord position = without_past(game);
      // A change of mind is far cheaper to see than a proof.
      const Thoughts thoughts = think(position, 10 * kNodesOfMedium);
      const bool fits =
          grade_of(*nodes_to_settle(thoughts, {thoughts.back().line.front()})) == grade;
      Result<std::optional<TestPosition>> found =
          fits ? examine(position, grade) : std::optional<TestPosition>();
      if (!found || *found) return found;
    }
    game.play(hasty.best);
  }
  return std::optional<TestPosition>();
}

Result<std::optional<TestPosition>> TestPositions::examine(const GameRecord& game, Grade grade) {
  const std::optional<TestPosition> none;
  SolveOptions options{.hash_megabytes = 2, .nodes = 15'000};
  if (grade == Grade::kHard) options.nets_and_tables.tablebase = tables_;
  Result<Solution> solution = solver::prove(game, options);
  if (solution && solution->verdict == Verdict::kWon) {
    options.nodes = 100'000;
    options.find_all_wins = true;
    solution = solver::prove(game, options);
  }
  if (!solution) return solution.error();
  if (!solution->winning_moves) return none;
  const std::vector<Move>& winning = *solution->winning_moves;
  assert(!winning.empty());
  if (std::ssize(winning) * kMovesForEachWinning > legal_moves(game.position()).size()) return none;
  const std::uint64_t nodes =
      nodes_to_settle(think(game, kLongestSearch), winning).value_or(kLongestSearch);
  return grade_of(nodes) == grade ? TestPosition{game, winning, nodes} : none;
}

}  // namespace misere::suites

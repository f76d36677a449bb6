#include "engine/book/book.hpp"

#include <algorithm>
#include <tuple>

#include "engine/book/published_moves.hpp"
#include "engine/notation/coordinates.hpp"

namespace misere {
namespace {

Score win_within(int plies) {
  constexpr int kLongestReportedWin = 999;
  if (plies >= ProofBook::Entry::kUnknownPlies) return kProvenWin;
  return win_in(std::min(plies, kLongestReportedWin));
}

enum class Standing : std::uint8_t { kLost, kUnknown, kScored, kPublished, kWon };

Standing standing_of(const BookMove& move) {
  if (move.proven == Verdict::kWon) return Standing::kWon;
  if (move.proven == Verdict::kLost) return Standing::kLost;
  if (!move.published_by.empty()) return Standing::kPublished;
  return move.score ? Standing::kScored : Standing::kUnknown;
}

// Among stored wins, getting nearer to the next capture or pawn move is what makes progress.
auto rank_of(const BookMove& move) {
  return std::tuple(standing_of(move), move.has_proof(), -move.plies_to_reset,
                    move.score.value_or(kDraw));
}

void add_scores(const OpeningTree::Answer& answer, BookPosition& known) {
  if (answer.moves.empty()) return;
  // If a proof refutes its best move, the tree hasn't looked closely at those that it doesn't list.
  const BookMove& best = known[answer.moves.front().move];
  const bool is_refuted = best.has_proof() && *best.score < 0;
  known.nodes = is_refuted && answer.moves.size() < known.moves.size() ? 0 : answer.nodes;
  for (BookMove& move : known.moves) {
    for (const OpeningTree::ScoredMove& scored : answer.moves) {
      if (scored.move == move.move && !move.score) move.score = scored.score;
    }
  }
}

}  // namespace

bool BookPosition::is_worse(Move move) const {
  const BookMove& own = (*this)[move];
  const BookMove& best = moves.front();
  if (own.proven == Verdict::kLost) return standing_of(best) > Standing::kUnknown;
  if (!own.is_known()) return nodes > 0 && best.estimate();
  return standing_of(own) == Standing::kScored && best.score > own.score;
}

const BookMove* BookPosition::choice() const {
  if (moves.empty()) return nullptr;
  const Standing best = standing_of(moves.front());
  const bool is_sure = best >= Standing::kPublished || best == Standing::kLost ||
                       (best == Standing::kScored && nodes > 0);
  return is_sure ? moves.data() : nullptr;
}

const BookMove& BookPosition::operator[](Move move) const {
  const auto found = std::find_if(moves.begin(), moves.end(),
                                  [move](const BookMove& each) { return each.move == move; });
  assert(found != moves.end());
  return *found;
}

const OpeningTree* Book::tree_for(const GameRecord& game) const {
  if (!is_own() || (tree_ != nullptr && !tree_->answer(game).moves.empty())) return tree_;
  return &OpeningTree::built_in();
}

void Book::add_proofs(const GameRecord& game, BookPosition& known) const {
  GameRecord next = game;
  std::size_t losses = 0;
  Score longest = -kInfinite;
  for (BookMove& move : known.moves) {
    next.play(move.move);
    if (const std::optional<ProofBook::Entry> entry = proofs_->find_win(next)) {
      const bool wins = entry->winner == game.side_to_move();
      move.score = (wins ? 1 : -1) * win_within(entry->plies + 1);
      move.is_stored = true;
      move.size = entry->size();
      if (wins && next.losing().halfmove_clock() > 0) move.plies_to_reset = entry->plies_to_reset;
      losses += wins ? 0 : 1;
      longest = std::max(longest, *move.score);
    }
    next.undo();
  }
  const std::optional<ProofBook::Entry> entry = proofs_->find_win(game);
  if (entry && entry->winner != game.side_to_move()) known.ceiling = -win_within(entry->plies);
  if (losses > 0 && losses == known.moves.size()) known.ceiling = longest;
}

BookPosition Book::look_up(const GameRecord& game) const {
  BookPosition known;
  for (const Move move : legal_moves(game.position())) known.moves.push_back({move});
  if (!std::holds_alternative<LosingPosition>(game.position())) return known;
  if (proofs_ != nullptr) add_proofs(game, known);
  if (const OpeningTree* tree = tree_for(game); tree != nullptr && !known.ceiling)
    add_scores(tree->answer(game), known);
  const auto published = is_own() ? published_move(game) : std::nullopt;
  for (BookMove& move : known.moves) {
    if (!move.score && known.ceiling) move.score = -kProvenWin;
    if (move.score && is_certain(*move.score))
      move.proven = *move.score > 0 ? Verdict::kWon : Verdict::kLost;
    if (published && !move.proven && spelt_move(published->move) == move.move)
      move.published_by = published->source;
  }
  std::stable_sort(
      known.moves.begin(), known.moves.end(),
      [](const BookMove& left, const BookMove& right) { return rank_of(left) > rank_of(right); });
  return known;
}

std::vector<Move> Book::line_of(GameRecord game, const BookMove& move) const {
  const OpeningTree* tree = tree_for(game);
  game.play(move.move);
  std::vector<Move> line;
  if (move.has_proof()) {
    line = proofs_->line_from(game);
  } else if (tree != nullptr && move.score) {
    line = tree->line_from(game);
  }
  line.insert(line.begin(), move.move);
  return line;
}

std::optional<BookExit> Book::exit_of(const GameRecord& game) const {
  GameRecord way = *GameRecord::start(game.setup_at(0), game.rules());
  for (const Move move : game.moves()) {
    const BookPosition known = look_up(way);
    if (known.is_worse(move)) return BookExit{way.moves().size(), known.moves.front().move};
    way.play(move);
  }
  return std::nullopt;
}

}  // namespace misere

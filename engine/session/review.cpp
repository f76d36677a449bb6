#include "engine/session/review.hpp"

#include <algorithm>

#include "engine/notation/fen.hpp"

namespace misere {
namespace {

// Shares of the effort for one move. What a game's moves leave unused goes to its missed wins.
constexpr double kSolverShare = 0.5;
constexpr double kShareToShortenAWin = 0.04;
constexpr double kShareForADoubt = 3;
constexpr double kShareForAnotherWin = 0.5;

// What is known of a position, or of some of its moves, for the side to move.
struct Assessment {
  static Assessment of(Verdict verdict, std::vector<Move> line) {
    const Score score = verdict == Verdict::kWon ? kProvenWin : -kProvenWin;
    return {verdict == Verdict::kDrawn ? kDraw : score, std::move(line), verdict};
  }

  // The same, seen from before the move that led here.
  Assessment before(Move move) const {
    Assessment earlier{-score, {move}, verdict ? std::optional(-*verdict) : std::nullopt};
    if (is_decided(score)) earlier.score += is_win(score) ? 1 : -1;
    earlier.line.insert(earlier.line.end(), line.begin(), line.end());
    return earlier;
  }

  bool is_decisive() const { return verdict && verdict != Verdict::kDrawn; }

  Score score = kDraw;
  std::vector<Move> line{};
  std::optional<Verdict> verdict{};
};

Judgement judgement_of(const ReviewedMove& move) {
  constexpr double kSmallestFault = 0.1;
  if (move.proven == Verdict::kWon || move.best_proven == Verdict::kLost) return Judgement::kGood;
  // A win whose proof takes too long may still be there.
  if (move.best_proven == Verdict::kWon && (move.proven || move.cost() >= kSmallestFault))
    return Judgement::kMissedWin;
  if (move.cost() >= 3 * kSmallestFault) return Judgement::kBlunder;
  if (move.cost() >= 2 * kSmallestFault) return Judgement::kMistake;
  return move.cost() >= kSmallestFault ? Judgement::kInaccuracy : Judgement::kGood;
}

class Reviewer {
 public:
  Reviewer(Session& session, const GameRecord& game, const ReviewOptions& options)
      : session_(session), game_(game), options_(options), positions_(game.moves().size() + 1) {}

  std::vector<ReviewedMove> run() {
    const std::vector<Move>& moves = game_.moves();
    if (moves.empty()) return {};
    session_.new_game();
    session_.game() = game_;
    // From the end backwards, since what came later tells most about a position.
    positions_.back() = assess(std::nullopt);
    for (std::size_t ply = moves.size(); ply-- > 0 && !is_stopped();) {
      session_.game().undo();
      positions_[ply] = assess(played_at(ply));
      ++unused_;
      if (options_.after_each_move) options_.after_each_move();
    }
    std::vector<ReviewedMove> reviewed;
    for (std::size_t ply = 0; ply < moves.size() && !is_stopped(); ++ply) {
      carry_forward(ply);
      reviewed.push_back(judge(ply));
      session_.game().play(moves[ply]);
    }
    return is_stopped() ? std::vector<ReviewedMove>() : reviewed;
  }

 private:
  bool is_stopped() const { return options_.limits.stop != nullptr && *options_.limits.stop; }
  // The other games' searches have their solvers inside.
  bool has_solver() const { return std::holds_alternative<LosingPosition>(game_.position()); }

  Assessment played_at(std::size_t ply) const {
    return positions_[ply + 1].before(game_.moves()[ply]);
  }

  Limits limits_for(double share) const {
    Limits limits = options_.limits;
    const auto part = [share](auto whole) {
      return static_cast<decltype(whole)>(
          std::clamp(static_cast<double>(whole) * share, 1.0, 1e18));
    };
    if (limits.nodes) limits.nodes = part(*limits.nodes);
    if (limits.move_time) limits.move_time = Milliseconds(part(limits.move_time->count()));
    return limits;
  }

  void charge(Clock::time_point start, std::uint64_t nodes) {
    const Limits& whole = options_.limits;
    unused_ -= whole.nodes ? static_cast<double>(nodes) / static_cast<double>(*whole.nodes)
                           : 1000 * seconds_since(start) /
                                 static_cast<double>(whole.move_time->count() + 1);
  }

  Assessment search(double share, Move except = {}) {
    const Clock::time_point start = Clock::now();
    Limits limits = limits_for(share);
    for (const Move move : legal_moves(session_.game().position())) {
      if (move != except) limits.search_moves.push_back(move);
    }
    Assessment found;
    const SearchResult result = session_.search(limits, [&found](const SearchProgress& progress) {
      if (progress.rank == 1) found.line = progress.line;
    });
    charge(start, result.nodes);
    if (found.line.empty() || found.line.front() != result.best) found.line = {result.best};
    found.score = result.score;
    if (is_certain(found.score)) found.verdict = found.score > 0 ? Verdict::kWon : Verdict::kLost;
    return found;
  }

  // Without a verdict, nothing is known.
  Assessment prove(const GameRecord& game, double share) {
    if (const std::optional<Outcome> outcome = game.outcome()) {
      if (!outcome->winner) return Assessment::of(Verdict::kDrawn, {});
      const Score score = score_of(*outcome, game.side_to_move(), 0);
      return {score, {}, is_win(score) ? Verdict::kWon : Verdict::kLost};
    }
    if (!has_solver()) {
      GameRecord present = std::exchange(session_.game(), game);
      Assessment found = search(share);
      session_.game() = std::move(present);
      return found;
    }
    const Clock::time_point start = Clock::now();
    const Limits limits = limits_for(share);
    // Without memory for the solver, the search judges alone.
    const Result<Solution> solution =
        solver::prove(game, {.hash_megabytes = session_.settings().hash_megabytes,
                             .time = limits.move_time,
                             .nodes = limits.nodes,
                             .stop = limits.stop,
                             .threads = session_.settings().threads,
                             .nets_and_tables = session_.nets_and_tables()});
    if (solution) charge(start, solution->nodes);
    return solution && solution->verdict ? Assessment::of(*solution->verdict, solution->line)
                                         : Assessment();
  }

  // The transposition table cuts a search's line short.
  void play_to_the_end(Assessment& found) {
    GameRecord game = session_.game();
    for (std::size_t played = 0; found.is_decisive() && !is_stopped();) {
      while (played < found.line.size()) game.play(found.line[played++]);
      const Assessment rest = prove(game, has_solver() ? kSolverShare : kShareToShortenAWin);
      const Verdict expected = played % 2 == 0 ? *found.verdict : -*found.verdict;
      if (rest.line.empty() || rest.verdict != expected) return;
      found.line.insert(found.line.end(), rest.line.begin(), rest.line.end());
    }
  }

  // Of the session's position. `played` is what is known of one move.
  Assessment assess(const std::optional<Assessment>& played) {
    const GameRecord& game = session_.game();
    const int choices = legal_moves(game.position()).size();
    if (played && choices == 1) return *played;
    if (!played && game.outcome()) return prove(game, 0);
    Assessment known = played && played->verdict == Verdict::kWon ? *played : Assessment();
    // A draw that nobody has claimed says nothing about the moves that followed.
    if (!known.verdict && has_solver() && !game.outcome()) known = prove(game, kSolverShare);
    if (known.verdict == Verdict::kDrawn)
      return played && played->verdict == known.verdict ? *played : known;

    const double share = has_solver() ? 1 - kSolverShare : 1;
    Assessment best =
        search(known.verdict ? kShareToShortenAWin : share, played ? played->line.front() : Move{});
    const bool are_others_lost = best.verdict == Verdict::kLost;
    if (played && played->score >= best.score) {
      best = *played;
      if (best.verdict != Verdict::kWon && !are_others_lost) best.verdict.reset();
    } else if (played && are_others_lost && played->verdict != Verdict::kLost) {
      best.verdict.reset();
    }
    // The search's result is better only if it knows the distance.
    if (known.verdict && !(best.verdict == known.verdict && is_decided(best.score))) best = known;
    if (!played || best.line != played->line) play_to_the_end(best);
    return best;
  }

  // A proof of this position may tell about the next. If the move left a proven win, the next
  // position deserves more time.
  void carry_forward(std::size_t ply) {
    const Assessment& here = positions_[ply];
    Assessment& next = positions_[ply + 1];
    const Move move = game_.moves()[ply];
    if (!here.is_decisive() || next.verdict) return;
    const bool follows_line = here.line.front() == move;
    if (follows_line && here.line.size() > 1) {
      next = Assessment::of(-*here.verdict, {here.line.begin() + 1, here.line.end()});
      return;
    }
    if (follows_line || here.verdict == Verdict::kLost)
      next = Assessment::of(-*here.verdict, next.line);
    // Only while the winner still looks well ahead can a proof change the judgement.
    if (unused_ <= kSolverShare || (!next.verdict && next.score > -kScoreOfOddsE)) return;
    GameRecord game = session_.game();
    game.play(move);
    if (Assessment found = prove(game, std::min(unused_, kShareForADoubt));
        found.verdict && !found.line.empty())
      next = std::move(found);
  }

  // The book's scores replace the search's, but not the solver's results. Gives the book's move.
  Move adopt_book(Assessment& played, Assessment& here) const {
    const Book book = session_.nets_and_tables().book();
    const GameRecord& game = session_.game();
    const BookPosition known = book.look_up(game);
    const BookMove* choice = known.choice();
    const BookMove& own = known[played.line.front()];
    if (choice == nullptr || (choice == &own && played.verdict)) return {};
    const auto assessment_of = [&](const BookMove& move) {
      return Assessment{*move.score, book.line_of(game, move), move.proven};
    };
    if (!played.verdict && own.score && here.verdict != Verdict::kLost) played = assessment_of(own);
    if (here.verdict || (!choice->score && choice != &own)) return {};
    here = choice == &own ? played : assessment_of(*choice);
    if (!played.verdict && !own.score) played.score = std::min(played.score, here.score);
    return choice->move;
  }

  // Which first move to play is a matter of taste, unless someone has proven that it loses.
  bool is_playable_first_move(Move move) const {
    GameRecord game = session_.game();
    if (to_fen(game.setup()) != to_fen(new_game(game.rules()).setup())) return false;
    const Book book = session_.nets_and_tables().book();
    if (!book.look_up(game)[move].estimate()) return false;
    game.play(move);
    const BookPosition replies = book.look_up(game);
    return replies.moves.front().published_by.empty();
  }

  ReviewedMove judge(std::size_t ply) {
    Assessment played = played_at(ply);
    const bool is_forced = legal_moves(session_.game().position()).size() == 1;
    Assessment here = positions_[ply];
    const Move book_move = adopt_book(played, here);
    const bool is_best =
        is_forced || (book_move ? book_move == played.line.front()
                                : played.score >= here.score && played.verdict == here.verdict);
    const Assessment& best = is_best ? played : here;
    ReviewedMove move{.move = played.line.front(),
                      .score = played.score,
                      .best_line = best.line,
                      .best_score = best.score,
                      .proven = played.verdict,
                      .best_proven = best.verdict};
    move.judgement = is_forced ? Judgement::kForced : judgement_of(move);
    if (move.is_fault() && !move.proven && is_playable_first_move(move.move))
      move.judgement = Judgement::kGood;
    if (move.judgement == Judgement::kMissedWin && options_.finds_all_wins)
      find_winning_moves(move);
    return move;
  }

  void find_winning_moves(ReviewedMove& missed) {
    missed.winning_moves = {missed.best_line.front()};
    GameRecord game = session_.game();
    for (const Move move : legal_moves(game.position())) {
      if (move == missed.move || move == missed.best_line.front()) continue;
      game.play(move);
      // This is asked for beside the review, and takes none of its time.
      const double unused = unused_;
      if (prove(game, kShareForAnotherWin).verdict == Verdict::kLost)
        missed.winning_moves.push_back(move);
      unused_ = unused;
      game.undo();
    }
  }

  Session& session_;
  const GameRecord& game_;
  const ReviewOptions& options_;
  std::vector<Assessment> positions_;  // by ply
  double unused_ = 0;                  // in moves' worth of effort
};

}  // namespace

std::vector<ReviewedMove> review(Session& session, const GameRecord& game,
                                 const ReviewOptions& options) {
  return Reviewer(session, game, options).run();
}

}  // namespace misere

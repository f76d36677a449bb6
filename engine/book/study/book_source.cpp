#include <algorithm>
#include <unordered_map>

#include "engine/book/listing.hpp"
#include "engine/book/study/move_chances.hpp"
#include "engine/book/study/sources.hpp"
#include "engine/messages/board.hpp"
#include "engine/messages/book.hpp"

namespace misere {
namespace {

class BookSource final : public StudySource {
 public:
  BookSource(const Book& book, const GameCounts& games, QuickSearch* search)
      : book_(book), games_(games), search_(search) {}

  std::optional<StudyStep> own_move(const StudyStep& step, const GameRecord& game) override {
    const std::optional<BookMove> best = best_move(game);
    if (!best) return std::nullopt;
    const LosingPosition next = step.position.after(best->move);
    if (best->is_known() || !verdicts_.contains(next.key()))
      verdicts_.insert_or_assign(next.key(), *best);
    return StudyStep{next, best->move, 0, step.importance};
  }

  std::vector<StudyStep> replies(const StudyStep& step, const GameRecord& game) override {
    // A move whose score is below the known ones, which few know how to find.
    constexpr Score kGapOfAnUnknownMove = 150;
    std::vector<StudyStep> steps;
    if (is_near_win(step)) return steps;
    BookPosition known = book_.look_up(game);
    const bool is_in_book = known.choice() != nullptr;
    if (known.moves.size() > 1 && !is_in_book) add_searched_moves(game, known);
    Score least = kLikelyWin;
    for (const BookMove& move : known.moves)
      least = std::min(least, move.estimate().value_or(least));
    const bool is_lost = known.moves.front().proven == Verdict::kLost;
    std::vector<MoveChance> chances;
    for (const BookMove& move : known.moves) {
      chances.push_back({move.score.value_or(least - kGapOfAnUnknownMove),
                         games_.of(step.position, move.move).games, !move.is_known()});
      // The longer a defence lasts, the more there is to learn.
      if (is_lost)
        chances.back().score =
            move.has_distance() ? 10 * std::min(plies_to_end(*move.score), 40) : 0;
      if (!move.published_by.empty()) chances.back().score = kLikelyWin;
    }
    // A proof is no reason for people to find a move.
    Score best = -kLikelyWin;
    for (const MoveChance& move : chances)
      best = move.score < kLikelyWin ? std::max(best, move.score) : best;
    for (MoveChance& move : chances) move.score = std::min(move.score, best + kGapOfAnUnknownMove);
    set_chances(chances, kStrongPlayer);
    // A late move is worth less to learn, above all where only a search is behind it.
    const double decay = is_in_book ? 0.8 : 0.4;
    for (std::size_t at = 0; at < chances.size(); ++at) {
      const Move move = known.moves[at].move;
      if (!chances[at].is_bound || chances[at].games > 0 || chances.size() == 1)
        steps.push_back(
            {step.position.after(move), move, 0, decay * step.importance * chances[at].chance});
    }
    std::stable_sort(steps.begin(), steps.end(), [](const StudyStep& left, const StudyStep& right) {
      return left.importance > right.importance;
    });
    return steps;
  }

  std::string closing_comment(const StudyStep& step, const GameRecord& game, bool /*is_cut*/,
                              Language language) override {
    const auto found = verdicts_.find(step.position.key());
    if (game.refereed_outcome() || found == verdicts_.end() || !found->second.is_known()) return {};
    const Message& student = game.side_to_move() == kBlack ? say::kWhite : say::kBlack;
    return say::kVerdictFor(language, student(language), verdict_text(found->second, language));
  }

  bool wins_by_force() const override { return false; }

 private:
  bool is_near_win(const StudyStep& step) const {
    constexpr int kPliesOfANearWin = 8;
    const auto found = verdicts_.find(step.position.key());
    return found != verdicts_.end() && found->second.score >= win_in(kPliesOfANearWin);
  }

  static BookMove book_move_of(const SearchResult& result) {
    BookMove move{result.best, result.score};
    if (is_certain(result.score)) move.proven = result.score > 0 ? Verdict::kWon : Verdict::kLost;
    return move;
  }

  // Each is searched once, however often the repertoire is made again to fit its limits.
  const SearchResult& searched(const GameRecord& game, const std::vector<Move>& moves) {
    // The opponent's replies need only be likely, not best.
    constexpr std::uint64_t kHasteOfAReply = 10;
    const auto [found, is_new] = results_.try_emplace(game.recent_keys().back() + moves.size());
    if (is_new) found->second = search_->search(game, moves, moves.empty() ? 1 : kHasteOfAReply);
    return found->second;
  }

  std::optional<BookMove> best_move(const GameRecord& game) {
    const BookPosition known = book_.look_up(game);
    if (known.choice() != nullptr) return *known.choice();
    if (search_ != nullptr) return book_move_of(searched(game, {}));
    return known.moves.size() == 1 ? std::optional(known.moves.front()) : std::nullopt;
  }

  void add_searched_moves(const GameRecord& game, BookPosition& known) {
    constexpr int kSearchedReplies = 3;
    std::vector<Move> rest;
    for (const BookMove& move : known.moves) {
      if (!move.is_known()) rest.push_back(move.move);
    }
    for (int count = 0; search_ != nullptr && count < kSearchedReplies && !rest.empty(); ++count) {
      const SearchResult result = searched(game, rest);
      std::erase(rest, result.best);
      for (BookMove& move : known.moves) {
        if (move.move == result.best)
          move.score = std::clamp(result.score, -kLikelyWin, kLikelyWin);
      }
    }
  }

  const Book& book_;
  const GameCounts& games_;
  QuickSearch* search_;
  std::unordered_map<Key, BookMove> verdicts_;  // of the student's moves, by where they lead
  std::unordered_map<Key, SearchResult> results_;
};

}  // namespace

std::unique_ptr<StudySource> study_of_book(const Book& book, const GameCounts& games,
                                           QuickSearch* search) {
  return std::make_unique<BookSource>(book, games, search);
}

}  // namespace misere

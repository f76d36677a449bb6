#include "engine/book/study/repertoire.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "engine/book/study/study_tree.hpp"
#include "engine/core/text.hpp"

namespace misere::solver {
namespace {

class Repertoire {
 public:
  Repertoire(const Proof& proof, const StudyLimits& limits)
      : proof_(proof), game_(proof.game()), limits_(limits), tree_(proof) {}

  Result<std::vector<pgn::Game>> write() {
    if (game_.moves().size() >= limits_.moves)
      return Error{fmt::format("the game is too long for a chapter of {} moves", limits_.moves)};
    std::size_t moves = limits_.chapters * limits_.moves;
    do {
      tree_.grow_to(moves);
      moves = std::min(moves, tree_[StudyTree::kRoot].moves) * 9 / 10;
      chapters_.clear();
      chapter_of_top_.clear();
      divide(StudyTree::kRoot);
    } while (chapters_.size() > limits_.chapters || !all_fit());
    std::vector<pgn::Game> games;
    games.reserve(chapters_.size());
    for (const Chapter& chapter : chapters_) games.push_back(game_of(chapter));
    return games;
  }

 private:
  using Index = StudyTree::Index;

  // The way to a step, and all below it that has no chapter of its own.
  struct Chapter {
    Index top;
    std::size_t moves;
    bool is_whole;
  };

  bool all_fit() const {
    return std::all_of(chapters_.begin(), chapters_.end(),
                       [this](const Chapter& chapter) { return chapter.moves <= limits_.moves; });
  }

  // Each main defence at the first choice gets a chapter. Later ones do while the rest doesn't fit.
  void divide(Index top) {
    constexpr std::size_t kMovesOfAMainDefence = 30;
    Index fork = top;
    while (tree_[fork].children.size() == 1) fork = tree_[fork].children[0];
    std::vector<Index> defences = tree_[fork].children;
    std::stable_sort(defences.begin(), defences.end(), [this](Index left, Index right) {
      return tree_[left].moves > tree_[right].moves;
    });
    std::size_t moves = game_.moves().size() + tree_[top].ply + tree_[top].moves - 1;
    std::size_t apart = 0;
    for (const Index defence : defences) {
      const bool is_main = top == StudyTree::kRoot && tree_[defence].moves >= kMovesOfAMainDefence;
      if (!is_main && moves <= limits_.moves) break;
      divide(defence);
      moves -= tree_[defence].moves;
      ++apart;
    }
    const bool has_rest = apart == 0 || apart < defences.size();
    if (has_rest) chapters_.push_back({top, moves, apart == 0});
    chapter_of_top_[top] = chapters_.size();
  }

  // Counted from 1, of a chapter that goes on from a step.
  std::size_t chapter_of(Index index) const {
    while (!chapter_of_top_.contains(index)) index = tree_[index].parent;
    return chapter_of_top_.at(index);
  }

  std::vector<Index> way_to(Index index) const {
    std::vector<Index> way;
    for (; index != StudyTree::kRoot; index = tree_[index].parent) way.push_back(index);
    std::reverse(way.begin(), way.end());
    return way;
  }

  std::string text_of(Index index, bool needs_number) const {
    const StudyTree::Step& before = tree_[tree_[index].parent];
    const std::size_t ply = before.ply + root_.side_to_move;
    std::string san = to_san(before.position, tree_[index].move);
    if (ply % 2 == 1 && !needs_number) return san;
    return fmt::format("{}{}{}", root_.move_number + ply / 2, ply % 2 == 0 ? "." : "...", san);
  }

  // The last few choices of the defender that lead to it.
  std::string name_of(const Chapter& chapter) const {
    constexpr std::size_t kMostChoices = 4;
    std::vector<std::string> parts;
    for (const Index index : way_to(chapter.top)) {
      if (tree_[tree_[index].parent].children.size() > 1) parts.push_back(text_of(index, true));
    }
    if (parts.empty()) return chapter.is_whole ? "All defences" : "Other defences";
    if (parts.size() > kMostChoices) parts.erase(parts.begin(), parts.end() - kMostChoices);
    if (!chapter.is_whole) parts.emplace_back("other defences");
    return join(parts, ", ");
  }

  std::string closing_comment(Index index) const {
    const StudyTree::Step& step = tree_[index];
    if (step.is_rest_forced)
      return fmt::format("The rest is forced, and wins in {}.", tree_.moves_to_win(index));
    if (tree_.moves_to_win(index) <= StudyTree::kMovesOfANearWin)
      return fmt::format("Wins in {}.", tree_.moves_to_win(index));
    if (!step.transposes_to)
      return fmt::format("Wins in {}; the rest is left out.", tree_.moves_to_win(index));
    const std::vector<Index> own = way_to(index);
    const std::vector<Index> other = way_to(*step.transposes_to);
    std::vector<std::string> moves;
    for (auto at = std::mismatch(other.begin(), other.end(), own.begin(), own.end()).first;
         at != other.end(); ++at) {
      moves.push_back(text_of(*at, moves.empty()));
    }
    return fmt::format("Transposes to {}, in chapter {}.", join(moves),
                       chapter_of(*step.transposes_to));
  }

  // The line ends with the step's move, and gets what follows it in its chapter.
  void extend(pgn::Line& line, Index index) const {
    while (!tree_[index].children.empty()) {
      std::vector<Index> next = tree_[index].children;
      std::erase_if(next, [this](Index child) { return chapter_of_top_.contains(child); });
      pgn::AnnotatedMove played{tree_[next[0]].move};
      for (const Index other : std::span(next).subspan(1)) {
        played.variations.push_back({.comments = {}, .moves = {{tree_[other].move}}});
        extend(played.variations.back(), other);
      }
      line.moves.push_back(std::move(played));
      index = next[0];
    }
    if (tree_.moves_to_win(index) == 0) return;
    (line.moves.empty() ? line.comments : line.moves.back().comments)
        .push_back(closing_comment(index));
  }

  pgn::Game game_of(const Chapter& chapter) const {
    const std::string name = name_of(chapter);
    const std::string_view winner = color_name(proof_.winner());
    pgn::Game game{.rules = game_.rules(),
                   .start = game_.setup_at(0),
                   .tags = {{"Event", fmt::format("{} wins by force: {}", winner, name)},
                            {"ChapterName", name},
                            {"Orientation", to_lower(winner)}},
                   .result = proof_.winner() == kWhite ? "1-0" : "0-1"};
    for (const Move move : game_.moves()) game.line.moves.push_back({move});
    for (const Index index : way_to(chapter.top)) game.line.moves.push_back({tree_[index].move});
    extend(game.line, chapter.top);
    return game;
  }

  const Proof& proof_;
  const GameRecord& game_;
  Setup root_ = game_.setup();
  StudyLimits limits_;
  StudyTree tree_;
  std::vector<Chapter> chapters_;
  std::map<Index, std::size_t> chapter_of_top_;  // the last of the chapters below each top
};

}  // namespace

Result<std::vector<pgn::Game>> to_repertoire(const Proof& proof, const StudyLimits& limits) {
  return Repertoire(proof, limits).write();
}

}  // namespace misere::solver

#include "engine/book/study/repertoire.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>

#include "engine/core/text.hpp"
#include "engine/messages/board.hpp"
#include "engine/messages/book.hpp"

namespace misere {
namespace {

class Repertoire {
 public:
  Repertoire(StudySource& source, const GameRecord& game, Color student, const StudyLimits& limits,
             Language language)
      : source_(source),
        game_(game),
        student_(student),
        limits_(limits),
        language_(language),
        tree_(source, game, student) {}

  Result<std::vector<pgn::Game>> write() {
    if (game_.moves().size() >= limits_.moves)
      return Error{fmt::format("the game is too long for a chapter of {} moves", limits_.moves)};
    std::size_t moves = limits_.chapters * limits_.moves;
    std::vector<pgn::Game> games;
    while (true) {
      tree_.grow_to(moves, limits_.lines);
      if (tree_[StudyTree::kRoot].children.empty() && !game_.refereed_outcome() &&
          !source_.wins_by_force())
        return Error{"the book has no move here; allow a search with --nodes"};
      chapters_.clear();
      chapter_of_top_.clear();
      divide(StudyTree::kRoot);
      const bool are_few = chapters_.size() <= limits_.chapters && all_fit();
      games.clear();
      for (std::size_t at = 0; are_few && at < chapters_.size(); ++at)
        games.push_back(game_of(chapters_[at]));
      const auto is_long = [this](const pgn::Game& game) {
        return pgn::to_text(game).size() > limits_.characters;
      };
      if (are_few && std::none_of(games.begin(), games.end(), is_long)) break;
      if (moves == 0) return Error{"the game is too long for a chapter"};
      if (are_few) {
        limits_.moves = limits_.moves * 9 / 10;
      } else {
        moves = std::min(moves, tree_[StudyTree::kRoot].moves) * 9 / 10;
      }
    }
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

  std::string text_of(Index index, bool needs_number) const {
    const StudyStep& before = tree_[tree_[index].parent];
    const std::size_t ply = before.ply + root_.side_to_move;
    std::string san = to_san(before.position, tree_[index].move);
    if (ply % 2 == 1 && !needs_number) return san;
    return fmt::format("{}{}{}", root_.move_number + ply / 2, ply % 2 == 0 ? "." : "...", san);
  }

  // The last few choices of the defender that lead to it.
  std::string name_of(const Chapter& chapter) const {
    constexpr std::size_t kMostChoices = 4;
    std::vector<std::string> parts;
    for (const Index index : tree_.way_to(chapter.top)) {
      if (tree_[tree_[index].parent].children.size() > 1) parts.push_back(text_of(index, true));
    }
    if (parts.empty())
      return (chapter.is_whole ? say::kAllDefences : say::kOtherDefences)(language_);
    if (parts.size() > kMostChoices) parts.erase(parts.begin(), parts.end() - kMostChoices);
    if (!chapter.is_whole) parts.push_back(say::kAndOtherDefences(language_));
    return join(parts, ", ");
  }

  std::string closing_comment(Index index) const {
    const StudyStep& step = tree_[index];
    if (!step.transposes_to) {
      const GameRecord game = tree_.game_at(index);
      const bool is_cut = source_.wins_by_force() && !game.refereed_outcome() &&
                          !source_.replies(step, game).empty();
      return source_.closing_comment(step, game, is_cut, language_);
    }
    const std::vector<Index> own = tree_.way_to(index);
    const std::vector<Index> other = tree_.way_to(*step.transposes_to);
    std::vector<std::string> moves;
    auto at = std::mismatch(other.begin(), other.end(), own.begin(), own.end()).first;
    // A repetition comes back to its own line.
    if (at == other.end() && !other.empty()) --at;
    for (; at != other.end(); ++at) {
      moves.push_back(text_of(*at, moves.empty()));
    }
    return say::kTransposesTo(language_, join(moves), chapter_of(*step.transposes_to));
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
    if (std::string comment = closing_comment(index); !comment.empty())
      (line.moves.empty() ? line.comments : line.moves.back().comments)
          .push_back(std::move(comment));
  }

  pgn::Game game_of(const Chapter& chapter) const {
    const std::string name = name_of(chapter);
    const std::string student = (student_ == kWhite ? say::kWhite : say::kBlack)(language_);
    const Message& event = source_.wins_by_force() ? say::kWinsByForce : say::kRepertoireOf;
    pgn::Game game{.rules = game_.rules(),
                   .start = game_.setup_at(0),
                   .tags = {{"Event", event(language_, student, name)},
                            {"ChapterName", name},
                            {"Orientation", to_lower(color_name(student_))}}};
    if (source_.wins_by_force()) game.result = student_ == kWhite ? "1-0" : "0-1";
    for (const Move move : game_.moves()) game.line.moves.push_back({move});
    for (const Index index : tree_.way_to(chapter.top))
      game.line.moves.push_back({tree_[index].move});
    extend(game.line, chapter.top);
    return game;
  }

  StudySource& source_;
  const GameRecord& game_;
  Color student_;
  Setup root_ = game_.setup();
  StudyLimits limits_;
  Language language_;
  StudyTree tree_;
  std::vector<Chapter> chapters_;
  std::map<Index, std::size_t> chapter_of_top_;  // the last of the chapters below each top
};

// A browser sends a line break as six bytes, and other signs as three.
std::size_t bytes_in_a_form(std::string_view text) {
  std::size_t bytes = 0;
  for (const char each : text) {
    const bool is_plain = std::isalnum(static_cast<unsigned char>(each)) != 0 ||
                          std::string_view(" *-._").find(each) != std::string_view::npos;
    bytes += is_plain ? 1 : each == '\n' ? 6 : 3;
  }
  return bytes;
}

}  // namespace

Result<std::vector<pgn::Game>> to_repertoire(StudySource& source, const GameRecord& game,
                                             Color student, const StudyLimits& limits,
                                             Language language) {
  return Repertoire(source, game, student, limits, language).write();
}

std::vector<std::string> to_imports(const std::vector<pgn::Game>& chapters,
                                    std::size_t form_bytes) {
  std::vector<std::string> imports;
  std::size_t bytes = 0;
  for (const pgn::Game& chapter : chapters) {
    const std::string text = pgn::to_text(chapter);
    bytes += bytes_in_a_form(text);
    if (imports.empty() || bytes > form_bytes) {
      imports.emplace_back();
      bytes = bytes_in_a_form(text);
    }
    imports.back() += text;
  }
  return imports;
}

}  // namespace misere

#include "commands/analyse/annotation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/eval/evaluate.hpp"
#include "engine/messages/book.hpp"
#include "engine/messages/review.hpp"
#include "protocol/protocol.hpp"

namespace misere {
namespace {

constexpr std::array kLanguages = {Language::kEnglish, Language::kHungarian};
constexpr std::array kFaults = {Judgement::kInaccuracy, Judgement::kMistake, Judgement::kBlunder,
                                Judgement::kMissedWin};
constexpr std::string_view kAnnotatorTag = "Annotator";

int glyph_of(Judgement judgement) {
  if (judgement == Judgement::kInaccuracy) return 6;
  return judgement == Judgement::kMistake ? 2 : 4;
}

// The brackets say that the move's glyph is the user's.
std::string fault_comment(Judgement judgement, Language language, bool has_our_glyph) {
  const std::string word = judgement_word(judgement)(language);
  return has_our_glyph ? word : '(' + word + ')';
}

// Other programs hold an evaluation in two digits of pawns.
std::string evaluation_command(Score score) {
  constexpr Score kLargest = 9'900;
  return fmt::format(
      "[%eval {}]", score_text(is_decided(score) ? score : std::clamp(score, -kLargest, kLargest)));
}

// Other programs, and earlier releases, break a comment's line where it gets long.
bool says(const std::string& comment, std::string_view text) {
  return split_words(comment) == split_words(text);
}

bool is_proof_text(const std::string& comment) {
  return std::any_of(kLanguages.begin(), kLanguages.end(), [&](Language language) {
    return says(comment, say::kNotProven(language)) || says(comment, say::kProvenDraw(language)) ||
           says(comment, shown_score(kProvenWin, language)) ||
           says(comment, shown_score(-kProvenWin, language));
  });
}

bool is_note_on_a_line(const std::string& comment) {
  return std::any_of(kLanguages.begin(), kLanguages.end(), [&](Language language) {
    return says(comment, say::kLineIsCut(language)) ||
           says(comment, say::kLineIsShorter(language)) ||
           says(comment, say::kLineIsLonger(language));
  });
}

bool is_note_on_the_book(const std::string& comment) {
  return std::any_of(kLanguages.begin(), kLanguages.end(), [&](Language language) {
    const std::string start = say::kLeavesTheBook(language, "");
    const std::string text = join(split_words(comment));
    return text.starts_with(start) && split_words(text.substr(start.size())).size() == 2;
  });
}

bool is_summary(const std::string& comment) {
  const std::string text = join(split_words(comment));
  const std::string_view words = std::string_view(text).substr(0, text.rfind(' '));
  return std::any_of(kLanguages.begin(), kLanguages.end(), [&](Language language) {
    return words.find(": " + say::kForcedMove(language) + ' ') != std::string_view::npos &&
           words.ends_with(", " + say::kMissedWin(language));
  });
}

// Bare moves and then a score. A line that the user has worked on is theirs.
bool is_our_variation(const pgn::Line& line) {
  if (line.moves.empty() || !line.comments.empty() || !line.afterword.empty()) return false;
  for (const pgn::AnnotatedMove& move : line.moves) {
    const bool is_last = &move == &line.moves.back();
    if (!move.glyphs.empty() || !move.variations.empty() || move.comments.empty() == is_last)
      return false;
  }
  const std::vector<std::string>& comments = line.moves.back().comments;
  if (!std::all_of(comments.begin() + 1, comments.end(), is_note_on_a_line)) return false;
  const std::string& score = comments[0];
  return is_proof_text(score) || (score.size() > 1 && score.find_first_of("#+-") == 0 &&
                                  score.find_first_not_of("-.0123456789", 1) == std::string::npos);
}

void remove_notes_of(pgn::AnnotatedMove& move) {
  for (const Judgement fault : kFaults) {
    for (const Language language : kLanguages) {
      const auto erase_comment = [&](bool has_our_glyph) {
        const std::string text = fault_comment(fault, language, has_our_glyph);
        return std::erase_if(move.comments, [&text](const std::string& comment) {
                 return says(comment, text);
               }) > 0;
      };
      erase_comment(false);
      const auto glyph = std::find(move.glyphs.begin(), move.glyphs.end(), glyph_of(fault));
      if (glyph != move.glyphs.end() && erase_comment(true)) move.glyphs.erase(glyph);
    }
  }
  std::erase_if(move.comments, is_proof_text);
  std::erase_if(move.comments, is_note_on_the_book);
  const auto ours =
      std::find_if(move.variations.rbegin(), move.variations.rend(), is_our_variation);
  if (ours != move.variations.rend()) move.variations.erase(std::next(ours).base());
}

// Anyone's earlier evaluations would contradict the new ones.
void remove_evaluations(std::vector<std::string>& comments) {
  for (std::string& comment : comments) {
    const std::size_t start = comment.find("[%eval ");
    const std::size_t end = comment.find(']', start);
    if (end != std::string::npos)
      comment = std::string(trim(comment.erase(start, end + 1 - start)));
  }
  std::erase(comments, "");
}

void set_annotator(pgn::Game& game, std::string names) {
  std::erase_if(game.tags,
                [](const auto& tag) { return equal_ignoring_case(tag.first, kAnnotatorTag); });
  if (!names.empty()) game.tags.emplace_back(kAnnotatorTag, std::move(names));
}

// `visit` may remove a move's variations before they are visited.
void for_each_move(pgn::Line& line, bool has_variations, void (*visit)(pgn::AnnotatedMove&)) {
  for (pgn::AnnotatedMove& move : line.moves) {
    visit(move);
    for (pgn::Line& variation : move.variations) {
      if (has_variations) for_each_move(variation, true, visit);
    }
  }
}

pgn::Line annotated_line(const ReviewedGame& reviewed) {
  pgn::Line line = reviewed.game.line;
  for (const ReviewedGame& variation : reviewed.variations)
    line.moves[variation.branch_ply].variations[variation.branch_place] = annotated_line(variation);
  for (std::size_t ply = 0; ply < reviewed.moves.size(); ++ply) {
    const ReviewedMove& review = reviewed.moves[ply];
    pgn::AnnotatedMove& move = line.moves[ply];
    if (plies_to_end(reviewed.score_after(ply)) > 0)
      move.comments.push_back(evaluation_command(reviewed.score_after(ply)));
    if (reviewed.is_marked(ply)) {
      constexpr int kLastGlyphOfAMove = 6;
      const bool is_free = std::all_of(move.glyphs.begin(), move.glyphs.end(),
                                       [](int glyph) { return glyph > kLastGlyphOfAMove; });
      if (is_free) move.glyphs.insert(move.glyphs.begin(), glyph_of(review.judgement));
      move.comments.push_back(fault_comment(review.judgement, reviewed.language, is_free));
      move.comments.push_back(reviewed.proof_text(ply));
    }
    if (reviewed.book_exit && reviewed.book_exit->ply == ply)
      move.comments.push_back(reviewed.note_on_book_exit());
    if (!reviewed.marked[reviewed.mover(ply)] || review.best_line.front() == review.move) continue;
    pgn::Line& best = move.variations.emplace_back();
    for (const Move each : review.best_line) best.moves.push_back({each});
    best.moves.back().comments = {shown_score(reviewed.best_score(ply), reviewed.language)};
    if (std::string note = reviewed.note_on_best_line(ply, reviewed.language); !note.empty())
      best.moves.back().comments.push_back(std::move(note));
  }
  return line;
}

}  // namespace

void remove_our_notes(pgn::Game& game, bool has_variations) {
  for_each_move(game.line, has_variations,
                [](pgn::AnnotatedMove& move) { remove_evaluations(move.comments); });
  const std::string names(pgn::tag_value(game.tags, kAnnotatorTag));
  const std::size_t ours = names.rfind(std::string(split_words(name_and_version())[0]) + ' ');
  if (ours == std::string::npos) return;
  set_annotator(game, names.substr(0, std::max<std::size_t>(ours, 2) - 2));
  std::erase_if(game.line.comments, is_summary);
  for_each_move(game.line, has_variations, remove_notes_of);
}

pgn::Game annotated(const ReviewedGame& reviewed) {
  pgn::Game game = reviewed.game;
  game.line = annotated_line(reviewed);
  const std::string others(pgn::tag_value(game.tags, kAnnotatorTag));
  set_annotator(game, (others.empty() ? "" : others + ", ") + std::string(name_and_version()));
  for (const Color side : {kWhite, kBlack}) {
    if (reviewed.marked[side]) game.line.comments.push_back(reviewed.summary(side));
  }
  return game;
}

}  // namespace misere

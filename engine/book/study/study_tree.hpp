#pragma once

#include <optional>
#include <string>
#include <vector>

#include "engine/games/game_record.hpp"

namespace misere {

// A move of a repertoire, and the position after it.
struct StudyStep {
  LosingPosition position;
  Move move{};
  std::uint32_t node = 0;  // the source's own name for the position
  double importance = 1;   // of going on from here
  std::size_t parent = 0;
  std::size_t ply = 0;
  std::vector<std::size_t> children{};  // the main reply first
  std::size_t moves = 1;                // this one and all below
  std::optional<std::size_t> transposes_to{};
};

// Where the moves of a repertoire come from. Each call gets a step, and the game up to there.
class StudySource {
 public:
  virtual ~StudySource() = default;

  // The student's one move, if the source has any.
  virtual std::optional<StudyStep> own_move(const StudyStep& step, const GameRecord& game) = 0;
  // The opponent's moves that are worth learning, the most important first.
  virtual std::vector<StudyStep> replies(const StudyStep& step, const GameRecord& game) = 0;
  // For the end of a line. `is_cut` says that it has replies, for which there was no room.
  virtual std::string closing_comment(const StudyStep& step, const GameRecord& game, bool is_cut,
                                      Language language) = 0;
  // Then the repertoire is a proof, and a position gets all of its replies or none.
  virtual bool wins_by_force() const = 0;
};

// The most important lines of a source, as a tree in which no position is continued twice. Each
// line ends with a move of the student's, or with the game.
class StudyTree {
 public:
  using Index = std::size_t;
  static constexpr Index kRoot = 0;

  StudyTree(StudySource& source, GameRecord game, Color student)
      : source_(source), game_(std::move(game)), student_(student) {}

  // Starts afresh, and adds replies until there are so many moves or so many ends of lines.
  void grow_to(std::size_t moves, std::size_t lines);

  const StudyStep& operator[](Index index) const { return steps_[index]; }
  std::vector<Index> way_to(Index index) const;
  GameRecord game_at(Index index) const;

 private:
  class Growth;

  Index add(Index parent, StudyStep step);

  StudySource& source_;
  GameRecord game_;
  Color student_;
  std::vector<StudyStep> steps_;
};

}  // namespace misere

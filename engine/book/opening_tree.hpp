#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/games/game_record.hpp"
#include "engine/rules/score.hpp"
#include "engine/storage/key_index.hpp"
#include "engine/storage/record.hpp"

namespace misere {

inline constexpr Format kTreeFormat{"MISERE-O", "an opening tree", 1};

// Where a position leads by forced moves: to a choice, or to the end of the game.
struct NextChoice {
  static NextChoice from(const LosingPosition& start);

  // Turns a score between the sides to move at the start and here.
  Score turned(Score score) const { return plies % 2 == 0 ? score : -score; }

  LosingPosition position;
  int plies = 0;
  std::optional<Score> end{};  // ±kProvenWin or kDraw, for the side to move here
};

// A minimax tree of the positions with a choice, by our own searches. Any move that leads to one of
// its positions belongs to it, so it follows transpositions. Its scores are estimates, except for
// ±kProvenWin.
class OpeningTree {
 public:
  static constexpr KeyIndex::Layout kLayout{14, 32};
  static constexpr std::size_t kMostPositions = 10'000'000;
  static constexpr int kMostMoves = 255;
  // The proofs leave room for a 50-move count of so many plies.
  static constexpr int kClockOfAProof = 40;

  // The best of the moves that led out of the tree when the position was last searched.
  struct Deviation {
    Move move{};  // none if all were inside
    Score score = -kProvenWin;
  };

  struct Node {
    static Node unpack(std::uint32_t bits);
    std::uint32_t pack() const;

    // A stored node has the place of its deviation among the legal moves.
    static Node of(const LosingPosition& position, Deviation deviation);
    Deviation deviation(const MoveList& legal) const;

    int place = kMostMoves;
    Score deviation_score = -kProvenWin;
    Score value = kDraw;   // by minimax
    int log_searches = 0;  // to base 2, of those behind its best move
  };

  struct Header {
    Rules rules{};
    std::uint64_t nodes = 0;     // of a search, at least
    std::vector<Setup> roots{};  // every position can be reached from one of them
  };

  struct ScoredMove {
    Move move;
    Score score;
  };

  // What the tree says about a position.
  struct Answer {
    std::vector<ScoredMove> moves{};  // the best first
    // The effort behind the first move. It is 0 if a move that isn't listed may be better.
    std::uint64_t nodes = 0;
  };

  static const OpeningTree& built_in();
  static Result<std::shared_ptr<const OpeningTree>> open(const std::string& path);
  static std::string encode(const Header& header, std::vector<KeyIndex::Entry> entries);

  // The bits of a position's key that the tree keeps.
  static Key key_of(const LosingPosition& position);
  // The nearest score that the tree can store.
  static Score rounded(Score score);
  // What the moves outside are worth while the deviation has come inside, and no search has found
  // the next.
  static Score guess_after(Deviation deviation);

  const Header& header() const { return header_; }
  const KeyIndex& index() const { return index_; }

  // It minds the game's repetitions and its 50-move count.
  Answer answer(const GameRecord& game) const;
  // The best moves of both sides, as far as the tree goes.
  std::vector<Move> line_from(GameRecord game) const;

 private:
  OpeningTree(Header header, KeyIndex index)
      : header_(std::move(header)), index_(std::move(index)) {}

  static Result<OpeningTree> decode(Result<Record> record, const std::string& name);
  std::optional<Node> find(const LosingPosition& position) const;
  std::optional<Score> value_of(const NextChoice& next) const;

  Header header_;
  KeyIndex index_;
};

// The build makes this from default.tree.
std::string_view built_in_tree_file();

}  // namespace misere

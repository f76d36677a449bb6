#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/core/result.hpp"
#include "engine/messages/nim.hpp"

namespace misere::nim {

using Count = std::uint64_t;
// The heaps; or the one count; or for a ring, 1 for each counter and 0 for each gap.
using Position = std::vector<Count>;

struct Move {
  std::size_t place = 0;  // the heap, or the first place in a ring
  Count amount = 0;       // taken or added; for a split, the smaller part

  bool operator==(const Move&) const = default;
};

enum class Kind : std::uint8_t { kTake, kHeaps, kTwentyOne, kHundred, kGrundy, kCircle, kCandy };

// In the order of Kind.
inline constexpr std::array<std::string_view, 7> kGameNames = {"take",   "heaps",  "21",   "100",
                                                               "grundy", "circle", "candy"};

inline constexpr int kMostPlayers = 10;
inline constexpr std::size_t kMostHeaps = 1'000'000;

struct Rules {
  Kind kind = Kind::kHeaps;
  bool misere = false;
  Count largest_step = 0;  // for take, 21 and 100; 0 for the game's own
  Count target = 0;        // for 21 and 100; 0 for the game's own
  int players = 2;         // for 21 and 100
  Language language = Language::kEnglish;

  bool counts_up() const { return kind == Kind::kTwentyOne || kind == Kind::kHundred; }
  bool last_move_loses() const { return misere || kind == Kind::kTwentyOne; }
};

// The exact truth about a position, for the player to move.
struct Analysis {
  bool wins = false;
  std::vector<Move> winning{};
  std::optional<Count> value{};  // the Grundy value, as in normal play
  // Set where more than winning counts: candies, or places among several players.
  std::optional<Move> best{};
  std::optional<std::array<Count, 2>> candies{};
};

// A heap or a row, and the size of the ordinary Nim heap that it plays like.
struct Part {
  Count size = 0;
  Count value = 0;

  bool operator==(const Part&) const = default;
};

// A position as ordinary Nim heaps, for a picture of why it is won or lost.
struct Breakdown {
  std::vector<Part> parts{};
  // In a race to a goal, the one part is the way left, and its value what whole rounds leave over.
  std::optional<Count> round{};
  bool decides = true;  // false where the values hold only in normal play between two
};

// One of the games. It keeps what it has worked out, so later questions are quick.
// Positions must come from parse() or after(). Texts and errors are in the rules' language.
class Game {
 public:
  explicit Game(const Rules& rules) : rules_(rules) {}
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  const Rules& rules() const { return rules_; }
  Language language() const { return rules_.language; }

  // Refuses at once a position that is past the game's limit.
  virtual Result<Position> parse(std::string_view text) const = 0;
  virtual Result<Move> parse_move(const Position& position, std::string_view text) const = 0;

  // As a double, because heaps of 64 bits have more moves than 64 bits can count.
  virtual double move_count(const Position& position) const = 0;
  // The first `most` moves, the smallest first.
  virtual std::vector<Move> moves(const Position& position, std::size_t most) const = 0;
  virtual Position after(Position position, Move move) const = 0;
  bool is_over(const Position& position) const { return move_count(position) == 0; }

  virtual Analysis analyse(const Position& position) = 0;
  // Roughly the steps that analyse() takes once its tables are filled.
  virtual double analysis_cost(const Position& position) const {
    return static_cast<double>(position.size());
  }

  virtual Breakdown breakdown(const Position& position) = 0;
  // The last number of a game that counts up; otherwise 0.
  virtual Count target() const { return 0; }

  virtual std::string rules_text() const = 0;
  virtual std::string how_to_move() const = 0;
  virtual std::string picture(const Position& position) const;
  virtual std::string position_text(const Position& position) const;
  virtual std::string move_text(const Position& position, Move move) const = 0;
  // Paragraphs, a line each. The position must have a move.
  virtual std::string explain(const Position& position, const Analysis& analysis) = 0;

 protected:
  // Adds who wins by the last move.
  std::string with_ending(const std::string& rule) const;

 private:
  Rules rules_;
};

std::unique_ptr<Game> make_game(const Rules& rules);

// A ring with `.` for each counter and `_` for each gap.
std::string ring_text(const Position& ring);

// One for each file.
std::unique_ptr<Game> make_counting_game(const Rules& rules);
std::unique_ptr<Game> make_heaps_game(const Rules& rules);
std::unique_ptr<Game> make_grundy_game(const Rules& rules);
std::unique_ptr<Game> make_circle_game(const Rules& rules);
std::unique_ptr<Game> make_candy_game(const Rules& rules);

}  // namespace misere::nim

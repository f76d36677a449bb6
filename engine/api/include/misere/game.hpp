#pragma once

#include <map>
#include <memory>
#include <misere/result.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace misere::v1 {

enum class Side { kWhite, kBlack };

// The letters of the pieces: KQRBN in English, KVBFH in Hungarian.
enum class Notation { kEnglish, kHungarian };

// Rule switches by the names of their options, such as {"Promotion", "file"}.
using HouseRules = std::map<std::string, std::string>;

struct Outcome {
  std::optional<Side> winner{};  // nobody in a draw
  std::string result{};          // "1-0", "0-1" or "1/2-1/2"
  std::string reason{};          // such as "White wins by losing every man"
};

// The names of the board games.
std::vector<std::string> variants();

// A board game from its first position to the present one. A copy is independent.
// Moves are given back as UCI writes them (e2e3, a7a8k), and are taken so or in SAN (e3, a8=K).
class Game {
 public:
  // Antichess, from the usual start.
  Game();
  // Without a FEN, from the variant's usual start.
  static Result<Game> create(std::string_view variant, std::string_view fen = {},
                             const HouseRules& house_rules = {});

  Game(const Game& other);
  Game& operator=(const Game& other);
  ~Game();

  std::string variant() const;
  // Those that are off their defaults.
  HouseRules house_rules() const;
  std::string start_fen() const;
  std::vector<std::string> moves() const;

  std::string fen() const;
  Side side_to_move() const;
  // In alphabetical order. After a draw that has to be claimed there are still some.
  std::vector<std::string> legal_moves() const;
  // Nothing while the game goes on. Repetition, 50 moves and opposite bishops count as claimed.
  std::optional<Outcome> outcome() const;

  Status play(std::string_view move, Notation notation = Notation::kEnglish);
  Status undo();

  // A legal move in the other form.
  Result<std::string> to_san(std::string_view move, Notation notation = Notation::kEnglish) const;
  Result<std::string> to_uci(std::string_view move, Notation notation = Notation::kEnglish) const;

 private:
  friend struct Inside;
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace misere::v1

#pragma once

#include <map>

#include "commands/analyse/reviewed_game.hpp"

namespace misere {

// How each player did in many games.
class Overview {
 public:
  struct Fault {
    std::size_t game;
    std::size_t ply;   // from 1
    std::string move;  // such as "12... Rg8"
    Judgement judgement;
    double cost;
  };

  // A line for people, and the moves that it refers to.
  struct Row {
    std::string text;
    std::vector<Fault> faults;
  };

  explicit Overview(Language language) : language_(language) {}

  void add(const ReviewedGame& reviewed);

  // For each player, the most games first: the score, and then faults and openings.
  std::vector<std::vector<Row>> rows() const;
  // Each line starts with '%', which readers of PGN skip.
  std::string text() const;
  Json json() const;

 private:
  struct Opening {
    std::string moves;
    int games = 0;
    double cost = 0;  // of all faults in these games
    std::optional<Fault> worst{};
  };

  struct Record {
    std::vector<Opening> costliest_openings() const;
    double points() const { return wins + draws / 2.0; }

    std::string name;
    int games = 0;
    int wins = 0;
    int draws = 0;
    int losses = 0;
    std::vector<Fault> faults;
    std::map<std::string, Opening> openings;
  };

  void add(const ReviewedGame& reviewed, Color side, const std::string& opening_moves);
  std::vector<const Record*> players() const;

  Language language_;
  std::map<std::string, Record> records_;  // by name, in lower case
};

}  // namespace misere

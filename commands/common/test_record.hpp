#pragma once

#include "engine/pgn/position.hpp"

namespace misere {

// Empty if the record has none.
std::string id_of(const pgn::WrittenPosition& record);

// What an EPD record says of the moves.
struct TestRecord {
  // It takes moves in any notation, and fails if one is illegal.
  static Result<TestRecord> of(const pgn::WrittenPosition& record);

  bool is_solved_by(Move move) const;

  GameRecord game;
  std::string id;
  std::vector<Move> best{};     // bm
  std::vector<Move> avoided{};  // am
};

}  // namespace misere

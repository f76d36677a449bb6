#include "commands/common/test_record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "engine/core/text.hpp"

namespace misere {
namespace {

Result<std::vector<Move>> moves_under(const pgn::WrittenPosition& record, std::string_view opcode) {
  std::vector<Move> moves;
  for (const EpdOperation& operation : record.operations) {
    if (!equal_ignoring_case(operation.opcode, opcode)) continue;
    std::string text = join(operation.operands);
    std::replace(text.begin(), text.end(), ',', ' ');
    for (const std::string_view word : split_words(text)) {
      GameRecord game = record.game;
      if (const Status played = pgn::play_written_moves(game, word); !played)
        return Error{fmt::format("{}: {}", opcode, played.error().message())};
      // A move number or a sign may stand alone.
      if (game.moves().size() > record.game.moves().size()) moves.push_back(game.moves().back());
    }
    if (moves.empty()) return Error{fmt::format("{} names no move", opcode)};
  }
  return moves;
}

}  // namespace

std::string id_of(const pgn::WrittenPosition& record) {
  for (const EpdOperation& operation : record.operations) {
    if (equal_ignoring_case(operation.opcode, "id")) return join(operation.operands);
  }
  return {};
}

Result<TestRecord> TestRecord::of(const pgn::WrittenPosition& record) {
  TestRecord test{record.game, id_of(record)};
  Status read = assign(test.best, moves_under(record, "bm"));
  if (read) read = assign(test.avoided, moves_under(record, "am"));
  if (!read) return read.error();
  return test;
}

bool TestRecord::is_solved_by(Move move) const {
  return (best.empty() || std::count(best.begin(), best.end(), move) > 0) &&
         std::count(avoided.begin(), avoided.end(), move) == 0;
}

}  // namespace misere

#include "engine/eval/evaluate.hpp"

#include <fmt/format.h>

#include "engine/eval/handcrafted.hpp"
#include "engine/games/losing/movegen.hpp"
#include "engine/nnue/evaluator.hpp"

namespace misere {
namespace {

Result<Score> evaluate_unfinished(const LosingPosition& position, const Network& network) {
  const LosingMoveGenerator generator(position);
  if (generator.must_capture()) return Error{"a capture is compulsory, so only a search can tell"};
  if (position.is_dead_draw()) return kDraw;
  Evaluator evaluator;
  evaluator.use(network);
  return evaluator.evaluate({position.board(), position.side_to_move(), generator.reach()},
                            position.rules().variant == Variant::kSuicide);
}

Result<Score> evaluate_unfinished(const PawnWarPosition& position, const Network& /*network*/) {
  return evaluate(PawnBoard::of(position));
}
Result<Score> evaluate_unfinished(const RabbitPosition& position, const Network& /*network*/) {
  return evaluate(position);
}

}  // namespace

Result<Score> static_evaluation(const AnyPosition& position, const Network& network) {
  if (legal_moves(position).empty()) return Error{"the game is over"};
  return std::visit([&](const auto& game) { return evaluate_unfinished(game, network); }, position);
}

// Without floating point, whose formatting would add much to the page.
std::string pawns_text(Score score) {
  const int size = std::abs(score);
  return fmt::format("{}{}.{:02}", score < 0 ? '-' : '+', size / 100, size % 100);
}

std::string score_text(Score score) {
  return is_decided(score) ? fmt::format("#{}", moves_to_end(score)) : pawns_text(score);
}

}  // namespace misere

#include "engine/eval/evaluate.hpp"

#include "engine/eval/network/evaluator.hpp"
#include "engine/eval/pawn_war_eval.hpp"
#include "engine/eval/rabbit_eval.hpp"
#include "engine/games/losing/movegen.hpp"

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

}  // namespace misere

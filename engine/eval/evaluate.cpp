#include "engine/eval/evaluate.hpp"

#include "engine/eval/losing_eval.hpp"
#include "engine/eval/pawn_war_eval.hpp"
#include "engine/eval/rabbit_eval.hpp"

namespace misere {
namespace {

Result<Score> evaluate_unfinished(const LosingPosition& position) {
  const LosingMoveGenerator generator(position);
  if (generator.must_capture()) return Error{"a capture is compulsory, so only a search can tell"};
  if (position.is_dead_draw()) return kDraw;
  return QuietPosition(position, generator.reach()).evaluate();
}

Result<Score> evaluate_unfinished(const PawnWarPosition& position) {
  return evaluate(PawnBoard::of(position));
}
Result<Score> evaluate_unfinished(const RabbitPosition& position) { return evaluate(position); }

}  // namespace

Result<Score> static_evaluation(const AnyPosition& position) {
  if (legal_moves(position).empty()) return Error{"the game is over"};
  return std::visit([](const auto& game) { return evaluate_unfinished(game); }, position);
}

}  // namespace misere

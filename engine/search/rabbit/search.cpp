#include "engine/eval/handcrafted.hpp"
#include "engine/exact/rabbit_table.hpp"
#include "engine/notation/fen.hpp"
#include "engine/search/tree_search.hpp"

namespace misere {
namespace {

// Looks the moves up in the solved game. Without the solver it sees only the endings that lie
// within its depth, and judges the rest by their looks.
class RabbitSearch final : public TreeSearch {
 public:
  // Solving now keeps the work off the clock.
  RabbitSearch() { tt_.score(std::get<RabbitPosition>(new_game({Variant::kRabbit}).position())); }

  void forget() override {}

  void set_root(const SearchRoot& root) override {
    root_ = std::get_if<RabbitPosition>(&root.position);
    uses_solver_ = root.uses_solver;
  }

  bool is_perfect() const override { return uses_solver_; }

  Score search_root_move(Move move, int /*tried*/, int depth, Score /*alpha*/,
                         Score /*beta*/) override {
    nodes_.count_unchecked();
    const RabbitPosition child = root_->after(move);
    const Score score = score_after(child);
    pv_.clear(1);
    if (!uses_solver_ && plies_to_end(score) > 2 * depth) return -evaluate(child);
    follow_best_line(child, 1);
    return score;
  }

 private:
  // For the side that has just moved, from before its move.
  Score score_after(const RabbitPosition& position) {
    const Score score = tt_.score(position);
    return is_win(score) ? 1 - score : -1 - score;
  }

  void follow_best_line(const RabbitPosition& position, int ply) {
    pv_.clear(ply);
    MoveList moves;
    generate_moves(position, moves);
    const Move* best = std::max_element(moves.begin(), moves.end(), [&](Move a, Move b) {
      return score_after(position.after(a)) < score_after(position.after(b));
    });
    if (best == moves.end()) return;
    follow_best_line(position.after(*best), ply + 1);
    pv_.extend(ply, *best);
  }

  RabbitTable tt_;
  const RabbitPosition* root_ = nullptr;
  bool uses_solver_ = true;
};

}  // namespace

std::unique_ptr<TreeSearch> make_rabbit_search() { return std::make_unique<RabbitSearch>(); }

}  // namespace misere

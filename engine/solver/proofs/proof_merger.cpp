#include "engine/solver/proofs/proof_merger.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "engine/core/text.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/proof/stored_game.hpp"
#include "engine/solver/proofs/proof_rebuilding.hpp"

namespace misere::solver {
namespace {

// Finds the attacker's moves between the root and the proofs.
class Coverage {
 public:
  Coverage(const ProofBook& proofs, const std::vector<GameRecord>& games) : proofs_(proofs) {
    for (GameRecord game : games) {
      for (; !game.moves().empty(); game.undo()) on_the_way_.insert(game.losing().key());
      on_the_way_.insert(game.losing().key());
    }
  }

  const WinningMoves& choices() const { return choices_; }

  Status check(const Goal& root) {
    constexpr std::size_t kMostShown = 32;
    on_the_way_.insert(root.position.key());
    if (is_covered(root)) return {};
    assert(line_.empty() && !missing_.empty());
    if (missing_.front().empty()) return Error{"none of the proofs follows from that position"};
    const std::size_t hidden = missing_.size() - std::min(missing_.size(), kMostShown);
    missing_.resize(missing_.size() - hidden);
    return Error{fmt::format("there is no proof after {}{}", join(missing_, ", "),
                             hidden > 0 ? fmt::format(" and {} more", hidden) : "")};
  }

 private:
  bool is_covered(const Goal& goal) {
    const std::optional<ProofBook::Entry> entry = proofs_.find(goal.position);
    if (entry && entry->plies_to_reset <= goal.plies_left) return true;
    const MoveList moves = legal_moves(goal.position);
    if (moves.empty() && goal.position.final_outcome().winner == goal.attacker) return true;
    const std::size_t before = missing_.size();
    bool is_won = false;
    if (!moves.empty() && goal.plies_left > 0) {
      // It is taken out meanwhile, so that no line runs in a cycle.
      auto place = on_the_way_.extract(goal.position.key());
      if (goal.is_attackers_turn()) {
        is_won = has_covered_move(goal, moves);
      } else if (place || (moves.size() == 1 && goal.position.is_capture(moves[0]))) {
        is_won = std::count_if(moves.begin(), moves.end(), [&](Move move) {
                   return is_covered_after(goal, move);
                 }) == moves.size();
      }
      on_the_way_.insert(std::move(place));
    }
    if (is_won) missing_.resize(before);
    if (!is_won && missing_.size() == before) missing_.push_back(moves_text(line_));
    return is_won;
  }

  bool has_covered_move(const Goal& goal, const MoveList& moves) {
    return std::any_of(moves.begin(), moves.end(), [&](Move move) {
      const LosingPosition next = goal.position.after(move);
      const bool leads_on =
          on_the_way_.contains(next.key()) || proofs_.find(next) || legal_moves(next).empty();
      if (!leads_on || !is_covered_after(goal, move)) return false;
      choices_.add({goal.key(), move, static_cast<std::uint8_t>(goal.plies_left)});
      return true;
    });
  }

  bool is_covered_after(const Goal& goal, Move move) {
    line_.push_back(move);
    const bool is_won = is_covered(goal.after(move));
    line_.pop_back();
    return is_won;
  }

  const ProofBook& proofs_;
  std::unordered_set<Key> on_the_way_;  // to the root of some proof
  std::vector<Move> line_;
  std::vector<std::string> missing_;
  WinningMoves choices_;
};

}  // namespace

Status ProofMerger::add(const Proof& proof, const std::string& name) {
  const Result<std::vector<ProofBook::Entry>> entries = ProofBook::entries_of(proof);
  if (!entries) return Error{quote_path(name) + ' ' + entries.error().message()};
  if (!games_.empty() && proof.game().rules() != rules()) {
    return Error{fmt::format("{} is for {}, but the first proof is for {}", quote_path(name),
                             losing_rules_text(proof.game().rules()), losing_rules_text(rules()))};
  }
  if (!games_.empty() && proof.winner() != winner_) {
    return Error{fmt::format("{} is a win for {}, but the first proof is one for {}",
                             quote_path(name), color_name(proof.winner()), color_name(winner_))};
  }
  winner_ = proof.winner();
  games_.push_back(proof.game());
  entries_.insert(entries_.end(), entries->begin(), entries->end());
  return {};
}

Result<GameRecord> ProofMerger::common_start() const {
  GameRecord start = games_.front();
  for (const GameRecord& game : games_) {
    if (to_fen(game.setup_at(0)) != to_fen(start.setup_at(0)))
      return Error{"the proofs' games start from different positions"};
    const std::vector<Move>& moves = game.moves();
    while (moves.size() < start.moves().size() ||
           !std::equal(start.moves().begin(), start.moves().end(), moves.begin())) {
      start.undo();
    }
  }
  return start;
}

Result<Proof> ProofMerger::merge_at(const GameRecord& root, const SolveOptions& options) && {
  const ProofBook proofs(std::move(entries_));
  Coverage coverage(proofs, games_);
  const Goal goal = Goal::of(root.losing(), winner_);
  if (const Status covered = coverage.check(goal); !covered) return covered.error();
  return rebuild_proof(root, winner_, {coverage.choices(), proofs}, options);
}

}  // namespace misere::solver

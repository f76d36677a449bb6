#include <algorithm>

#include "engine/proof/verifier.hpp"
#include "engine/solver/distributed/checkpoint.hpp"
#include "engine/solver/solve.hpp"
#include "engine/solver/two_sided_search.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {
namespace solver {
namespace {

// How --hash is shared out.
struct MemoryPlan {
  MemoryPlan(const GameRecord& game, const SolveOptions& options) {
    const auto whole = static_cast<std::uint64_t>(options.hash_megabytes);
    const bool is_small = popcount(game.losing().board().occupied()) <= Fortress::kMostMen;
    const std::uint64_t fortress = whole / (is_small ? 2 : 32);
    fortress_positions =
        std::max<std::uint64_t>(fortress << 20, 1 << 18) / Fortress::kBytesOfAPosition;
    coordinator_megabytes = options.cluster != nullptr ? std::max<std::uint64_t>(whole / 8, 1) : 0;
    table_megabytes = std::max<std::uint64_t>(whole - fortress, coordinator_megabytes + 1) -
                      coordinator_megabytes;
  }

  std::uint64_t fortress_positions;
  std::uint64_t coordinator_megabytes;
  std::uint64_t table_megabytes;
};

SolveOptions with_usable_nets_and_tables(const GameRecord& game, SolveOptions options) {
  NetsAndTables& known = options.nets_and_tables;
  if (known.tablebase && options.nodes) {
    const auto deadline = Deadline::after(options.time, options.stop);
    known.tablebase = repeatable_tables(known.tablebase, game.losing(), *options.nodes,
                                        [&deadline] { return !deadline.has_passed(); });
    if (deadline.time) options.time = -time_since(*deadline.time);
  }
  // The book's wins lead into endings that only the tables can spell out.
  const bool has_endings = known.tablebase && known.tablebase->has_endings();
  if (options.wants_proof && known.proofs && !has_endings)
    known.proofs = known.proofs->with(nullptr);
  return options;
}

class LosingSolution {
 public:
  LosingSolution(const GameRecord& game, const SolveOptions& options)
      : game_(game), options_(options), memory_(game, options) {}

  Result<Solution> find() {
    Status status = prepare();
    if (status) status = decide();
    if (status && options_.find_all_wins && solution_.verdict) status = find_winning_moves();
    if (!status) return status.error();
    save();
    if (options_.wants_proof && solution_.verdict && solution_.verdict != Verdict::kDrawn)
      solution_.proof = spell_out_proof();
    solution_.nodes = nodes();
    if (coordinator_) solution_.traffic_bytes = coordinator_->traffic_bytes();
    // Verifying takes memory of its own.
    coordinator_.reset();
    pool_.reset();
    if (solution_.proof && *solution_.proof) verify_proof(**solution_.proof);
    return std::move(solution_);
  }

 private:
  Status prepare() {
    Status status =
        assign(pool_, DfpnPool::create(game_, options_.nets_and_tables, memory_.table_megabytes,
                                       options_.threads, options_.looks_ahead));
    if (status && options_.cluster != nullptr) {
      auto own = std::make_unique<Worker>(game_, std::move(pool_));
      status = assign(
          pool_, DfpnPool::create(game_, options_.nets_and_tables, memory_.coordinator_megabytes,
                                  options_.cluster->size(), options_.looks_ahead));
      if (status) coordinator_.emplace(game_, *pool_, *options_.cluster, std::move(own));
    }
    if (!status || options_.checkpoint_path.empty()) return status;
    return assign(solution_.resumed_nodes,
                  load_checkpoint(options_.checkpoint_path, game_, *pool_));
  }

  std::uint64_t nodes() const {
    return pool_->nodes() + (coordinator_ ? coordinator_->nodes() : 0);
  }

  void save() {
    if (options_.checkpoint_path.empty()) return;
    solution_.checkpoint_status =
        save_checkpoint(options_.checkpoint_path, game_, *pool_, solution_.resumed_nodes + nodes());
    last_save_ = Clock::now();
  }

  void save_if_due() {
    if (time_since(last_save_) < options_.checkpoint_interval) return;
    const bool was_saved = static_cast<bool>(solution_.checkpoint_status);
    save();
    if (was_saved && !solution_.checkpoint_status && options_.on_warning)
      options_.on_warning(solution_.checkpoint_status.error());
  }

  TwoSidedSearch search_of(const GameRecord& game) {
    return {
        game.losing(),
        {*pool_, coordinator_ ? &*coordinator_ : nullptr, deadline_, memory_.fortress_positions}};
  }

  // `lead` is the way from the root to the search.
  template <class IsEnough>
  Status run(TwoSidedSearch& search, std::vector<Move> lead, IsEnough is_enough) {
    constexpr Milliseconds kReportInterval{100};
    while (search.may_go_on() && !is_enough(search.range()) &&
           nodes() < options_.nodes.value_or(UINT64_MAX)) {
      if (Status worked = search.work_once(); !worked) return worked;
      save_if_due();
      if (!options_.on_progress || time_since(last_report_) < kReportInterval) continue;
      last_report_ = Clock::now();
      std::vector<Move> line = search.line();
      line.insert(line.begin(), lead.begin(), lead.end());
      options_.on_progress({nodes(), search.favourite().attacker, search.numbers(), line});
    }
    return {};
  }

  Status decide() {
    if (const std::optional<Outcome> outcome = game_.outcome()) {
      solution_.verdict = static_cast<Verdict>(outcome->sign_for(game_.side_to_move()));
      solution_.is_not_lost = solution_.verdict != Verdict::kLost;
      return {};
    }
    TwoSidedSearch search = search_of(game_);
    const auto is_enough = [this](VerdictRange range) {
      return options_.stops_once_not_lost && range.least > Verdict::kLost;
    };
    if (Status ran = run(search, {}, is_enough); !ran) return ran;
    solution_.is_not_lost = search.range().least > Verdict::kLost;
    if (search.range().is_exact()) solution_.verdict = search.range().least;
    solution_.line = search.line();
    solution_.move = solution_.line.front();
    return {};
  }

  Status find_winning_moves() {
    std::vector<Move> wins;
    const auto is_told = [](VerdictRange reply) {
      return reply.most == Verdict::kLost || reply.least > Verdict::kLost;
    };
    for (const Move move : legal_moves(game_.position())) {
      if (solution_.verdict != Verdict::kWon) break;
      GameRecord next = game_;
      next.play(move);
      if (const std::optional<Outcome> outcome = next.outcome()) {
        if (outcome->winner == game_.side_to_move()) wins.push_back(move);
        continue;
      }
      TwoSidedSearch search = search_of(next);
      if (Status ran = run(search, {move}, is_told); !ran || !is_told(search.range())) return ran;
      if (search.range().most == Verdict::kLost) wins.push_back(move);
    }
    solution_.winning_moves = wins;
    return {};
  }

  Result<Proof> spell_out_proof() {
    const Color mover = game_.side_to_move();
    const Color winner = solution_.verdict == Verdict::kWon ? mover : ~mover;
    ProofBuilder::Plan plan{.threads = coordinator_ ? 1 : pool_->size(),
                            .deadline = {.stop = options_.stop}};
    if (coordinator_) plan.advise = [this](const Goal& goal) { return coordinator_->advise(goal); };
    if (options_.on_progress) {
      plan.on_progress = [&](std::uint64_t positions) {
        options_.on_progress({.attacker = winner, .proof_positions = positions});
      };
    }
    return ProofBuilder::build(game_, winner, *pool_, std::move(plan));
  }

  void verify_proof(const Proof& proof) {
    const Result<std::uint64_t> checked = verify(proof);
    if (checked) return adopt_line_of(proof);
    solution_.verdict.reset();
    solution_.proof = Result<Proof>(Error{"the proof is false " + checked.error().message()});
  }

  // The proof may have made other choices than the search, and knows which defence is hardest.
  void adopt_line_of(const Proof& proof) {
    const std::vector<Proof::Extent> extents = proof.extents();
    solution_.line.clear();
    for (Proof::Node node = proof.root(); !proof.branches(node).empty();) {
      const Proof::Branch hardest = proof.hardest_first(node, extents).front();
      solution_.line.push_back(hardest.move);
      solution_.move = solution_.line.front();
      node = hardest.next;
    }
  }

  const GameRecord& game_;
  const SolveOptions& options_;
  MemoryPlan memory_;
  Deadline deadline_ = Deadline::after(options_.time, options_.stop);
  std::unique_ptr<DfpnPool> pool_;
  std::optional<Coordinator> coordinator_;
  Clock::time_point last_save_ = Clock::now();
  Clock::time_point last_report_ = last_save_;
  Solution solution_;
};

}  // namespace

Result<Solution> prove_losing(const GameRecord& game, const SolveOptions& options) {
  return LosingSolution(game, with_usable_nets_and_tables(game, options)).find();
}

}  // namespace solver

Status help_to_solve(const GameRecord& game, const SolveOptions& options) {
  if (!std::holds_alternative<LosingPosition>(game.position()))
    return {};  // the coordinator refuses it
  auto pool = solver::DfpnPool::create(
      game, solver::with_usable_nets_and_tables(game, options).nets_and_tables,
      solver::MemoryPlan(game, options).table_megabytes, options.threads, options.looks_ahead);
  if (!pool) return pool.error();
  solver::Worker worker(game, *std::move(pool));
  options.cluster->serve([&worker](std::string_view request) { return worker.answer(request); });
  return {};
}

}  // namespace misere

#include <algorithm>

#include "engine/book/published_moves.hpp"
#include "engine/proof/verifier.hpp"
#include "engine/solver/distributed/search_store.hpp"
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
  if ((options.wants_proof || options.store) && known.proofs && !has_endings)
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
    save(true);
    if (options_.wants_proof && has_a_winner()) solution_.proof = spell_out_proof();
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
    Status status = assign(pool_, DfpnPool::create(game_, options_.nets_and_tables,
                                                   memory_.table_megabytes, options_.threads));
    if (status && options_.cluster != nullptr) {
      auto own = std::make_unique<Worker>(game_, std::move(pool_));
      status =
          assign(pool_, DfpnPool::create(game_, options_.nets_and_tables,
                                         memory_.coordinator_megabytes, options_.cluster->size()));
      if (status) coordinator_.emplace(game_, *pool_, *options_.cluster, std::move(own));
    }
    if (!status || !options_.store) return status;
    return assign(solution_.resumed_nodes, options_.store->load(game_, *pool_));
  }

  std::uint64_t nodes() const {
    return pool_->nodes() + (coordinator_ ? coordinator_->nodes() : 0);
  }

  ProofBuilder::Plan builders_plan() {
    ProofBuilder::Plan plan{.threads = coordinator_ ? 1 : pool_->size(),
                            .deadline = {.stop = options_.stop}};
    if (!coordinator_) return plan;
    plan.advise = [this](const Goal& goal) { return coordinator_->advise(goal); };
    plan.on_start = [this] {
      if (coordinator_->has_many_choices()) coordinator_->start_round();
    };
    return plan;
  }

  void save(bool is_over) {
    if (!options_.store) return;
    const auto effort = [this] { return Effort{nodes(), pool_->expansions()}; };
    PausedSearch search{*pool_, effort, builders_plan(), is_over};
    if (is_over && has_a_winner()) search.plan.on_progress = report_of_positions();
    solution_.save_status = options_.store->save(search);
    last_save_ = Clock::now();
  }

  void save_if_due() {
    constexpr Milliseconds kShortestInterval{2'000};
    constexpr Milliseconds kLongestInterval{50'000};
    const Milliseconds usual =
        std::clamp(time_since(start_) / 4, kShortestInterval, kLongestInterval);
    if (time_since(last_save_) < options_.save_interval.value_or(usual)) return;
    const bool was_saved = static_cast<bool>(solution_.save_status);
    save(false);
    if (was_saved && !solution_.save_status && options_.on_warning)
      options_.on_warning(solution_.save_status.error());
  }

  TwoSidedSearch search_of(const GameRecord& game) {
    const auto& proofs = options_.nets_and_tables.proofs;
    return {game.losing(),
            {*pool_, coordinator_ ? &*coordinator_ : nullptr, deadline_, memory_.fortress_positions,
             proofs && proofs->has_opening_book() ? published_winner(game) : std::nullopt}};
  }

  // `lead` is the way from the root to the search.
  template <class IsEnough>
  Status run(TwoSidedSearch& search, std::vector<Move> lead, IsEnough is_enough) {
    constexpr Milliseconds kReportInterval{100};
    while (search.may_go_on() && !is_enough(search.range()) &&
           nodes() < options_.nodes.value_or(UINT64_MAX)) {
      if (Status worked = search.work_once(); !worked) return worked;
      if (!search.range().is_exact()) save_if_due();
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
    if (options_.store) search.remember();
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

  bool has_a_winner() const {
    return solution_.verdict.value_or(Verdict::kDrawn) != Verdict::kDrawn;
  }
  Color winner() const {
    return solution_.verdict == Verdict::kWon ? game_.side_to_move() : ~game_.side_to_move();
  }

  std::function<void(std::uint64_t)> report_of_positions() const {
    if (!options_.on_progress) return {};
    return [this](std::uint64_t positions) {
      options_.on_progress({.attacker = winner(), .proof_positions = positions});
    };
  }

  Result<Proof> spell_out_proof() {
    ProofBuilder::Plan plan = builders_plan();
    plan.on_progress = report_of_positions();
    const Result<WinningMoves> kept =
        options_.store ? options_.store->winning_moves() : WinningMoves();
    if (!kept) return kept.error();
    if (!kept->empty()) plan.advise = [&kept](const Goal& goal) { return kept->find(goal); };
    return ProofBuilder::build(game_, winner(), *pool_, std::move(plan));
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
  Clock::time_point start_ = Clock::now();
  Clock::time_point last_save_ = start_;
  Clock::time_point last_report_ = start_;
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
      solver::MemoryPlan(game, options).table_megabytes, options.threads);
  if (!pool) return pool.error();
  solver::Worker worker(game, *std::move(pool));
  options.cluster->serve([&worker](std::string_view request) { return worker.answer(request); });
  return {};
}

}  // namespace misere

#include "engine/session/session.hpp"

#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/pgn/position.hpp"
#include "engine/proof/proof_book.hpp"
#include "engine/search/losing/lookahead.hpp"
#include "engine/search/losing/published_moves.hpp"
#include "engine/session/options.hpp"
#include "engine/tablebase/table.hpp"
#include "engine/tablebase/tablebase.hpp"

namespace misere {
namespace {

// The same game under other switches: with its history if the moves are still legal.
GameRecord under_rules(const GameRecord& game, Rules rules) {
  GameRecord replayed = *GameRecord::start(game.setup_at(0), rules);
  for (const Move move : game.moves()) {
    if (!legal_moves(replayed.position()).contains(move)) {
      return *GameRecord::start(game.setup(), rules);
    }
    replayed.play(move);
  }
  return replayed;
}

}  // namespace

Result<GameRecord> set_up_game(const Settings& settings, std::optional<std::string_view> fen,
                               Words moves) {
  if (!fen && !settings.start_fen.empty() && check_start_fen(settings)) fen = settings.start_fen;
  Result<GameRecord> game =
      fen ? pgn::read_position_of_variant(*fen, settings.rules) : new_game(settings.rules);
  if (!game) return game;
  if (const Status played = play_moves(*game, moves); !played) return played.error();
  return game;
}

Session::Session(const Settings& settings)
    : settings_(settings), game_(*set_up_game(settings, std::nullopt)) {}

Session::~Session() {
  stop();
  stop_job();
  background_.abandon();
}

Result<std::unique_ptr<Session>> Session::create(const Settings& settings) {
  std::unique_ptr<Session> session(new Session(settings));
  Status ready =
      session->player_.prepare(settings.rules.variant, settings.threads, settings.hash_megabytes);
  if (ready) ready = assign(session->knowledge_, load_knowledge(settings));
  if (!ready) return ready.error();
  return session;
}

Status Session::set_option(std::string_view name, std::string_view value) {
  Settings wanted = settings_;
  if (Status applied = apply_option(wanted, name, value); !applied) return applied;
  stop();
  // A path is read again even if it is the same, since its files may have changed.
  const std::string_view option = (*find_option(name))->name;
  Status loaded;
  const bool changes_scores = option == "EvalFile" || option.starts_with("Tablebase");
  if (option == "EvalFile") loaded = load_network(wanted, knowledge_);
  if (option == "CostFile") loaded = load_cost_network(wanted, knowledge_);
  if (option.starts_with("Tablebase")) loaded = open_tablebase(wanted, knowledge_);
  if (option == "ProofPath") loaded = open_proofs(wanted, knowledge_);
  if (option == "OwnBook") choose_book(wanted, knowledge_);
  if (!loaded) return loaded;
  if (changes_scores || option == kClearHashOption) player_.forget();
  return adopt(wanted);
}

std::vector<Error> Session::take_warnings() {
  return knowledge_.tablebase ? knowledge_.tablebase->take_problems() : std::vector<Error>();
}

Status Session::adopt(const Settings& wanted) {
  const bool other_variant = wanted.rules.variant != settings_.rules.variant;
  if (other_variant || wanted.threads != settings_.threads ||
      wanted.hash_megabytes != settings_.hash_megabytes) {
    Status ready = player_.prepare(wanted.rules.variant, wanted.threads, wanted.hash_megabytes);
    if (!ready) return ready;
  }
  const Settings before = std::exchange(settings_, wanted);
  // What the disk lacks, and so how the cache is shared out, depends on the rules.
  const bool has_files = knowledge_.tablebase && knowledge_.tablebase->most_men_on_disk() > 0;
  if (has_files && table_variant(wanted.rules.variant) != table_variant(before.rules.variant))
    std::ignore = open_tablebase(wanted, knowledge_);
  if (other_variant || wanted.start_fen != before.start_fen) {
    new_game();
  } else if (wanted.rules != before.rules) {
    game_ = under_rules(game_, wanted.rules);
    player_.forget();
  } else if (wanted.skill_level < before.skill_level) {
    player_.forget();  // or it would play from what its stronger self has seen
  }
  return {};
}

Status Session::set_position(std::optional<std::string_view> fen, Words moves) {
  return assign(game_, set_up_game(settings_, fen, moves));
}

void Session::new_game() {
  stop();
  game_ = *set_up_game(settings_, std::nullopt);
  player_.forget();
}

PlayingStyle Session::style() const {
  // A limited skill shouldn't play perfectly anywhere.
  const bool is_limited = Skill(settings_.skill_level).is_limited();
  return {.line_count = settings_.multi_pv,
          .skill_level = settings_.skill_level,
          .seed = settings_.random_seed(),
          .variety = settings_.variety,
          .knowledge = is_limited ? Knowledge{knowledge_.network} : knowledge_};
}

SearchResult Session::search(const Limits& limits, const ProgressListener& listener) {
  stop();
  SearchControl control(limits, Milliseconds(settings_.move_overhead_ms));
  return player_.search(game_, limits, style(), control, listener);
}

SearchId Session::start(Limits limits) {
  stop();
  const SearchId id = ++last_id_;
  interrupted_ = false;
  limits.stop = &interrupted_;
  control_ = std::make_unique<SearchControl>(limits, Milliseconds(settings_.move_overhead_ms));
  infinite_ = limits.infinite;
  holds_result_ = limits.infinite || limits.ponder;
  PlayingStyle playing = style();
  playing.plays_on = true;
  const auto work = [this, id, limits, game = game_, style = playing] {
    const SearchResult result =
        player_.search(game, limits, style, *control_, [&](const SearchProgress& progress) {
          events_->post(SearchEvent{id, progress});
        });
    {
      std::unique_lock lock(mutex_);
      released_.wait(lock, [this] { return !holds_result_; });
    }
    events_->post(SearchEvent{id, result});
  };
  if (!search_thread_.submit(work)) {
    // The caller is owed a move even when the system has no thread to give.
    stop();
    work();
  }
  return id;
}

void Session::ponder_hit() {
  if (!control_) return;
  control_->ponder_hit();
  if (!infinite_) release_result();
}

void Session::stop() {
  if (!control_) return;
  control_->stop();
  release_result();
  search_thread_.wait();
}

Status Session::start_job(Lane lane, const std::string& name, const Job& job) {
  static const std::atomic<bool> never = false;
  const bool is_foreground = lane == Lane::kForeground;
  const auto work = [=, events = events_, stop = is_foreground ? &stop_job_ : &never] {
    try {
      events->post(JobResult{lane, name, job(*stop)});
    } catch (const std::bad_alloc&) {
      events->post(JobResult{lane, name, Error{"out of memory"}});
    }
  };
  return (is_foreground ? foreground_ : background_).submit(work);
}

void Session::stop_job() {
  stop_job_ = true;
  foreground_.wait();
  stop_job_ = false;
}

void Session::release_result() {
  const std::lock_guard lock(mutex_);
  holds_result_ = false;
  released_.notify_one();
}

Result<Solution> solve(const GameRecord& game, SolveOptions options) {
  const Clock::time_point start = Clock::now();
  options.make_lookahead = lookaheads_with(options.knowledge.network);
  Result<Solution> solution = solver::prove(game, options);
  if (solution && game.rules().variant == Variant::kPawnWar) {
    Player player;
    if (const Status ready = player.prepare(Variant::kPawnWar, 1, 16); !ready) return ready.error();
    const Limits limits{.nodes = solution->verdict == Verdict::kLost ? 3'000'000 : 300'000,
                        .stop = options.stop};
    SearchControl control(limits, Milliseconds(0));
    const SearchResult found = player.search(game, limits, {.uses_solver = false}, control);
    if (!solution->move || is_win(found.score)) solution->move = found.best;
  }
  const auto& proofs = options.knowledge.proofs;
  const auto published = proofs && proofs->has_opening_book() ? published_move(game) : std::nullopt;
  if (solution && !solution->verdict && published) {
    solution->published_by = published->source;
    const Move move = spelt_move(published->move);
    if (std::exchange(solution->move, move) != move) solution->line = {move};
  }
  if (solution) solution->seconds = seconds_since(start);
  return solution;
}

Status help_to_solve(const GameRecord& game, SolveOptions options) {
  options.make_lookahead = lookaheads_with(options.knowledge.network);
  return solver::serve_as_worker(game, options);
}

}  // namespace misere

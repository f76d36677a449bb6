#include "engine/session/session.hpp"

#include "engine/book/proof_book.hpp"
#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/pgn/position.hpp"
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
      session->pool_.prepare(settings.rules.variant, settings.threads, settings.hash_megabytes);
  if (ready) ready = assign(session->nets_and_tables_, load_nets_and_tables(settings));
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
  if (option == "EvalFile") loaded = load_network(wanted, nets_and_tables_);
  if (option == "CostFile") loaded = load_cost_network(wanted, nets_and_tables_);
  if (option.starts_with("Tablebase")) loaded = open_tablebase(wanted, nets_and_tables_);
  if (option == "ProofPath") loaded = open_proofs(wanted, nets_and_tables_);
  if (option == "TreeFile") loaded = open_tree(wanted, nets_and_tables_);
  if (option == "OwnBook") choose_book(wanted, nets_and_tables_);
  if (!loaded) return loaded;
  if (changes_scores || option == kClearHashOption) pool_.forget();
  return adopt(wanted);
}

std::vector<Error> Session::take_warnings() {
  return nets_and_tables_.tablebase ? nets_and_tables_.tablebase->take_problems()
                                    : std::vector<Error>();
}

Status Session::adopt(const Settings& wanted) {
  const bool other_variant = wanted.rules.variant != settings_.rules.variant;
  if (other_variant || wanted.threads != settings_.threads ||
      wanted.hash_megabytes != settings_.hash_megabytes) {
    Status ready = pool_.prepare(wanted.rules.variant, wanted.threads, wanted.hash_megabytes);
    if (!ready) return ready;
  }
  const Settings before = std::exchange(settings_, wanted);
  // What the disk lacks, and so how the cache is shared out, depends on the rules.
  const bool has_files =
      nets_and_tables_.tablebase && nets_and_tables_.tablebase->most_men_on_disk() > 0;
  if (has_files && table_variant(wanted.rules.variant) != table_variant(before.rules.variant))
    std::ignore = open_tablebase(wanted, nets_and_tables_);
  if (other_variant || wanted.start_fen != before.start_fen) {
    new_game();
  } else if (wanted.rules != before.rules) {
    game_ = under_rules(game_, wanted.rules);
    pool_.forget();
  } else if (wanted.skill_level < before.skill_level || wanted.elo < before.elo ||
             wanted.limits_strength != before.limits_strength) {
    pool_.forget();  // or it would play from what its stronger self has seen
  }
  return {};
}

Status Session::set_position(std::optional<std::string_view> fen, Words moves) {
  return assign(game_, set_up_game(settings_, fen, moves));
}

void Session::new_game() {
  stop();
  game_ = *set_up_game(settings_, std::nullopt);
  pool_.forget();
}

PlayingStyle Session::style() const {
  const std::uint64_t seed = settings_.random_seed();
  Random random(mix(seed) + game_.recent_keys().back());
  const Skill skill = settings_.limits_strength ? Skill::of_elo(settings_.elo, random)
                                                : Skill(settings_.skill_level);
  // A limited skill shouldn't play perfectly anywhere.
  return {.line_count = settings_.multi_pv,
          .skill = skill,
          .seed = seed,
          .variety = settings_.variety,
          .nets_and_tables =
              skill.is_limited() ? NetsAndTables{nets_and_tables_.network} : nets_and_tables_};
}

SearchResult Session::search(const Limits& limits, const ProgressListener& listener) {
  stop();
  SearchControl control(limits, Milliseconds(settings_.move_overhead_ms));
  return pool_.search(game_, limits, style(), control, listener);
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
        pool_.search(game, limits, style, *control_, [&](const SearchProgress& progress) {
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

Status Session::start_job(JobQueue queue, const std::string& name, const Job& job) {
  static const std::atomic<bool> never = false;
  const bool is_foreground = queue == JobQueue::kForeground;
  const auto work = [=, events = events_, stop = is_foreground ? &stop_job_ : &never] {
    try {
      events->post(JobResult{queue, name, job(*stop)});
    } catch (const std::bad_alloc&) {
      events->post(JobResult{queue, name, Error{"out of memory"}});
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

}  // namespace misere

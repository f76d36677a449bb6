#include "engine/session/session.hpp"

#include "engine/notation/coordinates.hpp"
#include "engine/notation/fen.hpp"
#include "engine/session/knowledge_files.hpp"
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
  Result<GameRecord> game = fen ? game_from_fen(*fen, settings.rules) : new_game(settings.rules);
  if (!game) return game;
  if (const Status played = play_moves(*game, moves); !played) return played.error();
  return game;
}

Session::Session(const Settings& settings)
    : settings_(settings), game_(*set_up_game(settings, std::nullopt)) {}

Result<std::unique_ptr<Session>> Session::create(const Settings& settings) {
  std::unique_ptr<Session> session(new Session(settings));
  Status ready = session->player_.resize_table(static_cast<std::size_t>(settings.hash_megabytes));
  if (ready) ready = session->player_.prepare(settings.rules.variant, settings.threads);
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
  if (option.starts_with("Tablebase")) loaded = open_tables(wanted, knowledge_);
  if (option == "ProofPath") loaded = open_proofs(wanted, knowledge_);
  if (!loaded) return loaded;
  if (changes_scores || option == kClearHashOption) player_.forget();
  return adopt(wanted);
}

std::vector<Error> Session::take_warnings() {
  return knowledge_.tables ? knowledge_.tables->take_problems() : std::vector<Error>();
}

// One option differs at most, so at most one step can fail.
Status Session::adopt(const Settings& wanted) {
  const bool other_variant = wanted.rules.variant != settings_.rules.variant;
  if (wanted.hash_megabytes != settings_.hash_megabytes) {
    Status resized = player_.resize_table(static_cast<std::size_t>(wanted.hash_megabytes));
    if (!resized) return resized;
  }
  if (other_variant || wanted.threads != settings_.threads) {
    if (Status ready = player_.prepare(wanted.rules.variant, wanted.threads); !ready) return ready;
  }
  const Settings before = std::exchange(settings_, wanted);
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
  const auto seed = settings_.seed != 0 ? settings_.seed : Clock::now().time_since_epoch().count();
  // A limited skill shouldn't play perfectly anywhere.
  const bool is_limited = Skill(settings_.skill_level).is_limited();
  return {.line_count = settings_.multi_pv,
          .skill_level = settings_.skill_level,
          .seed = mix(static_cast<std::uint64_t>(seed)),
          .variety = settings_.variety,
          .knowledge = is_limited ? Knowledge{knowledge_.network} : knowledge_};
}

SearchResult Session::search(const Limits& limits, const ProgressListener& listener) {
  stop();
  SearchControl control(limits, Milliseconds(settings_.move_overhead_ms));
  return player_.search(game_, limits, style(), control, listener);
}

SearchId Session::start(const Limits& limits, Listener listener) {
  stop();
  const SearchId id = ++last_id_;
  control_ = std::make_unique<SearchControl>(limits, Milliseconds(settings_.move_overhead_ms));
  infinite_ = limits.infinite;
  holds_result_ = limits.infinite || limits.ponder;
  const auto work = [this, id, limits, game = game_, style = style(), tell = std::move(listener)] {
    const SearchResult result =
        player_.search(game, limits, style, *control_, [&](const SearchProgress& progress) {
          tell({id, progress});
        });
    {
      std::unique_lock lock(mutex_);
      released_.wait(lock, [this] { return !holds_result_; });
    }
    tell({id, result});
  };
  if (!assign(thread_, Thread::start(work))) {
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
  thread_.join();
}

void Session::release_result() {
  const std::lock_guard lock(mutex_);
  holds_result_ = false;
  released_.notify_one();
}

}  // namespace misere
